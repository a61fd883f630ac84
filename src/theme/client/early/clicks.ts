/** Notes what the reader presses, for the page's module to repeat. It ends this by removing the list. */
export function keepEarlyClicks(): void {
  const page = self as { gatefoldClicks?: (EventTarget | null)[] };
  page.gatefoldClicks = [];
  document.addEventListener('click', (event) => page.gatefoldClicks?.push(event.target));
}
