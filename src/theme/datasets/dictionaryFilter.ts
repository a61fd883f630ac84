import { fragmentTarget } from '../client/view.ts';
import { format } from '../strings/format.ts';

/** `startAfter`, `start_after` and `Start after` are the same to the filter, and so are `a[0].b` and `a.b`. */
function plain(text: string | null): string {
  return (text ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]|\[\d*\]/g, '');
}

const textsOf = (entry: Element, selector: string): string[] =>
  [...entry.querySelectorAll(selector)].map((element) => plain(element.textContent));

/** Each `Entity.path.to.field` of an entry. */
function pathsOf(entry: Element): string[] {
  let entity = '';
  return [...entry.querySelectorAll('.places dt, .places dd code > :first-child')].flatMap((element) => {
    if (element.matches('dt')) entity = plain(element.textContent);
    return element.matches('dt') ? [] : `${entity}.${plain(element.textContent)}`;
  });
}

/** A path that no entity has, such as one through an envelope, still finds the field at its end. */
function search(entries: HTMLDetailsElement[], wanted: string): HTMLDetailsElement[] {
  const byName = (name: string): HTMLDetailsElement[] =>
    entries.filter((entry) => textsOf(entry, 'summary code, .places dt').some((text) => text.includes(name)));
  if (!wanted.includes('.')) return wanted ? byName(wanted) : entries;
  const byPath = entries.filter((entry) => pathsOf(entry).some((path) => path.includes(wanted)));
  const found = [...byName(wanted), ...byPath];
  return found.length > 0 ? found : search(entries, wanted.slice(wanted.indexOf('.') + 1));
}

const entriesOf = (dictionary: HTMLElement): HTMLDetailsElement[] => [
  ...dictionary.querySelectorAll<HTMLDetailsElement>('.dictionary-list > details'),
];

const datasetsOf = (entry: HTMLElement): string[] => entry.dataset.dataset?.split(' ') ?? [];

/** Counts the matches that show, and those that "My datasets" hides. */
function count(dictionary: HTMLElement): void {
  const status = dictionary.querySelector('output');
  if (!status) return;
  const entries = entriesOf(dictionary);
  const matches = entries.filter((entry) => !entry.hidden);
  const withheld = matches.filter((entry) => getComputedStyle(entry).display === 'none');
  const { count: shown = '', none = '', withheld: more = '', needs = '' } = status.dataset;
  const names = [...new Set(withheld.flatMap(datasetsOf))].map(decodeURIComponent).join(', ');
  const filtered = matches.length < entries.length;
  const parts = [matches.length > 0 ? format(shown, { count: matches.length - withheld.length }) : none];
  if (withheld.length > 0) parts.push(format(more, { count: withheld.length }));
  // Of the whole list, the note below says this.
  if (withheld.length > 0 && filtered) parts.push(`${needs} ${names}`);
  status.textContent = parts.join(' · ');
  dictionary.dataset.counted = filtered ? 'some' : 'all';
}

/** With `unfold`, an exact match opens. */
function filter(dictionary: HTMLElement, unfold: boolean): void {
  const wanted = plain(dictionary.querySelector('input')?.value ?? '');
  const datasets = dictionary.querySelector('select')?.value.split(' ').filter(Boolean) ?? [];
  const entries = entriesOf(dictionary);
  const found = new Set(search(entries, wanted));
  for (const entry of entries) {
    entry.hidden =
      !found.has(entry) || (datasets.length > 0 && !datasetsOf(entry).some((name) => datasets.includes(name)));
    if (wanted && unfold) entry.open = `.${wanted}`.endsWith(`.${textsOf(entry, 'summary code')[0]}`);
  }
  count(dictionary);
}

const dictionaries = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('.dictionary')];

/** A link to an entry that the filter hides clears the filter. */
function revealTarget(): void {
  const entry = fragmentTarget(location.hash)?.closest<HTMLElement>('.dictionary-list > details');
  const dictionary = entry?.closest<HTMLElement>('.dictionary');
  if (!entry || !dictionary) return;
  if (entry.hidden)
    for (const field of dictionary.querySelectorAll<HTMLInputElement>('input, select')) field.value = '';
  filter(dictionary, false);
}

addEventListener('gatefold:fragment', revealTarget);
addEventListener('gatefold:datasets', () => dictionaries().forEach(count));

export function startFilter(): void {
  for (const dictionary of dictionaries()) {
    // A value that a script has put back comes with the folds as they were left.
    dictionary.oninput = (event) => filter(dictionary, event.isTrusted);
    // The reader may have typed before this code arrived.
    filter(dictionary, dictionary.querySelector('input:focus') !== null && !dictionary.querySelector('[open]'));
  }
}
