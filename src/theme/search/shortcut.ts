const fields = 'input, textarea, select, [contenteditable]';

/** Ctrl-K or Cmd-K, and `/` outside a field, press the search button. */
export function startSearchShortcut(): void {
  document.addEventListener('keydown', (event) => {
    const button = document.querySelector<HTMLElement>('.search-button');
    if (!button || event.isComposing || event.defaultPrevented) return;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    const typing = event.target instanceof Element && event.target.closest(fields);
    // What is typed while the dialog's code is on its way is kept for it.
    const { dataset } = button;
    if (button.ariaBusy && !command && event.key.length === 1) {
      dataset.typed = (dataset.typed ?? '') + event.key;
    } else if (button.ariaBusy && dataset.typed && event.key === 'Backspace') {
      dataset.typed = dataset.typed.slice(0, -1);
    } else if (button.ariaBusy && dataset.typed && event.key === 'Enter') {
      dataset.entered = '';
    } else if (command ? event.key?.toLowerCase() === 'k' && !event.shiftKey : event.key === '/' && !typing) {
      button.click();
    } else return;
    event.preventDefault();
  });
}
