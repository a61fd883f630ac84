// Moving a one-page reference into the document and laying out its first sections takes a slow phone a third of a
// second. So it is swapped in with its sections empty, and they are filled a few to a frame, nearest first.
import { enterPage, nextTask } from './lifecycle.ts';
import { restoreState } from './pageState.ts';
import type { Place } from './place.ts';
import { paceSwaps } from './swap.ts';
import { fragmentTarget } from './view.ts';

/** The sections that are laid out only near the screen, and so have a height of their own while they are empty. */
const selector = '[data-layout=single] > :is(.operation, .tag, .definition)';
const fewestSections = 8;
/** So many are near enough to the screen to be laid out, and each gets a frame to itself. */
const nearSections = 6;
/** Milliseconds of each frame to spend on the others. */
const timeForFilling = 12;

/** Whatever the reader does next needs the whole page. */
const interruptions = ['click', 'keydown', 'popstate', 'pagehide', 'visibilitychange', 'beforeprint'];

async function runInFrames(steps: (() => void)[], whenDone: () => void): Promise<void> {
  const running = new AbortController();
  const { signal } = running;
  const finish = (): void => {
    if (signal.aborted) return;
    running.abort();
    for (const step of steps.splice(0)) step();
    whenDone();
  };
  // The swap, with its own jump to the fragment, ends first.
  await Promise.resolve();
  for (const type of interruptions) addEventListener(type, finish, { capture: true, signal });
  for (let frame = 0; steps.length > 0; frame++) {
    await new Promise(requestAnimationFrame);
    await nextTask();
    const until = performance.now() + (frame < nearSections ? 0 : timeForFilling);
    do steps.shift()?.();
    while (steps.length > 0 && performance.now() < until);
  }
  finish();
}

function fillGradually(page: Document, place?: Place): Node[] | undefined {
  const sections = [...page.querySelectorAll<HTMLElement>(selector)];
  if (sections.length < fewestSections || document.hidden) return undefined;
  const landing = place?.element ? page.getElementById(place.element[0]) : fragmentTarget(location.hash, page);
  const focus = place?.focus && page.getElementById(place.focus[0]);
  const at = sections.findIndex((section) => section.contains(landing ?? null));
  const later = sections
    .map((section, index) => ({ section, distance: index > at ? index - at : at - index + 0.5 }))
    .filter(({ section }, index) => index !== at && !section.contains(focus ?? null))
    .sort((a, b) => a.distance - b.distance);
  // The sidebar comes a frame later too, unless its scroll position or its focus is to be restored.
  const nav = page.querySelector<HTMLElement>('.api-nav');
  const parts = [...(nav && !place ? [nav] : []), ...later.map(({ section }) => section)];
  const empties = new Map<Node, HTMLElement>(parts.map((part) => [part, part.cloneNode() as HTMLElement]));
  for (const empty of empties.values()) empty.toggleAttribute('data-unfilled', true);

  // Even taking the sections out of the parsed page is slow. They stay, and the elements around them are copied.
  const around = new Set<Node>();
  for (const part of parts) for (let node = part.parentNode; node; node = node.parentNode) around.add(node);
  const withoutSections = (node: Node): Node => {
    if (!around.has(node)) return empties.get(node) ?? node;
    const copy = node.cloneNode() as Element;
    copy.append(...[...node.childNodes].map(withoutSections));
    return copy;
  };
  const steps = [...empties].map(([section, empty]) => () => {
    empty.append(...section.childNodes);
    empty.removeAttribute('data-unfilled');
  });
  void runInFrames(steps, () => {
    enterPage();
    if (place?.state) restoreState(place.state);
  });
  return [...page.body.childNodes].map(withoutSections);
}

export function startFillingSections(): void {
  paceSwaps(fillGradually);
}
