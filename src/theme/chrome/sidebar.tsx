import type { ReactElement } from 'react';
import type { SidebarItem } from '../model.ts';
import type { Scope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { paced } from '../rendering/pause.tsx';
import { shell, slot } from '../rendering/shell.ts';
import { format } from '../strings/format.ts';
import { NavLink } from './NavLink.tsx';
import './sidebar.css';

/** Everything about an entry but its text. A large sidebar has few shapes, and each is rendered once. */
const shape = { current: 1, external: 2, classed: 4, linked: 8, category: 16, collapsible: 32, open: 64 };

const [label, url, className, children] = [slot(0), slot(1), slot(2), slot(3)];

function Entry({ flags }: { flags: number }): ReactElement {
  const is = (name: keyof typeof shape): boolean => (flags & shape[name]) !== 0;
  const link = is('linked') && (
    <NavLink link={{ label, url, external: is('external') }} current={is('current') ? 'page' : undefined} />
  );
  const list = is('category') && <ul>{children}</ul>;
  return (
    <li className={is('classed') ? className : undefined}>
      {link || (!is('collapsible') && <span>{label}</span>)}
      {is('collapsible') ? (
        <details open={is('open')}>
          {/* A link inside a summary is lost to screen readers, so a linked category has its toggle beside it. */}
          {link ? <summary aria-label={label} /> : <summary>{label}</summary>}
          {list}
        </details>
      ) : (
        list
      )}
    </li>
  );
}

function entryHtml(scope: Scope, item: SidebarItem): string {
  if (item.type === 'html')
    return `<li${item.className ? ` class="${escapeHtml(item.className)}"` : ''}>${item.html}</li>`;
  if (item.type === 'more') {
    const text = format(scope.strings['nav.more'], { count: item.count });
    return entryHtml(scope, { type: 'link', label: text, url: item.url, className: 'more' });
  }
  let flags = (item.current ? shape.current : 0) | (item.className ? shape.classed : 0) | (item.url ? shape.linked : 0);
  if (item.type === 'link') flags |= item.external ? shape.external : 0;
  else flags |= shape.category | (item.collapsible ? shape.collapsible : 0) | (item.open ? shape.open : 0);
  return shell(scope, flags, () => <Entry flags={flags} />, [
    escapeHtml(item.label),
    escapeHtml(item.url ?? ''),
    escapeHtml(item.className ?? ''),
    item.type === 'category' ? entriesHtml(scope, item.items) : '',
  ]);
}

/** Most entries are plain links, which are the same on each page. */
function plainLinkHtml(scope: Scope, item: SidebarItem & { type: 'link' }): string {
  let known = scope.sidebarLinks.get(item.url);
  if (known?.label !== item.label) {
    known = { label: item.label, html: entryHtml(scope, item) };
    scope.sidebarLinks.set(item.url, known);
  }
  return known.html;
}

function entriesHtml(scope: Scope, items: SidebarItem[]): string {
  const isPlain = (item: SidebarItem & { type: 'link' }): boolean => !item.current && !item.className && !item.external;
  return paced(
    items.map((item) => (item.type === 'link' && isPlain(item) ? plainLinkHtml(scope, item) : entryHtml(scope, item))),
  );
}

export function sidebarHtml(scope: Scope, items: SidebarItem[]): string {
  return shell(scope, 'sidebar', () => <ul className="nav-list">{slot(0)}</ul>, [entriesHtml(scope, items)]);
}
