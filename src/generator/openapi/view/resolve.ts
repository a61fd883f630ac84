import { escapeAttribute } from '../../../shared/escape.ts';
import type { FieldGroup, ProseNode } from '../../../theme/model.ts';
import { parse, parsedText } from '../model/description.ts';
import type { Description, Group, Model, Node } from '../model/types.ts';
import { cached } from '../spec.ts';
import { colour, samplesOf } from './code.ts';
import { type LinkContext, share, targetOf, urlOf } from './context.ts';

/** An author's id becomes a named anchor: links still land on it, but it cannot repeat one of the page's ids. */
function withoutIds(html: string): string {
  if (!html.includes(' id="')) return html;
  return html.replace(/<(\w+)([^<>]*?) id="([^"]*)"([^<>]*)>/g, (_, tag, before, id, after) =>
    tag === 'a' && !` ${before}${after}`.includes(' name=')
      ? `<a${before} name="${id}"${after}>`
      : `<${tag}${before}${after}><a name="${id}"></a>`,
  );
}

/** Moves headings down, below the page's own. */
function nest(nodes: ProseNode[], levels: number): ProseNode[] {
  const lower = (level: number): number => Math.min(level + levels, 6);
  return nodes.map((node) => {
    if (typeof node === 'string')
      return withoutIds(node).replace(/(<\/?h)([1-6])(?=[ >])/g, (_, start, level) => start + lower(+level));
    if (node.type === 'heading') return { ...node, level: lower(node.level) };
    if (node.type === 'link') return { ...node, attributes: node.attributes.replace(' id="', ' name="') };
    return 'children' in node ? { ...node, children: nest(node.children, levels) } : node;
  });
}

const proseOf = cached((spec, { text, levels, headingIds }: Description): ProseNode[] => {
  const ids = headingIds?.values();
  return nest((ids ? parse(spec, text, () => ids.next().value ?? '') : parsedText(spec, text)).nodes, levels);
});

function groupsOf(groups: Group[], context: LinkContext): FieldGroup[] {
  return groups.map(({ kind, discriminator, fields }) => ({
    kind,
    discriminator,
    fields: fields.map(({ role, name, path, required, datasets, summary, groups, more }) => ({
      role,
      name,
      path,
      required,
      datasets,
      summary: share(context, summary, () => viewOf(summary, context)),
      groups: groupsOf(groups, context),
      more: viewOf(more, context),
    })),
  }));
}

type Handler<T> = (node: T, context: LinkContext) => unknown;

/** What each kind of node becomes on a page. */
const handlers: { [Kind in Node['$']]: Handler<Extract<Node, { $: Kind }>> } = {
  address: urlOf,
  schema: urlOf,
  authored: urlOf,
  image: ({ source, alt }, context) => ({
    nodes: [{ type: 'image', target: 0, attributes: ` alt="${escapeAttribute(alt)}"`, sized: true }],
    targets: [targetOf(source, context)],
  }),
  description: (description, context) => ({
    nodes: proseOf(context.spec, description),
    targets: description.links.map((link) => targetOf(link, context)),
  }),
  tree: (tree, context) =>
    share(context, tree, () => ({ summary: resolve(tree.summary, context), groups: groupsOf(tree.groups, context) })),
  example: ({ label, description, external, text, language, html = colour(text, language) }, context) => ({
    label,
    description: resolve(description, context),
    html,
    external: resolve(external, context),
  }),
  call: (call, { linker }) => ({
    method: call.method,
    path: call.path,
    samples: samplesOf(call),
    tryItUrl: call.tryIt && linker.url(`/${call.tryIt.path}`),
  }),
  shared: (part, context) => share(context, part, () => resolve({ ...part, $: undefined }, context)),
};

function resolve(value: unknown, context: LinkContext): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.length === 0 ? value : value.map((item) => resolve(item, context));
  const kind = (value as Partial<Node>).$;
  if (kind) return (handlers[kind] as Handler<unknown>)(value, context);
  const view: Record<string, unknown> = { ...value };
  for (const key in view) if (typeof view[key] === 'object') view[key] = resolve(view[key], context);
  return view;
}

/** A model as the theme shows it: with URLs, prose and coloured code in place of its nodes. */
export function viewOf<T>(model: Model<NoInfer<T>>, context: LinkContext): T {
  return resolve(model, context) as T;
}
