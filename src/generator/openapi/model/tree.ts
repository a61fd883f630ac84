import { remember } from '../../../shared/memo.ts';
import {
  annotation,
  type Definition,
  datasetsOfField,
  inheritedDatasets,
  itemsOf,
  layersOf,
  type Member,
  type MemberGroup,
  type MergedSchema,
  membersOf,
  ownPart,
  pathBelow,
  rowsOf,
} from '../../../shared/schema/index.ts';
import type { Fact } from '../../../theme/model.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { type Summary, schemaLink, summaryOf, withFacts } from './summary.ts';
import type { Group, Row, Tree } from './types.ts';

export interface TreeOptions {
  /** A request has no read-only fields, and a response no write-only ones. */
  hide: ('readOnly' | 'writeOnly')[];
  /** How many rows it may have before named schemas are linked rather than unfolded. */
  budget: number;
}

export type Decorate = (member: Member, summary: Summary) => Summary;

/** A place in a named schema's own tree, where all that is written in it is unfolded. */
interface Home {
  definition: Definition;
  path: string;
  names: string;
}

/** A row while its tree grows. */
interface Branch {
  row: Row;
  schema: MergedSchema;
  parent?: Branch;
  home?: Home;
}

/** Deeper than this, a link is easier to follow than another indent. */
const deepest = 6;

/** Every row of a tree, shallowest first. */
export function rowsIn({ groups }: Pick<Tree, 'groups'>): Row[] {
  const rows = groups.flatMap((group) => group.fields);
  for (const row of rows) for (const group of row.groups) for (const below of group.fields) rows.push(below);
  return rows;
}

const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const namesOf = (schema: MergedSchema): Definition[] => layersOf(schema).flatMap((layer) => layer.names);

function homeOf(schema: MergedSchema | undefined, outer?: Home): Home | undefined {
  const named = schema && layersOf(schema).find((layer) => layer.names.length > 0);
  return named ? named.alias && { definition: named.alias, path: '', names: '' } : outer;
}

function variantFacts({ variant }: Member): Fact[] {
  const facts: Fact[] = variant?.selectors.length ? [{ label: 'selector', values: variant.selectors }] : [];
  return variant?.fallback ? [...facts, { label: 'fallback', values: [] }] : facts;
}

/** The named schemas in a schema, to link to, and the rows that are written beside them. */
function cut(schema: MergedSchema): { names: Definition[]; groups: MemberGroup[] } {
  const own = ownPart(schema);
  const names = schema.names.filter((named) => rowsOf(schema.model.merge(named.schema)).length > 0);
  const items = itemsOf(own);
  const rest = items ? cut(items) : { names: [], groups: membersOf(own) };
  return { names: [...names, ...rest.names], groups: rest.groups };
}

/**
 * Unfolds rows breadth first, so that a budget spent on one deep branch cannot starve its siblings. Only what has a
 * home elsewhere is ever cut, so every field stays reachable. `decorate` adds to the top rows.
 */
export function growTree(
  spec: ApiSpec,
  top: { schema?: MergedSchema; summary?: Summary; groups: MemberGroup[]; within?: Definition },
  { hide, budget }: TreeOptions,
  decorate?: Decorate,
): Tree {
  const branches: Branch[] = [];
  const topNames = [...(top.schema ? namesOf(top.schema) : []), ...(top.within ? [top.within] : [])];
  const topDatasets = (top.schema && datasetsOfField(top.schema)) ?? [];

  const rowOf = (member: Member, parent: Branch | undefined, home: Home | undefined): Row => {
    const { role, name, schema } = member;
    let summary = withFacts(summaryOf(spec, schema), variantFacts(member));
    // Generators give each field its own name as a title.
    if (summary.title && letters(summary.title) === letters(name)) summary = { ...summary, title: undefined };
    const dotted = (before = ''): string => (role !== 'field' ? before : before ? `${before}.${name}` : name);
    const row = {
      role,
      name,
      path: pathBelow(parent?.row.path ?? '', member),
      names: dotted(parent?.row.names),
      declared: home !== undefined || (parent?.row.declared ?? false),
      required: member.required ?? false,
      datasets: inheritedDatasets(member, parent?.schema ?? top.schema ?? schema, parent?.row.datasets ?? topDatasets),
      summary: decorate && !parent ? decorate(member, summary) : summary,
      groups: [],
      more: [],
    };
    const below = home && { ...home, path: pathBelow(home.path, member), names: dotted(home.names) };
    branches.push({ row, schema, parent, home: below });
    return row;
  };
  const isShown = ({ role, schema }: Member): boolean =>
    role !== 'field' || !hide.some((key) => annotation(schema, key));
  const add = (groups: MemberGroup[], parent?: Branch, home?: Home): Group[] =>
    groups.flatMap(({ kind, discriminator, members }) => {
      const fields = members.filter(isShown).map((member) => rowOf(member, parent, home));
      return fields.length > 0 ? { kind, discriminator, fields } : [];
    });

  const unfold = (branch: Branch): void => {
    const { row, schema, home } = branch;
    const groups = rowsOf(schema);
    if (groups.length === 0) return;
    const names = namesOf(schema);
    const isIn = (outer: Definition[]): boolean => names.every((name) => outer.includes(name));
    let depth = 1;
    let repeats = names.length > 0 && isIn(topNames);
    for (let above = branch.parent; above; above = above.parent, depth++) {
      repeats ||= names.length > 0 && isIn(namesOf(above.schema));
    }
    const size = groups.reduce((sum, group) => sum + group.members.length, 0);
    const fits = !repeats && depth < deepest && branches.length + size <= budget;
    if (fits || (names.length === 0 && !home)) row.groups = add(groups, branch, homeOf(schema, home));
    else if (names.length === 0 && home) row.more = [schemaLink(home.definition, home.path, home.names)];
    else {
      const rest = cut(schema);
      row.more = rest.names.map((definition) => schemaLink(definition));
      row.groups = add(rest.groups, branch);
    }
  };

  const groups = add(top.groups, undefined, top.within ? undefined : homeOf(top.schema));
  // The list grows as it is read.
  for (const branch of branches) unfold(branch);
  return { $: 'tree', summary: top.summary, groups };
}

const treesOf = cached((_spec, _schema: MergedSchema) => new Map<string, Tree>());

/** The tree of a body. Equal ones are one object. */
export function treeOf(spec: ApiSpec, schema: MergedSchema, options: TreeOptions, decorate?: Decorate): Tree {
  const grow = (): Tree =>
    growTree(spec, { schema, summary: summaryOf(spec, schema), groups: rowsOf(schema) }, options, decorate);
  return decorate ? grow() : remember(treesOf(spec, schema), `${options.hide} ${options.budget}`, grow);
}

/** A named schema's own tree. With no budget, all trees of this kind together are no larger than the document. */
export function homeTreeOf(spec: ApiSpec, within: Definition, options: TreeOptions = { hide: [], budget: 0 }): Tree {
  const schema = spec.definitions.merge(within.schema);
  return remember(treesOf(spec, schema), `home ${options.hide} ${options.budget}`, () => {
    const summary = summaryOf(spec, schema);
    const title = summary.title === within.name ? undefined : summary.title;
    return growTree(spec, { schema, summary: { ...summary, title }, groups: rowsOf(schema), within }, options);
  });
}
