// The pages that docusaurus-openapi-docs wrote into a folder of guides.

import { basename, join, posix } from 'node:path';
import { remember } from '../../../../shared/memo.ts';
import { pointerTo } from '../../../../shared/openapi.ts';
import { specSchema } from '../../../config/schema.ts';
import { literal } from '../../../markdown/write.ts';
import type { Item } from '../../../openapi/contents.ts';
import { openSpec } from '../../../openapi/open.ts';
import { isInside } from '../../../paths.ts';
import { encodePath } from '../../../urls.ts';
import { listFiles, type Move, pathFrom } from '../move.ts';
import { documentAt } from './document.ts';
import type { Spec } from './listed.ts';

const generatedFile =
  /\.(?:api|info|tag|schema)\.mdx$|\.(?:ParamsDetails|RequestSchema|StatusCodes|Schema)(?:\.\d+)?\.json$|^sidebar\.[jt]s$/;

const pageOf = (path: string): string => path.replace(/\.\w+\.mdx$/, '');

/** Marks a spec's pages, in every version, as giving way to the reference. */
export function replaceGeneratedPages(move: Move, { generated }: Spec): void {
  if (!generated) return;
  for (const version of generated.set.versions) {
    const folder = join(version.folder, generated.folder);
    for (const file of listFiles(move, folder)) {
      const path = pathFrom(folder, file);
      if (/^(?:schemas\/)?[^/]+$/.test(path) && generatedFile.test(basename(file)))
        move.replaced.set(file, posix.join(generated.route, pageOf(path)));
    }
  }
}

function itemsOf(move: Move, { id, settings }: Spec, file: string): Map<string, Item> {
  const document = documentAt(move, file);
  if (!document) return new Map();
  const given = { id, document, original: document, settings: specSchema.parse(settings), fastParser: true };
  return openSpec({ ...given, locate: () => ({ file }) }).contents().items;
}

function standInFor({ id, settings }: Spec, item: Item): string {
  if (item.type === 'tag') return `[${literal(item.title)}](${encodePath(posix.join(`${settings.route}`, item.page))})`;
  return item.type === 'schema'
    ? `<ApiSchema id="${id}" pointer="${item.definition.pointer}" />`
    : `<ApiOperation id="${id}" pointer="${pointerTo(item.entry.at)}" />`;
}

/**
 * Gives the function that says what shows the same where a guide imports a generated page: an embed, or a link for a
 * tag. It goes by the page's name, since a site may generate these pages only when it builds.
 */
export function generatedEmbeds(move: Move, specs: Spec[]): (target: string) => string | undefined {
  const items = new Map<string, Map<string, Item>>();
  return (target) => {
    if (!/\.(?:api|info|tag|schema)\.mdx$/.test(target)) return undefined;
    for (const spec of specs) {
      const { set, folder = '' } = spec.generated ?? {};
      const version = set?.versions.find((each) => isInside(join(each.folder, folder), target));
      if (!version) continue;
      const path = pathFrom(join(version.folder, folder), target);
      if (/^[^/]+\.info\.mdx$/.test(path)) return `<Redoc id="${spec.id}" />`;
      const frozen = `${version.prefix}specs/${spec.id}.json`;
      const file = version.prefix && move.files.has(frozen) ? frozen : `${spec.settings.file}`;
      const item = remember(items, file, () => itemsOf(move, spec, file)).get(pageOf(path));
      if (item) return standInFor(spec, item);
    }
    return undefined;
  };
}
