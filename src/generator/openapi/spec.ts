import { lazy } from '../../shared/memo.ts';
import { type OpenApiDocument, schemasOf } from '../../shared/openapi.ts';
import type { SchemaModel } from '../../shared/schema/index.ts';
import type { SpecConfig } from '../config/schema.ts';
import { type Diagnostic, type Location, warning } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import { type Contents, contentsOf } from './contents.ts';
import { indexTexts } from './scan.ts';

export interface SpecInput {
  id: string;
  /** `original`, or a translation of it with the same structure. */
  document: OpenApiDocument;
  original: OpenApiDocument;
  settings: SpecConfig;
  fastParser: boolean;
  /** Slow: only for a report. */
  locate(path: string[]): Location;
}

export interface ApiSpec extends SpecInput {
  title: string;
  definitions: SchemaModel;
  contents(): Contents;
  /** Where a text of the document is written. Slow, like `locate`. */
  locateText(text: string): Location;
  diagnostics: Diagnostic[];
}

export function modelSpec(input: SpecInput): ApiSpec {
  const texts = lazy(() => indexTexts(input.document));
  const spec: ApiSpec = {
    ...input,
    title: input.settings.title ?? input.document.info.title,
    definitions: schemasOf(input.document),
    contents: lazy(() => contentsOf(spec)),
    locateText(text) {
      const path = texts().get(text);
      return path
        ? input.locate(path)
        : { file: text === input.settings.notice ? 'site.config.ts' : input.settings.file };
    },
    diagnostics: [],
  };
  if (input.original['x-tagGroups']) spec.diagnostics.push(...unknownGroupTags(spec));
  spec.diagnostics.push(...unknownEmbeds(spec));
  return spec;
}

function unknownGroupTags(spec: ApiSpec): Diagnostic[] {
  const names = spec.contents().tags.flatMap((tag) => tag.name ?? []);
  return (spec.original['x-tagGroups'] ?? []).flatMap((group, at) =>
    group.tags.flatMap((name, index) => {
      if (names.includes(name) || name === spec.settings.schemaDefinitionsTagName) return [];
      const place = spec.locate(['x-tagGroups', `${at}`, 'tags', `${index}`]);
      const message = `The group "${group.name}" lists the tag "${name}", which nothing has.`;
      return [warning('unknown-tag', place, message, suggest(name, names, 'Remove it from the group.'))];
    }),
  );
}

function unknownEmbeds({ document, definitions, locateText }: ApiSpec): Diagnostic[] {
  return [document.info, ...(document.tags ?? [])].flatMap(({ description = '' }) =>
    Array.from(
      description.matchAll(/^\s*<SchemaDefinition\s[^>]*schemaRef="#\/components\/schemas\/([^"/]+)"/gm),
    ).flatMap(([, name = '']) => {
      const names = definitions.components().map((definition) => definition.name);
      if (names.includes(name)) return [];
      const message = `<SchemaDefinition> names the schema "${name}", which the spec lacks.`;
      return [warning('unknown-schema', locateText(description), message, suggest(name, names, 'Remove it.'))];
    }),
  );
}
