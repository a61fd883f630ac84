let referrer = document.referrer;

/** Sends one request in Matomo's protocol, with no cookie and no visitor id. */
export function sendToMatomo(setting: HTMLMetaElement, values: Record<string, string>): Promise<unknown> {
  const tracker = new URL(setting.content);
  if (tracker.pathname.endsWith('/')) tracker.pathname += 'matomo.php';
  const all = {
    idsite: setting.dataset.siteId ?? '',
    rec: '1',
    apiv: '1',
    send_image: '0',
    rand: Math.random().toString().slice(2, 10),
    ...values,
  };
  for (const [name, value] of Object.entries(all)) if (value) tracker.searchParams.set(name, value);
  return fetch(tracker, { mode: 'no-cors', credentials: 'omit', keepalive: true, priority: 'low' });
}

export function sendPageView(setting: HTMLMetaElement, title: string, url: string): void {
  sendToMatomo(setting, { action_name: title, url, urlref: referrer }).catch(() => {});
  referrer = url;
}
