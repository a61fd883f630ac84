// The Try-it panel. Nothing in this folder is loaded until the reader presses the button.
import { mount } from '../../client/mount.tsx';
import { showCodeFailure } from '../../client/states.ts';
import type { TryItData } from '../../model/calls.ts';
import { Panel } from './Panel.tsx';
import { TextContext } from './text.ts';

const loaded = new Map<string, TryItData>();

async function load(url: string): Promise<TryItData> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response.json();
}

export async function open(trigger: HTMLElement): Promise<void> {
  const url = trigger.getAttribute('value') ?? '';
  if (trigger.ariaBusy) return;
  trigger.ariaBusy = 'true';
  const data = loaded.get(url) ?? (await load(url).catch(showCodeFailure));
  trigger.ariaBusy = null;
  if (!data || !trigger.isConnected) return;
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
