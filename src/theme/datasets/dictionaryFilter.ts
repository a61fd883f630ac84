import { format } from '../strings/format.ts';

/** `startAfter`, `start_after` and `Start after` are the same to the filter. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

function filter(dictionary: HTMLElement): void {
  const wanted = plain(dictionary.querySelector('input')?.value ?? '');
  const datasets = dictionary.querySelector('select')?.value.split(' ').filter(Boolean) ?? [];
  const entries = [...dictionary.querySelectorAll<HTMLDetailsElement>('.dictionary-list > details')];
  for (const entry of entries) {
    const names = [...entry.querySelectorAll('summary code, .places dt')];
    const inDataset =
      datasets.length === 0 || entry.dataset.dataset?.split(' ').some((name) => datasets.includes(name));
    entry.hidden = !inDataset || !names.some((name) => plain(name.textContent ?? '').includes(wanted));
    if (wanted) entry.open = plain(names[0]?.textContent ?? '') === wanted;
  }
  const count = entries.filter((entry) => entry.offsetParent).length;
  const status = dictionary.querySelector('output');
  if (status) status.textContent = count > 0 ? format(status.dataset.count ?? '', { count }) : `${status.dataset.none}`;
}

export function startFilter(): void {
  for (const dictionary of document.querySelectorAll<HTMLElement>('.dictionary')) {
    dictionary.oninput = () => filter(dictionary);
    // The reader may have typed before this code arrived.
    const fields = dictionary.querySelectorAll<HTMLInputElement>('input, select');
    if ([...fields].some((field) => field.value)) filter(dictionary);
  }
}
