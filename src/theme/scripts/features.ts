import { delegate } from '../client/lifecycle.ts';
import { showCrash, waitForCode } from '../client/states.ts';

/** Code that is fetched only when the reader presses a `<button data-feature="name">`. */
export interface Feature {
  open(trigger: HTMLElement): void | Promise<void>;
}

const features: Record<string, () => Promise<Feature>> = {
  'try-it': () => import('../calls/try-it/index.tsx'),
  search: () => import('../search/open.tsx'),
  datasets: () => import('../datasets/open.tsx'),
  feedback: () => import('../client/feedback.ts'),
};

async function openFeature(trigger: HTMLElement): Promise<void> {
  const load = features[trigger.dataset.feature ?? ''];
  if (!load || trigger.ariaBusy) return;
  trigger.ariaBusy = 'true';
  const feature = await waitForCode(load());
  trigger.ariaBusy = null;
  if (trigger.isConnected) await feature?.open(trigger);
}

export function startFeatures(): void {
  delegate('click', '[data-feature]', (trigger) => openFeature(trigger).catch(showCrash));
}
