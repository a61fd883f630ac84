import { lazy } from '../../shared/memo.ts';
import { schemasOf } from '../../shared/openapi.ts';
import { type Diagnostic, warning } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import { withoutComments } from './comments.ts';
import { contentsOf } from './contents.ts';
import { scanDocument } from './scan.ts';
import type { ApiSpec, SpecInput } from './spec.ts';

/** Costs nothing until something is asked of the spec. */
export function openSpec(given: SpecInput): ApiSpec {
  const original = withoutComments(given.original);
  const input = {
    ...given,
    original,
    document: given.document === given.original ? original : withoutComments(given.document),
  };
  const spec: ApiSpec = {
    ...input,
    title: input.settings.title ?? input.document.info.title,
    definitions: schemasOf(input.document),
    scan: lazy(() => scanDocument(input.document)),
    contents: lazy(() => contentsOf(spec)),
    caches: new Map(),
  };
  return spec;
}

function unknownGroupTags(spec: ApiSpec): Diagnostic[] {
  return (spec.original['x-tagGroups'] ?? []).flatMap((group, at) => {
    const names = spec.contents().tags.flatMap((tag) => tag.name ?? []);
    return group.tags.flatMap((name, index) => {
      if (names.includes(name) || name === spec.settings.schemaDefinitionsTagName) return [];
      const place = spec.locate(['x-tagGroups', `${at}`, 'tags', `${index}`]);
      const message = `The group "${group.name}" lists the tag "${name}", which nothing has.`;
      return [warning('unknown-tag', place, message, suggest(name, names, 'Remove it from the group.'))];
    });
  });
}

function unknownEmbeds(spec: ApiSpec, text: string | undefined, path: string[]): Diagnostic[] {
  const embeds = text?.matchAll(/^\s*<SchemaDefinition\s[^>]*schemaRef="(#\/components\/schemas\/([^"/]+))"/gm) ?? [];
  return [...embeds].flatMap(([, pointer, name = '']) => {
    const names = spec.definitions.components().map((definition) => definition.name);
    if (names.includes(name)) return [];
    const message = `<SchemaDefinition> names the schema "${name}", which the spec lacks.`;
    const place = spec.locate([...path, 'description'], pointer);
    return [warning('unknown-schema', place, message, suggest(name, names, 'Remove it.'))];
  });
}

/** Reports the names in a spec that lead to nothing. */
export function checkSpec(spec: ApiSpec): Diagnostic[] {
  const { info, tags = [] } = spec.document;
  return [
    ...unknownGroupTags(spec),
    ...unknownEmbeds(spec, info.description, ['info']),
    ...tags.flatMap((tag, index) => unknownEmbeds(spec, tag.description, ['tags', `${index}`])),
  ];
}
