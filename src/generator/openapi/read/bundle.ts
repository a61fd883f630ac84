import { addTo } from '../../../shared/groups.ts';
import { entriesOf, isObject, type OpenApiDocument, objectFrom, type Value, valueAt } from '../../../shared/openapi.ts';
import { hasErrors } from '../../diagnostics.ts';
import { readAutoRest } from './autorest.ts';
import { declareComponents, typedNameOf } from './components.ts';
import { type Context, fail, warn } from './context.ts';
import { copy, copyFields } from './copy.ts';
import { nameSchemes } from './reference.ts';
import { upgradeSwagger } from './swagger.ts';
import type { SpecNode } from './walk.ts';

/** Gathers the root document and all that it refers to into one document of the given OpenAPI version. */
export function bundle(context: Context, openapi: string): OpenApiDocument {
  declareComponents(context);
  const document = copyFields(context, context.root.value, 'document', context.root.place);
  nameSchemes(context, document);
  readAutoRest(document, context.swagger);
  if (context.swagger) upgradeSwagger(context, document);
  if (!document.info) {
    warn(
      context,
      'spec-flaw',
      context.root.place,
      'The spec has no "info".',
      'Add "info", with a title and a version.',
    );
  }
  addHoisted(context, document);
  for (const { pointer, section, name, place } of hasErrors(context.diagnostics) ? [] : context.components.values()) {
    if (!pointer || valueAt(document, ['components', section, name])) continue;
    fail(
      context,
      'broken-ref',
      place,
      `"${name}" is referred to, but it is not valid.`,
      'Mend it: its warning says how.',
    );
  }
  if (!document.paths && !document.webhooks && !document.components) document.paths = {};
  const { openapi: _typed, $self: _self, ...rest } = document;
  return { openapi, info: { title: 'API', version: '' }, ...rest };
}

function addHoisted(context: Context, document: SpecNode): void {
  const added = new Map<string, [string, Value][]>();
  // The list grows while it is read, so a long chain of files needs no deep stack.
  for (const component of context.hoisted) {
    const { value, kind, place, section, name } = component;
    context.scope = component.scope ?? new Map();
    const copied = copy(context, value, kind, place) ?? (kind === 'schema' ? {} : undefined);
    if (!isObject(copied)) continue;
    // A component's name is ASCII, so a schema keeps any other as its title.
    const typed = typedNameOf(component);
    if (kind === 'schema' && /[^ -~]/.test(typed)) copied.title ??= typed;
    addTo(added, section, [name, copied]);
  }
  for (const [section, entries] of added) {
    document.components ??= {};
    const components = document.components as Record<string, SpecNode>;
    components[section] = objectFrom([...entriesOf(components[section]), ...entries]);
  }
}
