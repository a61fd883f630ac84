import { findField, forwardFragment, splitFieldLink } from '../../shared/fragments.ts';
import { decodePercents } from '../../shared/schema/pointers.ts';
import { landOnFragment } from './fragment.ts';
import { onPage } from './lifecycle.ts';
import { fragmentTarget, keepInView, sectionInView } from './view.ts';

/** Marks the section being read, or its tag where that is folded. */
function followScroll(signal: AbortSignal): void {
  const nav = document.querySelector('.api-nav[data-layout="single"]');
  if (!nav) return;
  const links = new Map<HTMLElement, HTMLAnchorElement>();
  for (const link of nav.querySelectorAll('a')) {
    const section = fragmentTarget(link.hash);
    if (section && !links.has(section)) links.set(section, link);
  }
  const sections = [...links.keys()].sort((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  let current: Element | undefined;
  let frame = 0;
  const mark = (): void => {
    frame = 0;
    const section = sectionInView(sections) ?? sections[0];
    const own = section && links.get(section);
    const link = own?.closest('details:not([open])')?.previousElementSibling ?? own;
    if (!link || link === current) return;
    current?.removeAttribute('aria-current');
    link.setAttribute('aria-current', 'location');
    current = link;
    keepInView(nav.closest('nav'));
  };
  const schedule = (): void => {
    frame ||= requestAnimationFrame(mark);
  };
  addEventListener('scroll', schedule, { passive: true, signal });
  addEventListener('gatefold:fragment', schedule, { signal });
  nav.addEventListener('toggle', schedule, { capture: true, signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(frame));
  schedule();
}

/** Where each operation has a page, the overview sends the fragments of a one-page reference on to it. */
async function forward(signal: AbortSignal): Promise<void> {
  const { forwards, pattern } = document.querySelector<HTMLElement>('[data-forwards]')?.dataset ?? {};
  const { hash } = location;
  if (!forwards || !pattern || hash.length < 2 || fragmentTarget(hash)) return;
  const response = await fetch(forwards, { signal });
  const moved = forwardFragment(new Map(await response.json()), decodeURIComponent(hash.slice(1)));
  if (!moved || location.hash !== hash) return;
  const { page, fragment } = moved;
  location.replace(
    pattern.replace('__page__', encodeURI(page)) + location.search + (fragment && `#${encodeURI(fragment)}`),
  );
}

/** Puts a field's own fragment in place of Redoc's link to it. On an operation's page, that link may name no section. */
function landOnField(): void {
  const [name, field] = splitFieldLink(decodePercents(location.hash.slice(1)));
  const section =
    field && (name ? document.getElementById(name)?.closest('section') : document.querySelector('.api .operation'));
  if (!section) return;
  const id = findField(
    field,
    Array.from(section.querySelectorAll('[id]'), (element) => element.id),
  );
  history.replaceState(history.state, '', `#${encodeURI(id ?? section.id)}`);
  landOnFragment();
}

export function startReference(): void {
  onPage((signal) => {
    followScroll(signal);
    // Offline, or with a fragment that means nothing, the overview is the right page to stay on.
    const follow = (): Promise<void> => forward(signal).catch(() => undefined);
    addEventListener('hashchange', follow, { signal });
    for (const type of ['hashchange', 'gatefold:fragment']) addEventListener(type, landOnField, { signal });
    landOnField();
    follow();
  });
}
