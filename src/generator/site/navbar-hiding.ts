import type { HeadTag } from '../../theme/model.ts';
import type { Edition } from './editions.ts';
import type { Assets } from './links/assets.ts';

/** Says which way the reader last scrolled by more than a few pixels, for the style sheet. */
const script = `let turn = scrollY;
addEventListener('scroll', () => {
  if (Math.abs(scrollY - turn) < 8) return;
  document.documentElement.toggleAttribute('data-scrolling-down', scrollY > turn && scrollY > 100);
  turn = scrollY;
});
`;

/** Only a site with `hideOnScroll` has the script. */
export function navbarScript({ sources, urls }: Edition, assets: Assets): HeadTag[] {
  if (!sources.config.navbar.hideOnScroll) return [];
  return [{ name: 'script', attributes: { type: 'module', src: urls.file(assets.generate('navbar', '.js', script)) } }];
}
