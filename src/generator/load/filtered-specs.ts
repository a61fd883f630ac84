import { lazy } from '../../shared/memo.ts';
import type { OpenApiDocument, Value } from '../../shared/openapi.ts';
import { hidingMarkIn, wordsOf } from '../gate/contents.ts';
import type { FilteredSpec, Readers } from '../gate/copies.ts';
import type { Viewer } from '../gate/marks.ts';
import { isDataName } from '../gate/names.ts';
import { withoutComments } from '../openapi/comments.ts';
import { documentOf, isRootDocument, type ReadSpec, readSpec } from '../openapi/read/index.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile } from '../sources/layout.ts';
import { type Heads, textOf } from './jobs.ts';
import type { ReadSpecs } from './specs.ts';

function filesIn({ from = [], members = [] }: ReadSpec['origins']): string[] {
  return [...from.slice(0, 1), ...members.flatMap(([, inner]) => filesIn(inner))];
}

/** The site's specs as the gate sees them: those that were `read` already, and any other that a copy turns out to be. */
export function filteredSpecs(
  folder: SiteFolder,
  read: ReadSpecs,
  statics: string[],
  variables: Record<string, string>,
  viewer: Viewer,
): Pick<Readers, 'specAt' | 'specsWith'> {
  const specs = new Map<string, FilteredSpec>();
  const targetOf = (file: string): string => folder.targetOf(file) ?? file;

  function add(
    file: string,
    files: string[],
    { diagnostics, hasInternalParts, onlyFor }: Heads['spec'],
    spec: () => ReadSpec,
  ): void {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const seemsMarked = (): boolean =>
      errors.some(({ message, remedy }) => /x-internal|audience/.test(message + remedy)) ||
      files.some((part) => hidingMarkIn(part, folder.read(part).text ?? ''));
    const document = lazy(() => withoutComments(documentOf(spec()) as OpenApiDocument) as unknown as Value);
    specs.set(targetOf(file), {
      file,
      files: new Set(files.map(targetOf)),
      hasInternalParts: errors.length === 0 ? hasInternalParts === true : seemsMarked(),
      onlyFor,
      fault: errors[0]?.message,
      document,
      words: lazy(() => wordsOf(document())),
      sources: lazy(() => new Set(filesIn(spec().origins).map(targetOf))),
    });
  }

  function specAt(target: string, text: string): FilteredSpec | undefined {
    if (!specs.has(target) && !isGuideFile(target) && isRootDocument(text)) {
      const files = new Set<string>();
      const spec = readSpec(target, {
        variables,
        viewer,
        read(part) {
          files.add(part);
          return folder.read(part);
        },
      });
      add(target, [...files], spec, () => spec);
    }
    return specs.get(target);
  }

  for (const [file, { head, reads, parts }] of read) {
    const files = reads.map(([part]) => part);
    const spec = lazy((): ReadSpec => JSON.parse(textOf(parts[0])));
    add(file, files, head, spec);
  }
  // A part in `static/` may sort before its root.
  for (const file of statics.filter(isDataName)) specAt(targetOf(file), folder.read(file).text ?? '');
  return {
    specAt,
    specsWith: (target) => [...specs.values()].filter((spec) => spec.hasInternalParts && spec.files.has(target)),
  };
}
