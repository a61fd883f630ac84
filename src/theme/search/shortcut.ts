const fields = 'input, textarea, select, [contenteditable]';

/** Ctrl-K or Cmd-K, and `/` outside a field, press the search button. */
export function startSearchShortcut(): void {
  document.addEventListener('keydown', (event) => {
    const button = document.querySelector<HTMLElement>('.search-button');
    if (!button || event.isComposing || event.defaultPrevented) return;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    const typing = event.target instanceof Element && event.target.closest(fields);
    if (button.ariaBusy && !command && event.key.length === 1) {
      // What is typed while the dialog's code is on its way is kept for it.
      button.dataset.typed = (button.dataset.typed ?? '') + event.key;
    } else if (command ? event.key?.toLowerCase() === 'k' && !event.shiftKey : event.key === '/' && !typing) {
      button.click();
    } else return;
    event.preventDefault();
  });
}
