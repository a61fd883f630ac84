import type { ApiEmbedView, ArticleView, FieldTree, SectionView } from '../../../theme/model.ts';
import type { Download } from '../../content.ts';
import { type ApiSpec, cached } from '../spec.ts';
import type { Summary } from './summary.ts';
import { rowsIn } from './tree.ts';
import type { AuthoredLink, Description, Model, Node, Tree } from './types.ts';

/** What a page or an embed is made of. */
export type Part = Model<SectionView | ApiEmbedView | ArticleView['embeds'][number]>;

const aliasesIn = (article?: Model<ArticleView>): string[] => article?.aliases?.map(({ alias }) => alias) ?? [];

/** A part's own ids and trees, and the parts inside it. Parameters come first, then the request, then responses. */
function outlineOf(part: Part): {
  ids?: (string | undefined)[];
  trees?: (Model<FieldTree> | undefined)[];
  inner?: Part[];
} {
  switch (part.type) {
    case 'overview': {
      const security = { type: 'security' as const, schemes: part.security?.schemes ?? [] };
      return {
        ids: [part.id, part.security?.id, part.security?.alias, ...aliasesIn(part.article)],
        inner: [...(part.article?.embeds ?? []), security],
      };
    }
    case 'reference':
      return { inner: [...part.sections, ...part.definitions] };
    case 'security':
      return { ids: part.schemes.map((scheme) => scheme.id) };
    case 'tag':
      return { ids: [part.id, ...aliasesIn(part.article)], inner: part.article?.embeds };
    case 'definition':
      return { ids: [part.id], trees: [part.tree] };
    case 'schema':
      return { ids: [part.id], trees: [part.tree], inner: part.definitions };
    case 'operation': {
      if ('operation' in part) return { inner: [part.operation, ...part.definitions] };
      const { id, aliases, partIds = {}, parameters, body, responses, articles, callbacks } = part;
      const bodies = [...parameters, ...(body?.media ?? []), ...responses.flatMap((response) => response.media)];
      return {
        ids: [id, ...aliases, ...Object.values(partIds), body?.id, ...responses.map((response) => response.id)],
        trees: [...bodies.map((each) => each.tree), ...responses.map((response) => response.headers)],
        inner: [...articles.flatMap((article) => article.embeds), ...callbacks],
      };
    }
  }
}

export function ownTrees(part: Part): Model<FieldTree>[] {
  return outlineOf(part).trees?.filter((tree) => tree !== undefined) ?? [];
}

export function treesIn(part: Part): Model<FieldTree>[] {
  return [...ownTrees(part), ...(outlineOf(part).inner?.flatMap(treesIn) ?? [])];
}

function idsIn(part: Part): string[] {
  const { ids = [], inner = [] } = outlineOf(part);
  return [...ids.filter((id) => id !== undefined), ...inner.flatMap(idsIn)];
}

type Leaf = AuthoredLink | Description;

/** Gathers what in a model has to do with the rest of the site: links, and descriptions with ids. */
function gather(spec: ApiSpec, value: unknown, found: Set<Leaf>): Set<Leaf> {
  if (typeof value !== 'object' || value === null) return found;
  const node = value as Node;
  if (node.$ === 'tree') for (const leaf of leavesOf(spec, node)) found.add(leaf);
  else if (node.$ === 'authored') found.add(node);
  else if (node.$ === 'description') {
    for (const link of node.links) found.add(link);
    if (node.anchors.length > 0) found.add(node);
  } else if (node.$ !== 'call') for (const member of Object.values(value)) gather(spec, member, found);
  return found;
}

const leavesOf = cached((spec, tree: Tree): Leaf[] => {
  const summaries = [...(tree.summary ? [tree.summary] : []), ...rowsIn(tree).map((row) => row.summary)];
  return summaries.flatMap((summary) => summaryLeaves(spec, summary));
});

const summaryLeaves = cached((spec, { descriptions, choices, docs }: Summary): Leaf[] => [
  ...gather(spec, [descriptions, choices, docs], new Set()),
]);

export function linksIn(spec: ApiSpec, model: object): AuthoredLink[] {
  return [...gather(spec, model, new Set())].filter((leaf) => leaf.$ === 'authored');
}

export function downloadsIn(parts: Part[]): Download[] {
  return parts.flatMap((part): Download | Download[] => {
    if (part.type === 'reference') return downloadsIn(part.sections);
    const file = part.type === 'operation' && ('operation' in part ? part.operation : part).call.tryIt;
    return file ? { path: file.path, signsIn: file.signsIn, content: () => file.json } : [];
  });
}

/** Every id that a view of the parts has. */
export function anchorsIn(spec: ApiSpec, parts: Part[]): string[] {
  const fields = parts.flatMap(treesIn).flatMap(({ prefix, root }) => rowsIn(root).map((row) => prefix + row.path));
  const written = [...gather(spec, parts, new Set())].flatMap((leaf) => (leaf.$ === 'description' ? leaf.anchors : []));
  return [...parts.flatMap(idsIn), ...written, ...fields];
}
