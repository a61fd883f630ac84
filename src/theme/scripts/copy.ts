import { delegate } from '../client/lifecycle.ts';
import { patience } from '../client/pages.ts';
import { announce, stateText } from '../client/states.ts';

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url, { cache: 'no-cache', signal: AbortSignal.timeout(3 * patience) });
  if (!response.ok) throw new Error(`${response.status}`);
  const text = await response.text();
  return document.documentElement.dataset.datasets
    ? (await import('../datasets/markdown.ts')).trimMarkdown(text)
    : text;
}

async function writeFetched(text: Promise<string>): Promise<void> {
  // Firefox before 127 can write only text that it already has.
  if (!('ClipboardItem' in globalThis)) return navigator.clipboard.writeText(await text);
  // Safari allows a write only during the click, so the clipboard is given a promise.
  const blob = text.then((content) => new Blob([content], { type: 'text/plain' }));
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

async function write(button: HTMLElement): Promise<void> {
  const { copy, copyUrl } = button.dataset;
  if (copyUrl) return writeFetched(fetchText(copyUrl));
  // biome-ignore lint/performance/useDomNodeTextContent: lines that CSS hides must not be copied
  return navigator.clipboard.writeText(copy || (button.parentElement?.querySelector('pre')?.innerText ?? ''));
}

export function startCopyButtons(): void {
  delegate('click', '[data-copy]', async (button) => {
    const copied = await write(button).then(
      () => true,
      () => false,
    );
    button.dataset.copied = `${copied}`;
    announce(stateText(copied ? 'copied' : 'copyFailed'));
    setTimeout(() => {
      delete button.dataset.copied;
      announce('');
    }, 2000);
  });
}
