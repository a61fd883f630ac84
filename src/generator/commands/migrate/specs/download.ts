import { decode } from '../../../urls.ts';

/** What one spec may cost, with all of its files. */
export interface Allowance {
  seconds: number;
  bytes: number;
}

/** A URL or a text with URLs, without their user names, passwords and queries, any of which may be a credential. */
export const withoutCredentials = (text: string): string =>
  text.replace(/(https?:\/\/)(?:[^\s/"]*@|[^\s/":]*:(?!\d+\/)[^\s"]*@)?([^\s?"]*)(?:\?[^\s"]*)?/gi, '$1$2');

const mostRedirects = 10;

/**
 * Gives a function that downloads from the host of `root`, and from no other. It throws an error whose message says
 * why it cannot, as the end of a sentence.
 */
export function createDownloader(
  root: URL,
  { seconds, bytes }: Allowance,
): (url: URL) => Promise<{ text: string; url: URL }> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const login = Buffer.from(`${decode(root.username)}:${decode(root.password)}`).toString('base64');
  const headers: Record<string, string> = root.username || root.password ? { authorization: `Basic ${login}` } : {};
  let size = 0;

  async function follow(typed: URL, redirects: number): Promise<{ text: string; url: URL }> {
    const url = Object.assign(new URL(typed), { username: '', password: '' });
    if (url.host !== root.host || ![root.protocol, 'https:'].includes(url.protocol))
      throw new Error(`it leads to ${withoutCredentials(url.href)}, which the site does not name`);
    const response = await fetch(url, { headers, signal, redirect: 'manual' });
    if (!response.ok) {
      await response.body?.cancel();
      const location = response.status < 400 && response.headers.get('location');
      if (location && redirects < mostRedirects) return follow(new URL(location, url), redirects + 1);
      throw new Error(`the server answered with status ${response.status}`);
    }
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > bytes) throw new Error(`it is over the limit of ${bytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)), url };
  }

  return (url) =>
    follow(url, 0).catch((fault: Error & { cause?: NodeJS.ErrnoException }) => {
      if (signal.aborted) throw new Error(`it took over ${seconds} seconds`);
      throw fault.cause ? new Error(`the connection failed (${fault.cause.code ?? fault.cause.message})`) : fault;
    });
}
