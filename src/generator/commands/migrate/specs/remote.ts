import { posix } from 'node:path';
import { isDataName, isHidden } from '../../../gate/names.ts';
import { limits } from '../../../limits.ts';
import { readSpec } from '../../../openapi/read/index.ts';
import type { ReadFile } from '../../../sources/read.ts';
import { decode, encodePath } from '../../../urls.ts';
import { type Move, note } from '../move.ts';
import { createDownloader, withoutCredentials } from './download.ts';

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

/** While a spec is downloaded, its files are named by their paths on the host, below this. */
const host = 'host';

const nameOf = ({ pathname }: URL): string => posix.join(host, posix.normalize(decode(pathname)));

/** A `$ref` to the same host by a whole URL, or from its root, becomes a relative one. */
function withRelativeRefs(text: string, url: URL, file: string): string {
  return text.replace(/(?<=\$ref["']?\s*:\s{0,9}["']?)(?:https?:\/)?\/[^#?"'\s,}]+(?=[#"'\s,}]|$)/g, (typed) => {
    const target = URL.canParse(typed, url.href) && new URL(typed, url);
    return target && target.host === url.host ? encodePath(posix.relative(posix.dirname(file), nameOf(target))) : typed;
  });
}

/** A spec's files, with the root first. The spec reader says which they are, by asking for them. */
async function downloadFiles(address: URL): Promise<Map<string, string>> {
  const download = createDownloader(address, { seconds: limits.downloadSeconds, bytes: limits.fileBytes });
  const { text, url } = await download(address);
  const usual = /^\s*\{/.test(text) ? 'openapi.json' : 'openapi.yaml';
  const isNamed = isDataName(nameOf(url)) && !isHidden(posix.basename(nameOf(url)));
  const root = isNamed ? nameOf(url) : posix.join(nameOf(new URL('.', url)), usual);
  const files = new Map([[root, withRelativeRefs(text, url, root)]]);
  const failures = new Map<string, string>();
  for (;;) {
    const wanted = new Set<string>();
    const read: ReadFile = (file) => {
      const known = files.get(file);
      if (known !== undefined) return { text: known.replace(/\r\n?/g, '\n') };
      if (file.startsWith(`${host}/`) && !failures.has(file)) wanted.add(file);
      return { problem: `It was not downloaded: ${failures.get(file) ?? 'it is outside the host'}.`, remedy: '' };
    };
    const fault = readSpec(root, { read, variables: {} }).diagnostics.find(({ severity }) => severity === 'error');
    if (wanted.size === 0 && !fault) return files;
    if (wanted.size === 0)
      throw new Error(
        `what came cannot be used. ${fault?.message.replace('Nothing is fetched over the network', 'Only its own host is asked')}`,
      );
    if (files.size + failures.size + wanted.size > limits.downloadFiles)
      throw new Error(`it has over ${limits.downloadFiles} files`);
    for (const file of wanted) {
      const part = new URL(encodePath(file.slice(host.length)), url);
      await download(part).then(
        (result) => files.set(file, withRelativeRefs(result.text, part, file)),
        (cause: Error) => failures.set(file, cause.message),
      );
    }
  }
}

/** Saves the spec at a URL of the site's in a new folder of `specs/`, and gives its root file there. */
async function save(move: Move, source: string, id: string): Promise<string> {
  move.progress(`Downloading ${withoutCredentials(source)}`);
  const files = await downloadFiles(new URL(source));
  const [root = ''] = files.keys();
  let top = posix.dirname(root);
  while (![...files.keys()].every((file) => file.startsWith(`${top}/`))) top = posix.dirname(top);
  let folder = `specs/${id}`;
  while ([...move.files.keys()].some((place) => place.startsWith(`${folder}/`))) folder += '-remote';
  for (const [file, text] of files) move.files.set(folder + file.slice(top.length), text);
  return folder + root.slice(top.length);
}

/**
 * The new site's file for a spec that the old one names by URL, in `namedIn` or else in its config. Each is downloaded
 * once. If that fails, there is none, and the report says what stands in its place: `instead`.
 */
export async function downloadSpec(
  move: Move,
  { id, source, namedIn }: { id: string; source: string; namedIn?: string },
  instead: string,
): Promise<string | undefined> {
  const shown = withoutCredentials(source);
  const result = move.downloads.get(source) ?? (await save(move, source, id).catch((cause: Error) => cause));
  move.downloads.set(source, result);
  if (typeof result === 'string') {
    const remedy = 'No build downloads it again, so replace that file when the API changes.';
    note(move, namedIn, `The spec ${shown} was saved as ${result}.`, remedy);
    return result;
  }
  const reason = withoutCredentials(result.message).replace(/\.$/, '');
  const remedy = 'Save the spec in the old site, name that file in place of the URL, and migrate again.';
  note(move, namedIn, `The spec ${shown} could not be downloaded: ${reason}. ${instead}`, remedy);
  return undefined;
}
