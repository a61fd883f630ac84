import { perObject, remember } from '../../../shared/memo.ts';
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
import type { Fact, FieldGroup, FieldTree, FieldView, SchemaSummary } from '../../../theme/model.ts';
import type { ApiSpec } from '../spec.ts';
import type { Draft } from './later.ts';
import { definitionLink, summaryOf, withFacts } from './summary.ts';

export type Root = Draft<FieldTree['root']>;

export interface TreeOptions {
  /** A request has no read-only fields, and a response no write-only ones. */
  hide: ('readOnly' | 'writeOnly')[];
  /** How many rows it may have before named schemas are linked rather than unfolded. */
  budget: number;
}

/** A place in a named schema's own tree, where all that is written in it is unfolded. */
export interface Home {
  definition: Definition;
  path: string;
  /** The dotted names that lead there. */
  names: string;
}

export interface Row {
  field: Draft<FieldView>;
  shape: MergedSchema;
  /** The dotted names that lead to it. Lists and variants add none. */
  names: string;
  /** Whether a named schema declares it, which lists it in search. */
  shared: boolean;
  /** Where its fields are, when they are not under it. */
  onward: Home[];
  parent?: Row;
  home?: Home;
}

/** Deeper than this, a link is easier to follow than another indent. */
const deepest = 6;

const rowLists = new WeakMap<Root, Row[]>();

/** Every row of a tree, shallowest first. */
export function rowsIn(root: Root): Row[] {
  return rowLists.get(root) ?? [];
}

const namesOf = perObject((shape: MergedSchema) => layersOf(shape).flatMap((layer) => layer.names));

function variantFacts({ variant }: Member): Fact[] {
  const facts: Fact[] = variant?.selectors.length ? [{ label: 'selector', values: variant.selectors }] : [];
  return variant?.fallback ? [...facts, { label: 'fallback', values: [] }] : facts;
}

/** Links to the named schemas in a shape, and the rows that are written beside them. */
function cut(shape: MergedSchema): { names: Definition[]; groups: MemberGroup[] } {
  const own = ownPart(shape);
  const names = shape.names.filter(({ schema }) => rowsOf(shape.model.merge(schema)).length > 0);
  const items = itemsOf(own);
  const rest = items ? cut(items) : { names: [], groups: membersOf(own) };
  return { names: [...names, ...rest.names], groups: rest.groups };
}

export type Decorate = (member: Member, summary: Draft<SchemaSummary>) => Draft<SchemaSummary>;

/**
 * Unfolds rows breadth first, so that a budget spent on one deep branch cannot starve its siblings. Only what has a
 * home elsewhere is ever cut, so every field stays reachable. `decorate` adds to the top rows.
 */
export function growTree(
  spec: ApiSpec,
  top: { shape?: MergedSchema; summary?: Draft<SchemaSummary>; groups: MemberGroup[]; within?: Definition },
  { hide, budget }: TreeOptions,
  decorate?: Decorate,
): Root {
  const rows: Row[] = [];
  const topNames = [...(top.shape ? namesOf(top.shape) : []), ...(top.within ? [top.within] : [])];
  const topDatasets = (top.shape && datasetsOfField(top.shape)) ?? [];

  const homeOf = (shape: MergedSchema | undefined, outer: Home | undefined): Home | undefined => {
    const named = shape && layersOf(shape).find((layer) => layer.names.length > 0);
    return named ? named.alias && { definition: named.alias, path: '', names: '' } : outer;
  };

  const add = (groups: MemberGroup[], parent: Row | undefined, home: Home | undefined): Draft<FieldGroup>[] => {
    const outer = parent ? parent.shape : top.shape;
    const toField = (member: Member): Draft<FieldView> => {
      const { role, name, schema: shape } = member;
      const inherited = parent?.field.datasets ?? topDatasets;
      const summary = withFacts(summaryOf(spec, shape), variantFacts(member));
      const field = {
        role,
        name,
        path: pathBelow(parent?.field.path ?? '', member),
        required: member.required ?? false,
        datasets: inheritedDatasets(member, outer ?? shape, inherited),
        summary: decorate && !parent ? decorate(member, summary) : summary,
        groups: [],
        more: [],
      };
      const dotted = (before = ''): string => (role !== 'field' ? before : before ? `${before}.${name}` : name);
      const below = home && {
        definition: home.definition,
        path: pathBelow(home.path, member),
        names: dotted(home.names),
      };
      const shared = below !== undefined || (parent?.shared ?? false);
      rows.push({ field, shape, names: dotted(parent?.names), shared, onward: [], parent, home: below });
      return field;
    };
    const isShown = ({ role, schema: shape }: Member): boolean =>
      role !== 'field' || !hide.some((key) => annotation(shape, key));
    return groups
      .map(({ kind, discriminator, members }) => ({
        kind,
        discriminator,
        fields: members.filter(isShown).map(toField),
      }))
      .filter((group) => group.fields.length > 0);
  };

  const unfold = (row: Row): void => {
    const groups = rowsOf(row.shape);
    if (groups.length === 0) return;
    const names = namesOf(row.shape);
    let depth = 1;
    let repeats = names.length > 0 && names.every((name) => topNames.includes(name));
    for (let above = row.parent; above; above = above.parent, depth++) {
      const outer = namesOf(above.shape);
      repeats ||= names.length > 0 && names.every((name) => outer.includes(name));
    }
    const size = groups.reduce((sum, group) => sum + group.members.length, 0);
    const fits = !repeats && depth < deepest && rows.length + size <= budget;
    if (fits || (names.length === 0 && !row.home)) row.field.groups = add(groups, row, homeOf(row.shape, row.home));
    else if (names.length === 0 && row.home) row.onward = [row.home];
    else {
      const rest = cut(row.shape);
      row.onward = rest.names.map((definition) => ({ definition, path: '', names: '' }));
      row.field.groups = add(rest.groups, row, undefined);
    }
    row.field.more = row.onward.map(({ definition, path }) => definitionLink(spec, definition, path));
  };

  const home = top.within ? undefined : homeOf(top.shape, undefined);
  const root = { summary: top.summary, groups: add(top.groups, undefined, home) };
  // The list grows as it is read.
  for (const row of rows) unfold(row);
  rowLists.set(root, rows);
  return root;
}

const roots = perObject((_shape: MergedSchema) => new Map<string, Root>());

/** The tree of a body or an embed. Equal ones are one object. */
export function treeOf(spec: ApiSpec, shape: MergedSchema, options: TreeOptions, decorate?: Decorate): Root {
  const grow = (): Root =>
    growTree(spec, { shape, summary: summaryOf(spec, shape), groups: rowsOf(shape) }, options, decorate);
  return decorate ? grow() : remember(roots(shape), `${options.hide} ${options.budget}`, grow);
}

/** A named schema's own tree. With no budget, all trees of this kind together are no larger than the document. */
export function homeTreeOf(spec: ApiSpec, within: Definition, options: TreeOptions = { hide: [], budget: 0 }): Root {
  const shape = spec.definitions.merge(within.schema);
  return remember(roots(shape), `home ${options.hide} ${options.budget}`, () => {
    const summary = summaryOf(spec, shape);
    const title = summary.title === within.name ? undefined : summary.title;
    return growTree(spec, { shape, summary: { ...summary, title }, groups: rowsOf(shape), within }, options);
  });
}
