import { asked, stored } from './choices.ts';

/** Selects the remembered tab, and says whether that is final: its panels may not all have arrived. */
function selectRemembered(root: HTMLElement): boolean {
  const { query, group } = root.dataset;
  const value = (query && asked(query)) || (group && stored(`docusaurus.tab.${group}`));
  if (!value) return true;
  const [bar, ...panels] = root.children as Iterable<HTMLElement>;
  const tabs = [...(bar?.querySelectorAll<HTMLButtonElement>('[role=tab]') ?? [])];
  if (tabs.some((tab) => tab.value === value)) {
    tabs.forEach((tab, index) => {
      const selected = tab.value === value;
      tab.ariaSelected = `${selected}`;
      tab.tabIndex = selected ? 0 : -1;
      panels[index]?.toggleAttribute('hidden', !selected);
    });
  }
  return panels.length >= (tabs.length || 1);
}

/** Runs before each frame that is painted while the document arrives, so that the wrong tab is never seen. */
export function selectTabsWhileLoading(): void {
  const all = document.getElementsByClassName('tabs');
  let finished = 0;
  const select = (): void => {
    for (let at = finished; all[at]; at++) if (selectRemembered(all[at] as HTMLElement) && at === finished) finished++;
  };
  const eachFrame = (): void => {
    if (document.readyState !== 'loading') return;
    select();
    requestAnimationFrame(eachFrame);
  };
  eachFrame();
  document.addEventListener('readystatechange', select, { once: true });
}
