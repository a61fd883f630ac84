import { remember } from '../../shared/memo.ts';
import { responsesOf } from '../../shared/openapi.ts';
import type { DefinitionView, FieldTree, OperationView, SectionView } from '../../theme/model.ts';
import type { SearchSection } from '../content.ts';
import { plainText } from './model/description.ts';
import type { Summary } from './model/summary.ts';
import { rowsIn } from './model/tree.ts';
import type { Model, Row } from './model/types.ts';
import { type ApiSpec, cached } from './spec.ts';

const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

const textOf = cached((spec, { descriptions, choices = [] }: Summary): string =>
  words(
    ...descriptions.map((text) => plainText(spec, text)),
    choices.map((choice) => words(choice.value, plainText(spec, choice.description))).join(' '),
  ),
);

/** A tree's fields. Unless `all` is set, those of a named schema are left to its own section. */
function fieldSections(
  spec: ApiSpec,
  { prefix, root }: { prefix: string; root: Pick<Model<FieldTree>['root'], 'groups'> },
  context: string,
  all: boolean,
  kind: SearchSection['kind'] = 'field',
): SearchSection[] {
  return rowsIn(root)
    .filter(({ role, declared }) => role === 'field' && (all || !declared))
    .map(({ path, name, names, summary }) => ({
      kind,
      anchor: prefix + path,
      title: name,
      context: kind === 'field' && names !== name ? `${context} › ${names.slice(0, -name.length - 1)}` : context,
      text: textOf(spec, summary),
    }));
}

/** By an operation's id, the parameters, responses and headers that an earlier one has too, and is found by. */
const repeatsOf = cached((spec) => {
  const seen = new Set<unknown>();
  const repeats = new Map<string, Set<string>>();
  for (const { id, entry } of spec.contents().operations) {
    const note = (part: unknown, name: string): void => {
      if (seen.has(part)) remember(repeats, id, () => new Set()).add(name);
      seen.add(part);
    };
    for (const parameter of entry.parameters) note(parameter, `${parameter.in} ${parameter.name}`);
    for (const [status, response] of responsesOf(spec.document, entry.operation)) {
      note(words(status, response['x-summary'] ?? response.summary, response.description), status);
      note(response.headers, `${status} headers`);
    }
  }
  return repeats;
});

/** An embed has no `repeats`, since it has no other place to be found in. */
export function operationSections(
  spec: ApiSpec,
  operation: Model<OperationView>,
  all: boolean,
  repeats = new Set<string>(),
): SearchSection[] {
  const { id, title, method, path, operationId, articles, parameters, body, responses, callbacks } = operation;
  const context = `${method} ${path}`;
  const fields = (media: { tree?: Model<FieldTree> }[] = []): SearchSection[] =>
    media.flatMap(({ tree }) => (tree ? fieldSections(spec, tree, context, all) : []));
  const texts = [...articles.map((article) => article.text), body?.description].map((each) => plainText(spec, each));
  return [
    { kind: 'operation', anchor: id, title, context, text: words(...texts, operationId) },
    ...parameters.flatMap(({ place, tree: { prefix, root } }) => {
      const isOwn = (row: Row): boolean => !repeats.has(`${place} ${row.name}`);
      const groups = root.groups.map((group) => ({ ...group, fields: group.fields.filter(isOwn) }));
      return fieldSections(spec, { prefix, root: { groups } }, context, all, 'parameter');
    }),
    ...fields(body?.media),
    ...responses.flatMap(({ id: anchor, status, label, description, headers, media, examples }): SearchSection[] => {
      const text = words(plainText(spec, description), ...examples.map((example) => example.label));
      const isOwn = !repeats.has(status);
      return [
        ...(isOwn ? [{ kind: 'response' as const, anchor, title: words(status, label), context, text }] : []),
        ...(headers && !repeats.has(`${status} headers`)
          ? fieldSections(spec, headers, context, all, 'parameter')
          : []),
        ...(isOwn || status.startsWith('2') ? fields(media) : []),
      ];
    }),
    ...callbacks.flatMap((callback) => operationSections(spec, callback, all)),
  ];
}

export function schemaSections(
  spec: ApiSpec,
  { id, name, tree }: Pick<Model<DefinitionView>, 'id' | 'name' | 'tree'>,
  all = false,
): SearchSection[] {
  const text = tree.root.summary ? textOf(spec, tree.root.summary) : '';
  return [{ kind: 'schema', anchor: id, title: name, text }, ...fieldSections(spec, tree, name, all)];
}

export function searchSections(spec: ApiSpec, sections: Model<SectionView>[]): SearchSection[] {
  return sections.flatMap((section): SearchSection[] => {
    if (section.type === 'operation') return operationSections(spec, section, false, repeatsOf(spec).get(section.id));
    if (section.type === 'definition') return schemaSections(spec, section);
    const text = plainText(spec, section.article?.text);
    if (section.type === 'tag') return section.builtin ? [] : [{ anchor: section.id, title: section.label, text }];
    const schemes = (section.security?.schemes ?? []).map(({ id, name, description }) => ({
      anchor: id,
      title: name,
      text: plainText(spec, description),
    }));
    return [{ anchor: '', title: '', text: words(section.summary, plainText(spec, section.notice), text) }, ...schemes];
  });
}
