import { sendToMatomo } from './matomo.ts';
import { patience } from './pages.ts';
import { focusQuietly } from './view.ts';

/** A form's encoding needs no CORS. The price is that another origin's status cannot be read. */
async function post(url: string, answer: Record<string, string>): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams(answer),
    mode: 'no-cors',
    credentials: 'omit',
    keepalive: true,
    signal: AbortSignal.timeout(patience),
  });
  if (response.type !== 'opaque' && !response.ok) throw new Error(`${response.status}`);
}

async function send({ analytics, url, event }: DOMStringMap, helpful: string): Promise<void> {
  const page = location.origin + location.pathname;
  const answer = { helpful, url: page, title: document.title, locale: document.documentElement.lang };
  const tracker = document.querySelector<HTMLMetaElement>('meta[name="gatefold:analytics"]');
  // The endpoint goes first, so that a second try after its failure counts nothing twice.
  if (url) await post(url, answer);
  if (tracker && analytics !== undefined) {
    const sent = sendToMatomo(tracker, { url: page, e_c: 'Feedback', e_a: helpful, e_n: location.pathname });
    await (url || event ? sent.catch(() => {}) : sent);
  }
  if (event) dispatchEvent(new CustomEvent(event, { detail: answer }));
}

/** Sends the reader's answer to "Was this helpful?" */
export async function open(button: HTMLElement): Promise<void> {
  const box = button.closest<HTMLElement>('.feedback');
  const status = box?.querySelector('p');
  if (!box || !status || box.dataset.state === 'sending' || box.dataset.state === 'thanks') return;
  box.dataset.state = 'sending';
  const state = await send(box.dataset, (button as HTMLButtonElement).value).then(
    () => 'thanks',
    () => 'failed',
  );
  status.textContent = box.dataset[state] ?? '';
  if (state === 'thanks' && box.contains(document.activeElement)) focusQuietly(status);
  box.dataset.state = state;
}
