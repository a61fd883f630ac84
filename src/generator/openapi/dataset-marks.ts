import { isObject, keysOf, type Value } from '../../shared/openapi.ts';
import { type Described, datasetsOfField, fieldAt, type MergedSchema } from '../../shared/schema/index.ts';

const finalComma = /,$/;

/**
 * Wraps the members of a JSON example by dataset, so that a style sheet alone can trim it to valid JSON: each member
 * holds the comma and the line break before it. `html` is the highlighted `stringifyJson(value, 2)`.
 */
export function markExample(html: string, value: Value, schema: MergedSchema): string {
  const lines = html.split('\n');
  let next = 0;
  let marked = false;

  /** The lines of one value, with its key and the comma after it. `outer` is the datasets of the member around it. */
  function write(item: Value | undefined, described: Described | undefined, outer: string): string {
    const opening = lines[next++] ?? '';
    const keys = isObject(item) ? keysOf(item) : [];
    if (Array.isArray(item) && item.length > 0) {
      return [opening, ...item.map((element) => write(element, described, outer)), lines[next++]].join('\n');
    }
    if (!isObject(item) || keys.length === 0) return opening;
    const members = keys.map((key) => {
      const below = described && fieldAt(described, key);
      const datasets = below?.datasets.map(encodeURIComponent).join(' ') ?? '';
      return { datasets, html: write(item[key], below, datasets) };
    });
    const closing = lines[next++];
    // Members that all share their parent's datasets come and go with it.
    const follows = (member: { datasets: string; html: string }): boolean =>
      !member.datasets || (member.datasets === outer && !member.html.includes('<span class="member"'));
    if (members.every(follows)) {
      return [opening, ...members.map((member) => member.html), closing].join('\n');
    }
    marked = true;
    const wrapped = members.map((member, index) => {
      const attribute = member.datasets && ` data-dataset="${member.datasets}"`;
      const comma = index > 0 ? '<span class="comma">,</span>' : '';
      return `<span class="member"${attribute}>${comma}\n${member.html.replace(finalComma, '')}</span>`;
    });
    return `${opening}<span>${wrapped.join('')}</span>\n${closing}`;
  }

  const written = write(value, { schema, datasets: datasetsOfField(schema) ?? [] }, '');
  return marked && next === lines.length ? written : html;
}
