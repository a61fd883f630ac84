/** The folds whose content the print styles show. */
const printed = '.prose details:not(.embed *), .api :is(details.response, details.fold)';

/** A browser that cannot style the inside of a closed fold has the folds opened for as long as it prints. */
export function startPrinting(): void {
  if (CSS.supports('selector(::details-content)')) return;
  addEventListener('beforeprint', () => {
    const closed = [...document.querySelectorAll<HTMLDetailsElement>(printed)].filter((fold) => !fold.open);
    const setOpen = (open: boolean): void => {
      for (const fold of closed) fold.open = open;
    };
    setOpen(true);
    addEventListener('afterprint', () => setOpen(false), { once: true });
  });
}
