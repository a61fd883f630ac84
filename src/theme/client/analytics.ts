/** Only a site with a tracker fetches the code for it. */
export function trackPageView(): void {
  const setting = document.querySelector<HTMLMetaElement>('meta[name="gatefold:analytics"]');
  if (!setting) return;
  const [title, url] = [document.title, location.href];
  import('./matomo.ts').then(({ sendPageView }) => sendPageView(setting, title, url)).catch(() => {});
}
