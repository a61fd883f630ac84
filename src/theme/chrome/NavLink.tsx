import type { ReactElement } from 'react';
import type { HtmlItem, LinkLook, MenuItem, NavbarLink } from '../model.ts';
import { classes } from '../rendering/classes.ts';
import { Html } from '../rendering/html.tsx';

type Current = 'page' | 'true';

/** What a link, or the button of a dropdown, shows. */
export function Label({ look: { icon, iconOnly, html, label } }: { look: LinkLook }): ReactElement {
  return (
    <>
      {icon && <span className="link-icon" data-icon={icon} />}
      {html ? <Html html={html} /> : !iconOnly && label}
    </>
  );
}

export function NavLink({ link, current }: { link: NavbarLink; current?: Current }): ReactElement {
  const target = link.target ?? (link.external ? '_blank' : undefined);
  const hasArrow = link.external && !link.iconOnly && !link.html;
  return (
    <a
      href={link.url}
      className={classes(hasArrow && 'external', link.iconOnly && 'icon-link', link.className)}
      target={target}
      rel={link.rel ?? (target === '_blank' ? 'noopener noreferrer' : undefined)}
      title={link.title}
      aria-label={link.ariaLabel}
      aria-current={current}
      data-versions={link.versionUrls && JSON.stringify(link.versionUrls)}
      data-set={link.set}
    >
      {link.icon || link.html || link.iconOnly ? <Label look={link} /> : link.label}
    </a>
  );
}

export function OwnHtml({ item }: { item: HtmlItem }): ReactElement {
  return (
    <div className={classes('own-html', item.className)}>
      <Html html={item.html} />
    </div>
  );
}

/** The entries of a dropdown, the drawer or the footer. `current` is an index. */
export function MenuItems({ items, current }: { items: MenuItem[]; current?: number }): ReactElement[] {
  return items.map((item, index) => (
    <li key={index}>
      {'url' in item ? (
        <NavLink link={item} current={index === current ? 'true' : undefined} />
      ) : (
        <OwnHtml item={item} />
      )}
    </li>
  ));
}
