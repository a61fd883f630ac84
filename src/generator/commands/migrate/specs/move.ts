import { readFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { parseData } from '../../../data/index.ts';
import { isInside } from '../../../paths.ts';
import { decode } from '../../../urls.ts';
import { copy, type Move, note, pathFrom, textAt, toJson } from '../move.ts';
import { isFile } from '../old/resolve.ts';
import { asOptions, asText } from '../old/values.ts';
import { writePlaceholder } from '../placeholder.ts';
import type { DocsSet } from '../settings/docs.ts';
import { listSpecs, type Spec } from './listed.ts';
import { recoverSpec } from './recover.ts';
import { downloadSpec, isUrl } from './remote.ts';

/** A spec's root file, and the files that its `$ref`s lead to. */
function filesOf(root: string): Set<string> {
  const files = new Set([root]);
  for (const file of files) {
    const paths = readFileSync(file, 'utf8').matchAll(
      /(?:\$ref["']?\s*:\s*(?:>-?\s+)?["']?|:\s*["']?(?=\.\.?\/))([^#"'\n,}]+)/g,
    );
    const targets = Array.from(paths, ([, path = '']) => resolve(dirname(file), decode(path.trim()).slice(0, 250)));
    for (const target of targets) if (/\.\w+$/.test(target) && isFile(target)) files.add(target);
  }
  return files;
}

/** Copies specs into a folder of the new site, and gives the function that says where a file of theirs is. */
function copySpecs(move: Move, roots: string[], folder: string): (file: string) => string {
  const files = roots.flatMap((root) => [...filesOf(root)]);
  let top = dirname(files[0] ?? '.');
  while (!files.every((file) => isInside(top, file))) top = dirname(top);
  const placeOf = (file: string): string => `${folder}/${pathFrom(top, file)}`;
  for (const file of files) copy(move, file, placeOf(file));
  return placeOf;
}

export const copySpec = (move: Move, root: string, folder: string): string => copySpecs(move, [root], folder)(root);

/** What the old site still has of a spec that cannot be had: the copy in its last build, or its generated pages. */
function remainsOf(move: Move, { id, generated }: Spec): { text: string; name: string; origin: string } | undefined {
  const built = join(move.old.root, `build/redocusaurus/${id}.yaml`);
  if (!generated)
    return isFile(built)
      ? { text: readFileSync(built, 'utf8'), name: 'openapi.yaml', origin: 'the copy in the last build' }
      : undefined;
  const recovered = generated.set.versions[0] && recoverSpec(move, generated.set.versions[0], generated.folder);
  return recovered && { text: toJson(recovered), name: 'openapi.json', origin: 'its generated pages' };
}

/** The file of a spec that is no file of the old site, if there can be one. */
async function obtain(move: Move, spec: Spec): Promise<string | undefined> {
  const { id, source, settings, generated } = spec;
  const remains = remainsOf(move, spec);
  const route = generated ? undefined : asText(settings.route);
  const instead = remains
    ? `Its reference is made from ${remains.origin}, which may be out of date.`
    : `Its reference is missing${route ? ', and a placeholder keeps its URL' : ''}.`;
  const downloaded = isUrl(source) ? await downloadSpec(move, spec, instead) : undefined;
  if (downloaded) return downloaded;
  if (!isUrl(source)) note(move, source, `This spec does not exist. ${instead}`, 'Make it, and migrate again.');
  if (remains) move.files.set(`specs/${id}/${remains.name}`, remains.text);
  else if (route) writePlaceholder(move, `pages${posix.join(route, 'index.md')}`);
  return remains && `specs/${id}/${remains.name}`;
}

/** docusaurus-openapi-docs shows this extension, and Gatefold only if it is asked to. */
const deprecationNote = 'x-deprecated-description';

/** Brings the specs that the config names into the new site, and gives them with their new paths. */
export async function moveSpecs(move: Move, sets: DocsSet[]): Promise<Spec[]> {
  const listed = listSpecs(move, sets).map((spec) => ({ ...spec, id: spec.id.replace(/[^\p{L}\p{N}_.-]/gu, '-') }));
  const local = listed.map(({ source }) => source).filter((source) => !isUrl(source) && isFile(source));
  const placeOf = copySpecs(move, local, 'specs');
  const specs: Spec[] = [];
  for (const spec of listed) {
    const file = local.includes(spec.source) ? placeOf(spec.source) : await obtain(move, spec);
    if (file === undefined) continue;
    const text = textAt(move, file);
    const { info } = asOptions(parseData(file, text).value);
    const shown = spec.generated && text.includes(deprecationNote) ? { showExtensions: [deprecationNote] } : {};
    specs.push({ ...spec, title: asText(asOptions(info).title), settings: { file, ...spec.settings, ...shown } });
  }
  return specs;
}
