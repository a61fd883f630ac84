import { lazy } from '../../../shared/memo.ts';
import type { EmbedView } from '../../../theme/model.ts';
import type { Content, Download } from '../../content.ts';
import type { Diagnostic } from '../../diagnostics.ts';
import { fingerprintOf } from '../../hash.ts';
import type { Cached } from '../../load/cached.ts';

interface Made {
  content?: Content<EmbedView>;
  diagnostics: Diagnostic[];
}

/**
 * An embed that is made, and whose spec is opened, only if its page is stale. What every build needs of it is kept in the
 * cache under `inputs`. `taken` are the ids of its page so far, and gain its own.
 */
export function storedEmbed(
  cached: Cached,
  inputs: unknown,
  taken: Set<string>,
  make: (taken: Set<string>) => Made,
): Made {
  const before = [...taken];
  const own = new Set(before);
  const made = lazy(() => make(own));
  const { diagnostics, ids, outline } = cached(`embed ${fingerprintOf(inputs, before)}`, () => {
    const { content, diagnostics } = made();
    const outline = content && {
      anchors: content.anchors,
      references: content.references,
      headings: content.headings,
      feeds: content.feeds,
      downloads: content.downloads.map(({ content: _content, ...file }) => file),
    };
    return { diagnostics, ids: [...own].slice(before.length), outline };
  });
  for (const id of ids) taken.add(id);
  if (!outline) return { diagnostics };
  const whole = (): Content<EmbedView> => made().content as Content<EmbedView>;
  const downloads = outline.downloads.map(
    (file, index): Download => ({
      ...file,
      content: (linker, strings) => (whole().downloads[index] as Download).content(linker, strings),
    }),
  );
  return {
    diagnostics,
    content: {
      ...outline,
      downloads,
      search: () => whole().search(),
      view: (linker) => whole().view(linker),
      markdown: (linker, strings) => whole().markdown(linker, strings),
    },
  };
}
