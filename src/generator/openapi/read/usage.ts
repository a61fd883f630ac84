import { addTo } from '../../../shared/groups.ts';
import { isObject, type OpenApiDocument, pointerTo, schemaNameOf } from '../../../shared/openapi.ts';

/** Every component, by its pointer. */
export function componentsOf(document: OpenApiDocument): Map<string, unknown> {
  const sections = Object.entries(document.components ?? {}).filter(([section]) => !section.startsWith('x-'));
  return new Map(
    sections.flatMap(([section, members]) =>
      Object.entries(members ?? {}).map(([name, member]) => [pointerTo(['components', section, name]), member]),
    ),
  );
}

/** The pointers of the components that some values lead to, directly or through others. */
export function reachedFrom(document: OpenApiDocument, roots: unknown[]): Set<string> {
  return reachFinder(document)(roots);
}

/** The same, for many questions about a document that no longer changes. */
export function reachFinder(document: OpenApiDocument): (roots: unknown[]) => Set<string> {
  const components = componentsOf(document);
  const subtypes = subtypesOf(components);
  return (roots) => follow(components, subtypes, roots);
}

function follow(components: Map<string, unknown>, subtypes: Map<string, string[]>, roots: unknown[]): Set<string> {
  const reached = new Set<string>();
  const pending = [...roots];
  const reach = (pointer: unknown): void => {
    if (typeof pointer !== 'string' || reached.has(pointer) || !components.has(pointer)) return;
    reached.add(pointer);
    pending.push(components.get(pointer));
    for (const subtype of subtypes.get(pointer) ?? []) reach(subtype);
  };
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, member] of Object.entries(value)) {
      if (typeof member === 'string') reach(member);
      else pending.push(member);
      if (key !== 'security' || !Array.isArray(member)) continue;
      for (const name of member.flatMap((requirement) => Object.keys(requirement ?? {}))) {
        reach(pointerTo(['components', 'securitySchemes', name]));
      }
    }
  }
  return reached;
}

/** A schema with a discriminator is shown with those that extend it, though it does not point at them. */
function subtypesOf(components: Map<string, unknown>): Map<string, string[]> {
  const subtypes = new Map<string, string[]>();
  for (const [pointer, schema] of components) {
    if (!schemaNameOf(pointer) || !isObject(schema) || !Array.isArray(schema.allOf)) continue;
    for (const part of schema.allOf) {
      const parent = isObject(part) ? `${part.$ref}` : '';
      const base = components.get(parent);
      if (isObject(base) && base.discriminator) addTo(subtypes, parent, pointer);
    }
  }
  return subtypes;
}
