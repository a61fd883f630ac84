import { perObject } from '../../../shared/memo.ts';
import type { ApiLink, Fact, FieldGroup, FieldTree, FieldView, SchemaSummary } from '../../../theme/model.ts';
import { type Draft, dependsOnPage, type Setting } from '../draft/later.ts';
import { treeReferences } from '../draft/survey.ts';
import { code, inline, link, paragraphs } from './text.ts';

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

export function linkMarkdown({ label, url }: Draft<ApiLink>, setting: Setting): string {
  return link(inline(label), url?.settle(setting));
}

export function factMarkdown({ label, subject, values, each }: Fact): string {
  const name = [each && 'each item', factNames[label] ?? label, subject && inline(subject)].filter(Boolean).join(' ');
  return values.length > 0 ? `${name}: ${values.map(code).join(', ')}` : name;
}

const headOf = perObject(({ type, flags, badges, facts, choices }: Draft<SchemaSummary>): string => {
  const values = choices?.some((choice) => choice.description) ? undefined : choices;
  return [
    code(type.map((part) => (typeof part === 'string' ? part : part.label)).join('')),
    ...flags,
    ...badges.map((badge) => inline(badge.name)),
    ...facts.map(factMarkdown),
    ...(values ? [`one of: ${values.map((choice) => code(choice.value)).join(', ')}`] : []),
  ].join('; ');
});

function textOf({ title, descriptions, choices, allChoices, docs }: Draft<SchemaSummary>, setting: Setting): string {
  if (!title && !choices && !docs && descriptions.length === 0) return '';
  const described = choices?.some((choice) => choice.description) ? choices : [];
  return paragraphs([
    descriptions.length === 0 && title && inline(title),
    ...descriptions.map((text) => text.markdown(setting)),
    described.map(({ value, description }) => item(code(value), description?.markdown(setting))).join('\n'),
    allChoices && `These are the first of the ${allChoices.count} values of ${linkMarkdown(allChoices, setting)}.`,
    docs && linkMarkdown(docs, setting),
  ]);
}

export function item(head: string, text: string | undefined, below = ''): string {
  const body = `${head}${text ? `:${text.startsWith('\n') ? '' : ' '}${text}` : ''}${below && `\n${below}`}`;
  return `- ${body.includes('\n') ? body.replace(/\n(?=.)/g, '\n  ') : body}`;
}

/** A list item at some depth, without what is nested in it. */
function itemAt(margin: string, head: string, text: string): string {
  const own = item(head, text);
  return margin && own.includes('\n') ? margin + own.replace(/\n(?=.)/g, `\n${margin}`) : margin + own;
}

function fieldMarkdown(field: Draft<FieldView>, margin: string, setting: Setting): string {
  const { role, name, required, datasets, summary, groups, more } = field;
  const label =
    role === 'field' ? code(name) : [role === 'key' ? 'any key' : role, name && code(name)].join(' ').trim();
  let notes = headOf(summary) + (required ? '; required' : '');
  for (const dataset of datasets) notes += `; dataset: ${inline(dataset)}`;
  let text = textOf(summary, setting);
  if (more.length > 0)
    text += `${text && ' '}Fields: see ${more.map((each) => linkMarkdown(each, setting)).join(', ')}.`;
  const own = itemAt(margin, `${label} (${notes})`, text.startsWith('- ') ? `\n${text}` : text);
  return groups.length > 0 ? `${own}\n${groupsMarkdown(groups, `${margin}  `, setting)}` : own;
}

function groupsMarkdown(groups: Draft<FieldGroup>[], margin: string, setting: Setting): string {
  const lines: string[] = [];
  for (const { kind, discriminator, fields } of groups) {
    const name = groupNames[kind];
    if (name) lines.push(itemAt(margin, `${name}${discriminator ? `, by ${code(discriminator)}` : ''}:`, ''));
    for (const field of fields) lines.push(fieldMarkdown(field, name ? `${margin}  ` : margin, setting));
  }
  return lines.join('\n');
}

export function treeMarkdown({ root }: Draft<FieldTree>, setting: Setting): string {
  const { summary, groups } = root;
  const text =
    setting.texts?.get(root) ??
    paragraphs([
      summary && `Type: ${headOf(summary)}`,
      summary && textOf(summary, setting),
      groupsMarkdown(groups, '', setting),
    ]);
  if (!treeReferences(root).some(dependsOnPage)) setting.texts?.set(root, text);
  return text;
}
