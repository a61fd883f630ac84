/** Gives the pauses of rendering/pauses.ts their effect. Safari ignores `is`, and lays the page out as usual. */
export function definePause(): void {
  class Pause extends HTMLScriptElement {
    connectedCallback(): void {
      if (document.readyState !== 'loading') return;
      // Reading a position makes the browser lay out all that has arrived.
      document.body.offsetTop;
      const wait = document.head.querySelector('link[rel=expect]');
      const bottom = wait && document.querySelector('article')?.getBoundingClientRect().bottom;
      // A guide may be painted once it fills the screen, unless the reader is to land further down, or the last thing
      // on it is half a table, whose columns may yet move.
      if (bottom && bottom > innerHeight && !location.hash && !history.state && !this.closest('table')) wait.remove();
    }
  }
  customElements.define('gf-pause', Pause, { extends: 'script' });
}
