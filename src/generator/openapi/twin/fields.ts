import type { ApiBadge, ApiLink, Fact, FieldTree } from '../../../theme/model.ts';
import { format } from '../../../theme/strings/format.ts';
import { fillTwin } from '../../markdown/fill-twin.ts';
import { code, item, link, literal, paragraphs } from '../../markdown/write.ts';
import { parsedText } from '../model/description.ts';
import type { Summary } from '../model/summary.ts';
import type { Description, Group, Model, Row } from '../model/types.ts';
import { cached } from '../spec.ts';
import { share, urlOf } from '../view/context.ts';
import type { TwinContext } from './context.ts';

export function linkMarkdown({ label, url }: Model<ApiLink>, context: TwinContext): string {
  return link(label, urlOf(url, context));
}

const twinOf = cached((spec, { text, levels }: Description) => parsedText(spec, text).twin(levels));

export function textMarkdown(
  description: Description | undefined,
  context: TwinContext,
  embeds: string[] = [],
): string {
  if (!description) return '';
  return fillTwin(twinOf(context.spec, description), {
    url: (index) => urlOf(description.links[index], context),
    embed: (index) => embeds[index] ?? '',
    string: (key) => context.strings[key] ?? '',
  });
}

export function factMarkdown({ label, subject, values, each }: Fact, { labels }: TwinContext): string {
  const name = [
    each && labels['api.fact.each'],
    label !== 'extension' && labels[`api.fact.${label}`],
    subject && literal(subject),
  ];
  const head = name.filter(Boolean).join(' ');
  return values.length > 0 ? `${head}: ${values.map(code).join(', ')}` : head;
}

export function badgeMarkdown({ name, kind }: ApiBadge, { labels }: TwinContext): string {
  const text = literal(name);
  if (!kind) return text;
  return format(kind === 'sunset' ? labels['api.sunset'] : labels[`api.release.${kind}`], { name: text, date: text });
}

function choiceMarkdown({ value, deprecated }: { value: string; deprecated?: boolean }, context: TwinContext): string {
  return code(value) + (deprecated ? ` (${context.labels['api.flag.deprecated']})` : '');
}

function writeHead({ type, flags, badges, facts, choices }: Summary, context: TwinContext): string {
  const { labels } = context;
  const values = choices?.some((choice) => choice.description) ? undefined : choices;
  return [
    code(type.map((part) => (typeof part === 'string' ? part : part.label)).join('')),
    ...flags.map((flag) => labels[`api.flag.${flag}`]),
    ...badges.map((badge) => badgeMarkdown(badge, context)),
    ...facts.map((fact) => factMarkdown(fact, context)),
    ...(values ? [`${labels['api.allowed']}: ${values.map((one) => choiceMarkdown(one, context)).join(', ')}`] : []),
  ].join('; ');
}

function headOf(summary: Summary, context: TwinContext): string {
  if (!context.heads.has(summary)) context.heads.set(summary, writeHead(summary, context));
  return context.heads.get(summary) as string;
}

function detailsOf({ title, descriptions, choices, allChoices, docs }: Summary, context: TwinContext): string {
  if (!title && !choices && !docs && descriptions.length === 0) return '';
  const described = choices?.some((choice) => choice.description) ? choices : [];
  return paragraphs([
    descriptions.length === 0 && title && literal(title),
    ...descriptions.map((text) => textMarkdown(text, context)),
    described
      .map((choice) => item(choiceMarkdown(choice, context), textMarkdown(choice.description, context)))
      .join('\n'),
    allChoices &&
      `${format(context.labels['api.values'], { count: allChoices.count })}: ${linkMarkdown(allChoices, context)}`,
    docs && linkMarkdown(docs, context),
  ]);
}

/** Each row is indented once, however deep it is. */
const indented = (margin: string, text: string): string =>
  margin + (margin && text.includes('\n') ? text.replace(/\n(?=.)/g, `\n${margin}`) : text);

function rowMarkdown(row: Row, margin: string, context: TwinContext): string {
  const { role, name, required, datasets, summary, groups, more } = row;
  const { labels } = context;
  const kind =
    role === 'field' || role === 'item' ? '' : role === 'variant' ? labels['twin.variant'] : labels[`api.role.${role}`];
  const label = kind ? `${kind}${name && ` ${code(name)}`}` : code(name);
  let notes = headOf(summary, context) + (required ? `; ${labels['api.required']}` : '');
  for (const dataset of datasets) notes += `; ${labels['datasets.dataset']}: ${literal(dataset)}`;
  let text = detailsOf(summary, context);
  const onward = more.map((each) => linkMarkdown(each, context)).join(', ');
  if (onward)
    text += `${text.includes('\n') ? '\n\n' : text && ' '}${format(labels['api.seeFields'], { name: onward })}`;
  const own = indented(margin, item(`${label} (${notes})`, text));
  return groups.length > 0 ? `${own}\n${groupsMarkdown(groups, `${margin}  `, context)}` : own;
}

function groupsMarkdown(groups: Group[], margin: string, context: TwinContext): string {
  const lines: string[] = [];
  for (const { kind, discriminator, fields } of groups) {
    const name = kind === 'oneOf' || kind === 'anyOf' ? context.labels[`api.group.${kind}`] : '';
    const by = discriminator ? `, ${format(context.labels['api.group.by'], { name: code(discriminator) })}` : '';
    if (name) lines.push(margin + item(`${name}${by}:`));
    for (const row of fields) lines.push(rowMarkdown(row, name ? `${margin}  ` : margin, context));
  }
  return lines.join('\n');
}

export function treeMarkdown({ root }: Model<FieldTree>, context: TwinContext): string {
  const { summary, groups } = root;
  return share(context, root, () =>
    paragraphs([
      summary && `${context.labels['twin.type']}: ${headOf(summary, context)}`,
      summary && detailsOf(summary, context),
      groupsMarkdown(groups, '', context),
    ]),
  );
}
