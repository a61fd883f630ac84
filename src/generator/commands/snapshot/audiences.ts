import { type Diagnostic, error } from '../../diagnostics.ts';
import { viewerOf } from '../../gate/audiences.ts';
import { wordsOf } from '../../gate/contents.ts';
import type { Sources } from '../../load/sources.ts';
import { readSpec } from '../../openapi/read/index.ts';
import type { ReadFile } from '../../sources/read.ts';
import type { Contents } from '../write.ts';

/**
 * A frozen spec is one file, in which a text that a `$ref` took from a marked part has no mark around it. So each
 * audience's view of it is compared with its view of the original.
 */
export function checkFrozenSpecs(
  { folder, config, specSettings }: Sources,
  files: Contents,
  prefix: string,
): Diagnostic[] {
  if (config.audiences.length === 0) return [];
  const viewers = [[], ...config.audiences.map((name) => [name])].map((wanted) => viewerOf(config.audiences, wanted));
  return Object.entries(specSettings).flatMap(([id, { file }]) => {
    const text = files.get(`${prefix}specs/${id}.json`)?.toString();
    if (!text?.includes('"x-audience"')) return [];
    const [more] = viewers.flatMap((viewer) => {
      const words = (name: string, read: ReadFile): Set<string> =>
        wordsOf(JSON.parse(JSON.stringify(readSpec(name, { read, variables: {}, viewer }).document ?? {})));
      const shown = words(file, folder.read);
      return [...words(`${id}.json`, () => ({ text }))].filter((word) => !shown.has(word));
    });
    if (more === undefined) return [];
    const message = `A snapshot of this spec would show "${more.slice(0, 80)}" to those who may not see it today.`;
    return error('unclear-mark', { file }, message, 'Mark the part that refers to it "x-audience" too.');
  });
}
