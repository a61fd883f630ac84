import type { ApiLink, Fact, FieldTree } from '../../../theme/model.ts';
import { en } from '../../../theme/strings/en.ts';
import { fillTwin } from '../../markdown/fill-twin.ts';
import { code, item, link, literal, paragraphs } from '../../markdown/write.ts';
import { parsedText } from '../model/description.ts';
import { badgeText } from '../model/lifetime.ts';
import type { Summary } from '../model/summary.ts';
import type { Description, Group, Model, Row } from '../model/types.ts';
import { cached } from '../spec.ts';
import { type LinkContext, share, urlOf } from '../view/context.ts';

const factNames: Partial<Record<Fact['label'], string>> = {
  const: 'always',
  closed: 'no other fields',
  open: 'other fields allowed',
  closedList: 'no other items',
  dependentRequired: 'required with',
  partHeaders: 'part headers',
  notFound: 'not found in the sandbox',
  selector: 'discriminator value',
  fallback: 'the default variant',
  extension: '',
};

const groupNames = { fields: '', oneOf: 'One of', anyOf: 'Any of', conditions: '' };

export function linkMarkdown({ label, url }: Model<ApiLink>, context: LinkContext): string {
  return link(label, urlOf(url, context));
}

const twinOf = cached((spec, { text, levels }: Description) => parsedText(spec, text).twin(levels));

export function textMarkdown(
  description: Description | undefined,
  context: LinkContext,
  embeds: string[] = [],
): string {
  if (!description) return '';
  return fillTwin(twinOf(context.spec, description), {
    url: (index) => urlOf(description.links[index], context),
    embed: (index) => embeds[index] ?? '',
    // Like the twin's other labels, these are in English.
    string: (key) => en[key as keyof typeof en],
  });
}

export function factMarkdown({ label, subject, values, each }: Fact): string {
  const name = [each && 'each item', factNames[label] ?? label, subject && literal(subject)].filter(Boolean).join(' ');
  return values.length > 0 ? `${name}: ${values.map(code).join(', ')}` : name;
}

const choiceMarkdown = ({ value, deprecated }: { value: string; deprecated?: boolean }): string =>
  code(value) + (deprecated ? ' (deprecated)' : '');

const headOf = cached((_spec, { type, flags, badges, facts, choices }: Summary): string => {
  const values = choices?.some((choice) => choice.description) ? undefined : choices;
  return [
    code(type.map((part) => (typeof part === 'string' ? part : part.label)).join('')),
    ...flags,
    ...badges.map((badge) => literal(badgeText(badge))),
    ...facts.map(factMarkdown),
    ...(values ? [`one of: ${values.map((choice) => choiceMarkdown(choice)).join(', ')}`] : []),
  ].join('; ');
});

function detailsOf({ title, descriptions, choices, allChoices, docs }: Summary, context: LinkContext): string {
  if (!title && !choices && !docs && descriptions.length === 0) return '';
  const described = choices?.some((choice) => choice.description) ? choices : [];
  return paragraphs([
    descriptions.length === 0 && title && literal(title),
    ...descriptions.map((text) => textMarkdown(text, context)),
    described.map((choice) => item(choiceMarkdown(choice), textMarkdown(choice.description, context))).join('\n'),
    allChoices && `These are the first of the ${allChoices.count} values of ${linkMarkdown(allChoices, context)}.`,
    docs && linkMarkdown(docs, context),
  ]);
}

/** Each row is indented once, however deep it is. */
const indented = (margin: string, text: string): string =>
  margin + (margin && text.includes('\n') ? text.replace(/\n(?=.)/g, `\n${margin}`) : text);

function rowMarkdown(row: Row, margin: string, context: LinkContext): string {
  const { role, name, required, datasets, summary, groups, more } = row;
  const label =
    role === 'field' ? code(name) : [role === 'key' ? 'any key' : role, name && code(name)].join(' ').trim();
  let notes = headOf(context.spec, summary) + (required ? '; required' : '');
  for (const dataset of datasets) notes += `; dataset: ${literal(dataset)}`;
  let text = detailsOf(summary, context);
  const onward = more.map((each) => linkMarkdown(each, context)).join(', ');
  if (onward) text += `${text.includes('\n') ? '\n\n' : text && ' '}Fields: see ${onward}.`;
  const own = indented(margin, item(`${label} (${notes})`, text));
  return groups.length > 0 ? `${own}\n${groupsMarkdown(groups, `${margin}  `, context)}` : own;
}

function groupsMarkdown(groups: Group[], margin: string, context: LinkContext): string {
  const lines: string[] = [];
  for (const { kind, discriminator, fields } of groups) {
    const name = groupNames[kind];
    if (name) lines.push(margin + item(`${name}${discriminator ? `, by ${code(discriminator)}` : ''}:`));
    for (const row of fields) lines.push(rowMarkdown(row, name ? `${margin}  ` : margin, context));
  }
  return lines.join('\n');
}

export function treeMarkdown({ root }: Model<FieldTree>, context: LinkContext): string {
  const { summary, groups } = root;
  return share(context, root, () =>
    paragraphs([
      summary && `Type: ${headOf(context.spec, summary)}`,
      summary && detailsOf(summary, context),
      groupsMarkdown(groups, '', context),
    ]),
  );
}
