// The Try-it panel. Nothing in this folder is loaded until the reader presses the button.
import { mount } from '../../client/mount.tsx';
import { patience } from '../../client/pages.ts';
import { clearFailure, showCodeFailure, showFailure } from '../../client/states.ts';
import type { TryItData } from '../../model/calls.ts';
import { Panel } from './Panel.tsx';
import { type Text, TextContext } from './text.ts';

const loaded = new Map<string, unknown>();

/** Gives the JSON at each URL, or nothing once a failure has been shown. */
async function load(urls: string[], retry: () => void): Promise<unknown[] | undefined> {
  async function fetchOnce(url: string): Promise<string | undefined> {
    if (loaded.has(url)) return undefined;
    const response = await fetch(url, { signal: AbortSignal.timeout(3 * patience) });
    if (!response.ok) return `${response.status} ${url}`;
    loaded.set(url, await response.json());
    return undefined;
  }
  try {
    const missing = (await Promise.all(urls.map(fetchOnce))).find(Boolean);
    if (!missing) return urls.map((url) => loaded.get(url));
    // A deployment may have replaced the file, and only a fresh page has its new name.
    showCodeFailure(new Error(missing));
  } catch (error) {
    showFailure('unreachable', retry, error);
  }
  return undefined;
}

export async function open(trigger: HTMLElement): Promise<void> {
  if (trigger.ariaBusy) return;
  trigger.ariaBusy = 'true';
  const files = await load([trigger.getAttribute('value') ?? '', trigger.dataset.text ?? ''], () => trigger.click());
  trigger.ariaBusy = null;
  if (!files || !trigger.isConnected) return;
  clearFailure();
  const [data, text] = files as [TryItData, Text];
  const language = trigger.closest('.request-card')?.querySelector<HTMLButtonElement>('[aria-selected="true"]')?.value;
  const close = (): void => {
    unmount();
    trigger.focus({ preventScroll: true });
  };
  const unmount = mount(
    <TextContext value={text}>
      <Panel data={data} language={language} onClose={close} />
    </TextContext>,
  );
}
