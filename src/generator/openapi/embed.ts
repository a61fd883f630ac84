import { pathOfPointer, pointerTo, valueAt } from '../../shared/openapi.ts';
import type { Definition } from '../../shared/schema/index.ts';
import type { ApiEmbedView, DefinitionView } from '../../theme/model.ts';
import type { Content, Linker, SearchSection } from '../content.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { Embed } from '../markdown/document.ts';
import { suggest } from '../nearest.ts';
import { segmentOf, uniqueIn } from './anchors.ts';
import { bodyBudgets } from './contents.ts';
import { examplesIn, noExamples } from './draft/examples.ts';
import { type Draft, type Setting, settle } from './draft/later.ts';
import { downloadsOf, operationOf } from './draft/operation.ts';
import { anchorsOf, survey } from './draft/survey.ts';
import { homeTreeOf, rowsIn } from './draft/tree.ts';
import { operationSections, schemaSections } from './search.ts';
import type { ApiSpec } from './spec.ts';
import { type Miss, missingSpec } from './targets.ts';
import { embedMarkdown } from './twin/sections.ts';

interface Subject {
  view: Draft<ApiEmbedView>;
  search(): SearchSection[];
  downloads?: Content<ApiEmbedView>['downloads'];
  /** The named schema that it shows whole, and its id. */
  shows?: [Definition, string];
}

/** A spec with no route has no page to link to, so more is unfolded in place. */
const budgetOf = (spec: ApiSpec): number => (spec.settings.route === undefined ? 400 : bodyBudgets.single);

function schemaSubject(
  spec: ApiSpec,
  { name, pointer, example }: Embed['attributes'],
  taken: Set<string>,
): Subject | Miss {
  const components = spec.definitions.components();
  const exists = pointer?.startsWith('#/') && typeof valueAt(spec.document, pathOfPointer(pointer)) === 'object';
  const definition = exists ? spec.definitions.at(`${pointer}`) : components.find((each) => each.name === name);
  if (!definition) {
    const typed = name ?? pathOfPointer(pointer ?? '').at(-1);
    const known = components.map((each) => each.name);
    if (typed === undefined)
      return { problem: 'The embed names no schema.', remedy: 'Add name=… with the name of one.' };
    return {
      problem: `The spec "${spec.id}" has no schema "${typed}".`,
      remedy: suggest(typed, known, 'Name one of its components.schemas.'),
    };
  }
  const id = uniqueIn(taken, `schema/${segmentOf(definition.name)}`);
  const tree = { prefix: `${id}/`, root: homeTreeOf(spec, definition, { hide: [], budget: budgetOf(spec) }) };
  const content = { 'application/json': { schema: { $ref: definition.pointer } } };
  const examples = example === undefined || example === 'false' ? noExamples : examplesIn(spec, content, 'response');
  return {
    view: { type: 'schema', id, tree, examples, definitions: [] },
    search: () => schemaSections(id, definition.name, tree, true),
    shows: [definition, id],
  };
}

function operationSubject(
  spec: ApiSpec,
  { id: wanted, pointer }: Embed['attributes'],
  taken: Set<string>,
): Subject | Miss {
  const { operations } = spec.contents();
  const at = pointer && String(pathOfPointer(pointer));
  const item = operations.find(({ entry }) =>
    at ? String(entry.at) === at : wanted && entry.operation.operationId === wanted,
  );
  if (!item) {
    const typed = pointer ?? wanted;
    if (typed === undefined)
      return { problem: 'The embed names no operation.', remedy: 'Add id=… with an operationId.' };
    const known = operations.flatMap(({ entry }) =>
      pointer ? pointerTo(entry.at) : (entry.operation.operationId ?? []),
    );
    return {
      problem: `The spec "${spec.id}" has no operation "${typed}".`,
      remedy: suggest(typed, known, 'Name one of its operations.'),
    };
  }
  const id = uniqueIn(taken, item.prefix.slice(0, -1));
  const operation = operationOf(spec, item.entry, { id, aliases: [], prefix: `${id}/`, budget: budgetOf(spec) });
  return {
    view: { type: 'operation', operation, definitions: [] },
    search: () => operationSections(operation, spec.settings.route === undefined),
    downloads: downloadsOf(spec, item.entry),
  };
}

/** The named schemas that an embed links to, and those that they link to in turn. */
function closureOf(
  spec: ApiSpec,
  view: Draft<ApiEmbedView>,
  local: Map<Definition, string>,
  taken: Set<string>,
): Draft<DefinitionView>[] {
  const views: Draft<DefinitionView>[] = [];
  const { trees } = survey(view);
  for (const { root } of trees) {
    for (const { definition } of rowsIn(root).flatMap((row) => row.onward)) {
      if (local.has(definition)) continue;
      const id = uniqueIn(taken, `schema/${segmentOf(definition.name)}`);
      const tree = { prefix: `${id}/`, root: homeTreeOf(spec, definition) };
      local.set(definition, id);
      trees.push(tree);
      views.push({ type: 'definition', id, name: definition.name, folded: true, tree, examples: noExamples });
    }
  }
  return views;
}

function contentOf(spec: ApiSpec, subject: Subject, taken: Set<string>): Content<ApiEmbedView> {
  const local = new Map(subject.shows ? [subject.shows] : []);
  const definitions = spec.settings.route === undefined ? closureOf(spec, subject.view, local, taken) : [];
  const view = { ...subject.view, definitions };
  const found = survey(view);
  const anchors = anchorsOf(found);
  for (const anchor of anchors) taken.add(anchor);
  const settingOf = (linker: Linker): Setting => ({
    linker,
    local,
    url: ({ route, fragment }) => linker.url(route, fragment),
  });
  return {
    anchors,
    references: found.references,
    downloads: subject.downloads ?? [],
    search: () => [
      ...subject.search(),
      ...definitions.flatMap(({ id, name, tree }) => schemaSections(id, name, tree, false)),
    ],
    view: (linker) => settle<ApiEmbedView>(view, settingOf(linker)),
    markdown: (linker) => embedMarkdown(view, settingOf(linker)),
  };
}

/** `::schema`, `::operation` and Redocusaurus's two components. `taken` holds the page's ids, and gains the embed's. */
export function embedApi(
  embed: Embed,
  specs: Map<string, ApiSpec>,
  taken: Set<string>,
): { content?: Content<ApiEmbedView>; diagnostics: Diagnostic[] } {
  const refuse = (code: string, { problem, remedy }: Miss) => ({ diagnostics: [error(code, embed, problem, remedy)] });
  const id = embed.attributes.spec ?? [...specs.keys()][0] ?? '';
  const spec = specs.get(id);
  if (!spec) return refuse('unknown-spec', missingSpec(specs, id));
  const isOperation = embed.name === 'operation';
  const subject = (isOperation ? operationSubject : schemaSubject)(spec, embed.attributes, taken);
  if ('problem' in subject) return refuse(isOperation ? 'unknown-operation' : 'unknown-schema', subject);
  return { content: contentOf(spec, subject, taken), diagnostics: [] };
}
