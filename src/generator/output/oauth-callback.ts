import { escapeAttribute, escapeText } from '../../shared/escape.ts';
import { oauthCallback } from '../../theme/model/calls.ts';
import { themeStrings } from '../../theme/strings/index.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import type { Site } from '../site/assemble.ts';

/** A file of its own, so that a strict Content-Security-Policy needs no hash for it. */
const script = `new BroadcastChannel(${JSON.stringify(oauthCallback.channel)}).postMessage(location.search);
history.replaceState(null, '', location.pathname);
close();
`;

/**
 * The page that an OAuth provider sends a reader of Try it back to. Its address holds a code, so it has none of the
 * theme's script and no analytics. A site has it only if one of its operations signs in.
 */
export function oauthCallbackFiles({ locales }: Site): OutputFile[] {
  const [first] = locales;
  const needed = first?.pages.some(({ plan }) => plan.downloads?.some((download) => download.signsIn));
  if (!first || !needed) return [];
  const { view, edition } = first;
  const scriptPath = oauthCallback.page.replace(/html$/, 'js');
  const { 'try.oauth.done': done } = { ...themeStrings(view.locale), ...view.strings };
  const page = `<!DOCTYPE html>
<html lang="${escapeAttribute(view.locale)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<meta name="referrer" content="no-referrer">
<title>${escapeText(view.title)}</title>
<script src="${escapeAttribute(edition.urls.file(scriptPath))}"></script>
<p>${escapeText(done)}</p>
</html>
`;
  return [fileOf(oauthCallback.page, page), fileOf(scriptPath, script)];
}
