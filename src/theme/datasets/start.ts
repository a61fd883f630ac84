import { onPage } from '../client/lifecycle.ts';
import { noteMissingCode } from '../client/states.ts';
import { fragmentTarget } from '../client/view.ts';

/** A link to a hidden field shows that field. */
function revealTarget(): void {
  const target = fragmentTarget(location.hash);
  if (target?.offsetParent) return;
  for (let row: Element | null | undefined = target; row; row = row.parentElement) {
    if (row.matches('[data-dataset]')) row.classList.add('stays');
  }
}

/** The early script has applied the choice. The rest is fetched only for a reader or a page that needs it. */
export function startDatasets(): void {
  addEventListener('gatefold:fragment', revealTarget);
  // Another tab may change the choice, also while this page is in the back-forward cache.
  const follow = (): unknown => import('./page.ts').then((code) => code.applyChoice(), noteMissingCode);
  addEventListener('storage', follow);
  addEventListener('pageshow', (event) => event.persisted && follow());
  onPage(() => {
    if (location.search.includes('datasets=') || document.querySelector('[data-datasets], .dictionary'))
      import('./page.ts').then((code) => code.enterPage(), noteMissingCode);
  });
}
