import { pathOfPointer, pointerTo, valueAt } from '../../shared/openapi.ts';
import type { ApiEmbedView, DefinitionView } from '../../theme/model.ts';
import type { Content, Linker, SearchSection } from '../content.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { Embed } from '../markdown/document.ts';
import { suggest } from '../nearest.ts';
import { routeOf } from './addresses.ts';
import { segmentOf, uniqueIn } from './anchors.ts';
import { findOperation } from './contents.ts';
import { bodyBudgets } from './layout.ts';
import { type Miss, missingSpec } from './lookup.ts';
import { examplesIn } from './model/examples.ts';
import { operationOf } from './model/operation.ts';
import { pageModel } from './model/page.ts';
import { anchorsIn, downloadsIn, linksIn, treesIn } from './model/parts.ts';
import { homeTreeOf, rowsIn } from './model/tree.ts';
import type { Model } from './model/types.ts';
import { operationSections, schemaSections, searchSections } from './search.ts';
import type { ApiSpec } from './spec.ts';
import { wordingOf } from './twin/context.ts';
import { embedMarkdown } from './twin/sections.ts';
import type { LinkContext } from './view/context.ts';
import { viewOf } from './view/resolve.ts';

interface Subject {
  model: Model<ApiEmbedView>;
  search(): SearchSection[];
  /** The named schemas that it shows whole. */
  shows?: [pointer: string, id: string][];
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
  const examples = example === undefined || example === 'false' ? [] : examplesIn(spec, content, 'response');
  return {
    model: { type: 'schema', id, tree, examples, definitions: [] },
    search: () => schemaSections(spec, { id, name: definition.name, tree }, true),
    shows: [[definition.pointer, id]],
  };
}

function operationSubject(
  spec: ApiSpec,
  { id: wanted, pointer }: Embed['attributes'],
  taken: Set<string>,
): Subject | Miss {
  const item = findOperation(spec, pointer, wanted);
  if (!item) {
    const typed = pointer ?? wanted;
    if (typed === undefined)
      return { problem: 'The embed names no operation.', remedy: 'Add id=… with an operationId.' };
    const known = spec
      .contents()
      .operations.flatMap(({ entry }) => (pointer ? pointerTo(entry.at) : (entry.operation.operationId ?? [])));
    return {
      problem: `The spec "${spec.id}" has no operation "${typed}".`,
      remedy: suggest(typed, known, 'Name one of its operations.'),
    };
  }
  const id = uniqueIn(taken, item.prefix.slice(0, -1));
  const operation = operationOf(spec, item.entry, { id, aliases: [], prefix: `${id}/`, budget: budgetOf(spec) });
  return {
    model: { type: 'operation', operation, definitions: [] },
    search: () => operationSections(spec, operation, spec.settings.route === undefined),
  };
}

/** The whole reference, with its own ids. Of one that has a page for each operation, that is the overview. */
function referenceSubject(spec: ApiSpec): Subject {
  const { layout, schemas } = spec.contents();
  // A spec with no route is not offered for download.
  const sections = pageModel(spec, '').sections.map((section) =>
    section.type === 'overview' && spec.settings.route === undefined ? { ...section, download: undefined } : section,
  );
  return {
    model: { type: 'reference', sections, definitions: [] },
    search: () => searchSections(spec, sections),
    shows: layout === 'single' ? Array.from(schemas, ([{ pointer }, { id }]) => [pointer, id]) : [],
  };
}

/** The named schemas that an embed links to, and those that they link to in turn. */
function closureOf(
  spec: ApiSpec,
  model: Model<ApiEmbedView>,
  local: Map<string, string>,
  taken: Set<string>,
): Model<DefinitionView>[] {
  const definitions: Model<DefinitionView>[] = [];
  const trees = treesIn(model);
  for (const { root } of trees) {
    for (const { label: name, url } of rowsIn(root).flatMap((row) => row.more)) {
      if (local.has(url.pointer)) continue;
      const id = uniqueIn(taken, `schema/${segmentOf(name)}`);
      const tree = { prefix: `${id}/`, root: homeTreeOf(spec, spec.definitions.at(url.pointer)) };
      local.set(url.pointer, id);
      trees.push(tree);
      definitions.push({ type: 'definition', id, name, folded: true, tree, examples: [] });
    }
  }
  return definitions;
}

function contentOf(spec: ApiSpec, subject: Subject, taken: Set<string>): Content<ApiEmbedView> {
  const local = new Map(subject.shows);
  const definitions = spec.settings.route === undefined ? closureOf(spec, subject.model, local, taken) : [];
  const model = { ...subject.model, definitions };
  const anchors = anchorsIn(spec, [model]);
  for (const anchor of anchors) taken.add(anchor);
  const route = model.type === 'reference' ? routeOf(spec) : undefined;
  const contextOf = (linker: Linker): LinkContext => ({ spec, linker, local, route, shared: new Map(), relative: 0 });
  return {
    anchors,
    references: linksIn(spec, model),
    downloads: downloadsIn([model]),
    search: () => [...subject.search(), ...definitions.flatMap((definition) => schemaSections(spec, definition))],
    view: (linker) => viewOf<ApiEmbedView>(model, contextOf(linker)),
    markdown: (linker, strings) => embedMarkdown(model, { ...contextOf(linker), ...wordingOf(spec, strings) }),
  };
}

/** `::schema`, `::operation`, `::reference` and Redocusaurus's components. `taken` holds the page's ids, and gains the embed's. */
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
  const subject = (embed.name === 'reference' ? referenceSubject : isOperation ? operationSubject : schemaSubject)(
    spec,
    embed.attributes,
    taken,
  );
  if ('problem' in subject) return refuse(isOperation ? 'unknown-operation' : 'unknown-schema', subject);
  return { content: contentOf(spec, subject, taken), diagnostics: [] };
}
