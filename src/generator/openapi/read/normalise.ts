import { entriesOf, isObject, objectFrom, type Value } from '../../../shared/openapi.ts';
import { suggest } from '../../nearest.ts';
import { type Context, warn } from './context.ts';
import { essentials, type Kind } from './grammar.ts';
import { inside, type Place } from './place.ts';
import { mappingPointer, nameSchemes } from './reference.ts';
import { finishSchema } from './schema.ts';
import type { SpecNode } from './walk.ts';

type Finisher = (context: Context, node: SpecNode, place: Place) => SpecNode | undefined;

/** Fills in a field that OpenAPI requires, and says so. */
function demand(context: Context, node: SpecNode, place: Place, key: string, value: Value): SpecNode {
  if (key in node) return node;
  warn(context, 'spec-flaw', place, `"${place.key ?? place.file}" has no "${key}".`, `Add "${key}".`);
  return Object.assign(node, { [key]: value });
}

const locations = ['path', 'query', 'header', 'cookie', 'querystring'];

const schemeTypes = ['apiKey', 'http', 'oauth2', 'openIdConnect', 'mutualTLS'];

/** The one of `names` that a value is, but for its letter case, width and spaces. */
function meantName(typed: Value | undefined, names: string[]): string | undefined {
  const plain = `${typed}`.normalize('NFKC').trim().toLowerCase();
  return names.find((name) => name.toLowerCase() === plain);
}

const finishers: Partial<Record<Kind, Finisher>> = {
  schema: finishSchema,
  operation: nameSchemes,
  /** `schema` is of a whole stream and `itemSchema` of each item, so together they are one list. */
  mediaType(_context, node) {
    const { schema, itemSchema: items } = node;
    if (!isObject(schema) || !items) return node;
    const whole = schema.type === 'string' ? [] : [schema];
    return Object.assign(node, { schema: { allOf: [...whole, { type: 'array', items }] } });
  },
  info(context, node, place) {
    // Several generators write an empty title unless they are given one.
    if (node.title === '') node.title = 'API';
    return demand(context, demand(context, node, place, 'title', 'API'), place, 'version', '');
  },
  requestBody: (context, node, place) => demand(context, node, place, 'content', {}),
  flow: (context, node, place) => demand(context, node, place, 'scopes', {}),
  serverVariable: (context, node, place) => demand(context, node, place, 'default', [node.enum].flat()[0] ?? ''),
  response(context, node, place) {
    const optional = `${context.root.value.openapi}`.startsWith('3.2');
    return optional ? node : demand(context, node, place, 'description', '');
  },
  parameter(context, node, place) {
    const known = context.swagger ? [...locations, 'body', 'formData'] : locations;
    const location = meantName(node.in, known);
    if (location !== node.in) {
      const message = `A parameter cannot be in "${node.in}"${location ? '' : ', so it is left out'}.`;
      const remedy = suggest(
        `${node.in}`,
        known,
        'Use path, query, header or cookie, or describe it in "requestBody".',
      );
      warn(context, 'spec-flaw', inside(place, 'in'), message, remedy);
    }
    if (location === 'path' && node.required !== true) {
      const message = `The path parameter "${node.name}" is not marked as required.`;
      warn(context, 'spec-flaw', place, message, 'Add "required: true".');
      node.required = true;
    }
    return location ? Object.assign(node, { in: location }) : undefined;
  },
  securityScheme(context, node, place) {
    const mend = (key: string, meant: string | undefined, more = ''): void => {
      if (meant === undefined || meant === node[key]) return;
      const message = `A security scheme cannot have "${key}: ${node[key]}". It is read as "${meant}".`;
      warn(context, 'spec-flaw', inside(place, key), message, `Write "${key}: ${meant}"${more}.`);
      node[key] = meant;
    };
    const scheme = context.swagger ? undefined : meantName(node.type, ['basic', 'bearer']);
    if (scheme) node.scheme ??= scheme;
    if (scheme) mend('type', 'http', ` and "scheme: ${scheme}"`);
    else mend('type', meantName(node.type, [...schemeTypes, 'basic']));
    mend('in', meantName(node.in, locations));
    return node;
  },

  discriminator(context, node, place) {
    const pointer = (typed: Value, ...keys: string[]): string | undefined =>
      mappingPointer(context, `${typed}`, inside(place, ...keys));
    if (isObject(node.mapping)) {
      node.mapping = objectFrom(
        entriesOf<Value>(node.mapping).flatMap(([value, typed]): [string, string][] => {
          const target = pointer(typed, 'mapping', value);
          return target ? [[value, target]] : [];
        }),
      );
    }
    const fallback = node.defaultMapping && pointer(node.defaultMapping, 'defaultMapping');
    if (fallback) node.defaultMapping = fallback;
    else delete node.defaultMapping;
    return node;
  },
};

/** Gives a copied object the guarantees of `OpenApiDocument`, or drops it with a warning. */
export function finishNode(context: Context, node: SpecNode, kind: Kind, place: Place): SpecNode | undefined {
  const lacking = essentials[kind]?.find((key) => !(key in node));
  if (lacking) {
    const name = kind.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`);
    return warn(
      context,
      'spec-flaw',
      place,
      `This ${name} has no "${lacking}", so it is left out.`,
      `Add "${lacking}".`,
    );
  }
  const finish = finishers[kind];
  return finish ? finish(context, node, place) : node;
}
