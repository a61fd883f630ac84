// Steps through the Try-it panel.
export const cors = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': '*',
  'access-control-allow-headers': '*, authorization',
};

/** What a server from `startEcho` got, but for preflights. */
export const calls = (server) => server.received.filter((request) => request.method !== 'OPTIONS');

export async function openPanel(page, index = 0) {
  await page.locator('[data-feature=try-it]').nth(index).click();
  const panel = page.getByRole('dialog');
  await panel.waitFor();
  return panel;
}

export const field = (panel, label) => panel.getByLabel(label, { exact: true });
export const button = (panel, name) => panel.getByRole('button', { name, exact: true });
export const outcome = (panel) => panel.locator('.try-outcome').innerText();

/** Sends, and gives the text of the response's card once the request is over. */
export async function send(panel) {
  await panel.locator('[type=submit]').click();
  await panel.locator('[type=submit][aria-disabled=false]').waitFor();
  return outcome(panel);
}
