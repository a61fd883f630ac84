// The Try-it panel. Nothing in this folder is loaded until the reader presses the button.
import { mount } from '../../client/mount.tsx';
import { patience } from '../../client/pages.ts';
import { clearFailure, showCodeFailure, showFailure } from '../../client/states.ts';
import type { TryItData } from '../../model/calls.ts';
import { Panel } from './Panel.tsx';
import { TextContext } from './text.ts';

const loaded = new Map<string, TryItData>();

async function load(url: string, retry: () => void): Promise<TryItData | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(3 * patience) });
    if (response.ok) return await response.json();
    // A deployment may have replaced the file, and only a fresh page has its new name.
    showCodeFailure(new Error(`${response.status} ${url}`));
  } catch (error) {
    showFailure('unreachable', retry, error);
  }
  return undefined;
}

export async function open(trigger: HTMLElement): Promise<void> {
  const url = trigger.getAttribute('value') ?? '';
  if (trigger.ariaBusy) return;
  trigger.ariaBusy = 'true';
  const data = loaded.get(url) ?? (await load(url, () => trigger.click()));
  trigger.ariaBusy = null;
  if (!data || !trigger.isConnected) return;
  clearFailure();
  loaded.set(url, data);
  const text = JSON.parse(document.querySelector('script[data-try-it]')?.textContent ?? '{}');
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
