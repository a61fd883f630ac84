import { entriesOf, isObject, keysOf, type OpenApiDocument, textOfValue } from '../../../shared/openapi.ts';
import { escapeRegExp } from '../../regexp.ts';
import { type Context, fail } from './context.ts';
import { inside, type Place } from './place.ts';
import { nodesOf, walkDocument } from './walk.ts';

/** A path, or a name that is no plain word. */
const distinctive = /[_\d]|[a-z][A-Z]|^\/./;

/** How messages speak of this spec's hidden parts, and of their mark. */
export function wordsForHidden({ hasAudiences }: Context): { hidden: string; mark: string } {
  return hasAudiences
    ? { hidden: 'internal or for an audience', mark: '"x-internal" or "x-audience"' }
    : { hidden: 'internal', mark: '"x-internal"' };
}

function publicNames(document: OpenApiDocument): Set<string> {
  const names = new Set<string>();
  walkDocument(document, (node, kind) => {
    const maps = kind === 'components' ? nodesOf(node) : [node.properties, node.paths, node.webhooks, node.headers];
    const listed = [node.name, node.operationId, node.const, node.enum].flat().filter((name) => name !== undefined);
    for (const name of [...maps.filter(isObject).flatMap(keysOf), ...listed]) names.add(textOfValue(name));
  });
  return names;
}

/** Text cannot be filtered, so it is an error for it to spell the name of a removed part that no public part has. */
export function refuseMentions(context: Context, document: OpenApiDocument, removed: Set<string>): void {
  const { hidden, mark } = wordsForHidden(context);
  const shown = publicNames(document);
  const paths = [...shown].filter((name) => name.startsWith('/'));
  const gone = [...removed].filter(
    (name) => name.length > 1 && !shown.has(name) && !paths.some((path) => name[0] === '/' && path.includes(name)),
  );
  const anyOf = (names: string[]): string => `(${names.map(escapeRegExp).join('|') || '(?!)'})`;
  // The `/b` of `</b>` is no path.
  const inProse = new RegExp(
    `(?!(?<=<)/)(?:(?<!\\w)|(?=/))${anyOf(gone.filter((name) => distinctive.test(name)))}(?![\\w-])`,
  );
  // A plain word counts only in code, where it is an element, a key or a form's field.
  const inCode = new RegExp(`<${anyOf(gone)}[\\s/>]|"${anyOf(gone)}"\\s*:|(?:^|[?&'"\\s])${anyOf(gone)}=`);
  const search = (value: unknown, place: Place, key: string): void => {
    if (typeof value === 'object' && value !== null) {
      const own = context.places.get(value) ?? place;
      for (const [name, member] of entriesOf(value as Record<string, unknown>)) {
        search(member, context.memberPlaces.get(value)?.get(name) ?? inside(own, name), name);
      }
    }
    const text = typeof value === 'string' && key !== '$ref' ? value : '';
    const found = inProse.exec(`${key} ${text}`) ?? (key === 'description' ? null : inCode.exec(text));
    if (!found) return;
    const message = `This names "${found.slice(1).find(Boolean)}", which is ${hidden}, and would publish it.`;
    fail(context, 'internal-mention', place, message, `Take the name out of here, or mark this part ${mark} too.`);
  };
  if (gone.length > 0) search(document, context.root.place, '');
}
