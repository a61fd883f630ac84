import { delegate } from './lifecycle.ts';
import { showCodeFailure, showCrash, startLoading, stopLoading } from './states.ts';

/** Code that is fetched only when the reader presses a `<button data-feature="name">`. */
export interface Feature {
  open(trigger: HTMLElement): void | Promise<void>;
}

const features: Record<string, () => Promise<Feature>> = {};

async function openFeature(trigger: HTMLElement): Promise<void> {
  const load = features[trigger.dataset.feature ?? ''];
  if (!load || trigger.ariaBusy) return;
  trigger.ariaBusy = 'true';
  startLoading();
  const feature = await load().catch(showCodeFailure);
  stopLoading();
  trigger.ariaBusy = null;
  if (trigger.isConnected) await feature?.open(trigger);
}

function openSearchByKey(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest?.('input, textarea, select, [contenteditable]');
  const command = event.ctrlKey || event.metaKey;
  const asked = command ? event.key?.toLowerCase() === 'k' && !event.shiftKey : event.key === '/' && !typing;
  const button = asked && !event.isComposing && document.querySelector<HTMLElement>('[data-feature=search]');
  if (!button || event.defaultPrevented) return;
  event.preventDefault();
  button.click();
}

export function startFeatures(): void {
  document.addEventListener('keydown', openSearchByKey);
  delegate('click', '[data-feature]', (trigger) => openFeature(trigger).catch(showCrash));
}
