let referrer = document.referrer;

/** Sends one page view in Matomo's protocol, with no cookie and no visitor id. */
export function sendPageView(setting: HTMLMetaElement, title: string, url: string): void {
  const tracker = new URL(setting.content);
  if (tracker.pathname.endsWith('/')) tracker.pathname += 'matomo.php';
  const view = {
    idsite: setting.dataset.siteId ?? '',
    rec: '1',
    apiv: '1',
    send_image: '0',
    rand: Math.random().toString().slice(2, 10),
    action_name: title,
    url,
    urlref: referrer,
  };
  for (const [name, value] of Object.entries(view)) if (value) tracker.searchParams.set(name, value);
  referrer = url;
  fetch(tracker, { mode: 'no-cors', credentials: 'omit', keepalive: true, priority: 'low' }).catch(() => {});
}
