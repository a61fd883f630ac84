import type { Announcement } from '../../theme/model.ts';
import { fingerprint } from '../hash.ts';
import { fillVariables } from '../variables.ts';
import type { ChromeLinks } from './chrome-links.ts';
import type { Edition } from './editions.ts';
import type { Assets } from './links/assets.ts';

/** Runs before the first paint, so that a closed bar never shows. Only a site with such a bar has it. */
const closingScript = (key: string, id: string): string => `{
  const [key, id] = ${JSON.stringify([key, id])};
  const hide = () => document.documentElement.toggleAttribute('data-announcement-closed', true);
  const follow = () => {
    try { if (localStorage.getItem(key) === id) hide(); } catch {}
  };
  follow();
  for (const type of ['storage', 'pageshow']) addEventListener(type, follow);
  addEventListener('click', ({ target }) => {
    if (!target.matches?.('.announcement > button')) return;
    hide();
    try { localStorage.setItem(key, id); } catch {}
  });
}
`;

export function planAnnouncement(
  { sources, urls }: Edition,
  links: ChromeLinks,
  assets: Assets,
): Announcement | undefined {
  const { announcementBar: bar, baseUrl, variables } = sources.config;
  if (!bar) return undefined;
  const id = fillVariables(bar.id ?? '', variables) || fingerprint(fillVariables(bar.content, variables)).slice(0, 10);
  const script = bar.isCloseable && closingScript(`gatefold.announcement:${baseUrl}`, id);
  return {
    html: links.html(bar.content),
    script: script ? urls.file(assets.generate('announcement', '.js', script)) : undefined,
  };
}
