import { perObject } from '../../shared/memo.ts';
import type { FieldTree, OperationView, SchemaSummary, SectionView } from '../../theme/model.ts';
import type { SearchSection } from '../content.ts';
import type { Draft } from './draft/later.ts';
import { operationSection } from './draft/sections.ts';
import { rowsIn } from './draft/tree.ts';
import type { ApiSpec } from './spec.ts';

const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

const textOf = perObject(({ descriptions, choices = [] }: Draft<SchemaSummary>): string =>
  words(
    ...descriptions.map((text) => text.plain()),
    choices.map((choice) => words(choice.value, choice.description?.plain())).join(' '),
  ),
);

/** A tree's fields. Unless `all` is set, those of a named schema are left to its own section. */
export function fieldSections(
  { prefix, root }: Draft<FieldTree>,
  context: string,
  all: boolean,
  kind: SearchSection['kind'] = 'field',
): SearchSection[] {
  return rowsIn(root)
    .filter(({ field, shared }) => field.role === 'field' && (all || !shared))
    .map(({ field, parent }) => ({
      kind,
      anchor: prefix + field.path,
      title: field.name,
      context: kind === 'field' && parent?.names ? `${context} › ${parent.names}` : context,
      text: textOf(field.summary),
    }));
}

function parameterKeys({ parameters, responses }: Draft<OperationView>): object[] {
  return [
    ...parameters.flatMap(({ tree }) => rowsIn(tree.root).map((row) => row.field.summary)),
    ...responses.flatMap(({ headers }) => headers?.root ?? []),
  ];
}

const responseKey = ({ status, label, description }: Draft<OperationView>['responses'][0]): string =>
  words(status, label, description?.plain());

/** For each parameter, set of headers and error that operations share, the first that has it. */
const ownersOf = perObject((spec: ApiSpec) => {
  const owners = new Map<unknown, Draft<OperationView>>();
  for (const operation of spec.contents().operations.map(operationSection(spec)).reverse()) {
    for (const key of [...parameterKeys(operation), ...operation.responses.map(responseKey)])
      owners.set(key, operation);
  }
  return owners;
});

/** `owners` is absent for an embed, which has no other place to be found in. */
export function operationSections(
  operation: Draft<OperationView>,
  all: boolean,
  owners?: Map<unknown, unknown>,
): SearchSection[] {
  const { id, title, method, path, operationId, articles, parameters, body, responses, callbacks } = operation;
  const context = `${method} ${path}`;
  const owns = (key: unknown): boolean => (owners?.get(key) ?? operation) === operation;
  const fields = (media: { tree?: Draft<FieldTree> }[] = []): SearchSection[] =>
    media.flatMap(({ tree }) => (tree ? fieldSections(tree, context, all) : []));
  const text = words(...articles.map((article) => article.text.plain()), body?.description?.plain(), operationId);
  return [
    { kind: 'operation', anchor: id, title, context, text },
    ...parameters.flatMap(({ tree }) => {
      const owned = new Set(
        rowsIn(tree.root).flatMap(({ field }) => (owns(field.summary) ? tree.prefix + field.path : [])),
      );
      return fieldSections(tree, context, all, 'parameter').filter((section) => owned.has(section.anchor));
    }),
    ...fields(body?.media),
    ...responses.flatMap((response): SearchSection[] => {
      const { status, label, description, headers, examples } = response;
      const text = words(description?.plain(), examples.plain());
      const own = owns(responseKey(response));
      return [
        ...(own
          ? [{ kind: 'response' as const, anchor: response.id, title: words(status, label), context, text }]
          : []),
        ...(headers && owns(headers.root) ? fieldSections(headers, context, all, 'parameter') : []),
        ...(own || status.startsWith('2') ? fields(response.media) : []),
      ];
    }),
    ...callbacks.flatMap((callback) => operationSections(callback, all)),
  ];
}

export function schemaSections(id: string, name: string, tree: Draft<FieldTree>, all: boolean): SearchSection[] {
  const text = tree.root.summary ? textOf(tree.root.summary) : '';
  return [{ kind: 'schema', anchor: id, title: name, text }, ...fieldSections(tree, name, all)];
}

export function searchSections(spec: ApiSpec, sections: Draft<SectionView>[]): SearchSection[] {
  return sections.flatMap((section): SearchSection[] => {
    if (section.type === 'operation') return operationSections(section, false, ownersOf(spec));
    if (section.type === 'definition') return schemaSections(section.id, section.name, section.tree, false);
    const text = section.article?.text.plain() ?? '';
    if (section.type === 'tag') return section.builtin ? [] : [{ anchor: section.id, title: section.label, text }];
    const schemes = (section.security?.schemes ?? []).map(({ id, name, description }) => ({
      anchor: id,
      title: name,
      text: description?.plain() ?? '',
    }));
    return [{ anchor: '', title: '', text: words(section.summary, section.notice?.plain(), text) }, ...schemes];
  });
}
