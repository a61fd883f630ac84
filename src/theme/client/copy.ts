import { delegate } from './lifecycle.ts';
import { announce, stateText } from './states.ts';

async function fetchText(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status}`);
  return new Blob([await response.text()], { type: 'text/plain' });
}

async function write(button: HTMLElement): Promise<void> {
  const { copy, copyUrl } = button.dataset;
  // Safari allows a write only during the click, so the clipboard is given a promise.
  if (copyUrl) return navigator.clipboard.write([new ClipboardItem({ 'text/plain': fetchText(copyUrl) })]);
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
