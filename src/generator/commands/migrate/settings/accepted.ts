import { configSchema } from '../../../config/schema.ts';
import { type Move, note } from '../move.ts';
import { isOptions, type Options } from '../old/values.ts';

/** Plain data, with no empty list or unset key. A function, such as a stand-in, is no setting. */
function tidy(value: unknown, key?: string): unknown {
  if (typeof value === 'function') return undefined;
  if (key?.endsWith('Plugins')) return (value as unknown[]).length > 0 ? value : undefined;
  if (Array.isArray(value)) {
    const items = value.map((item) => tidy(item)).filter((item) => item !== undefined);
    return items.length > 0 || key === 'items' ? items : undefined;
  }
  if (!isOptions(value)) return value;
  const entries = Object.entries(value).map(([name, member]) => [name, tidy(member, name)]);
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
}

/** Removes what is at `path`, or else the nearest thing above it that exists, and gives its path. */
function remove(settings: Options, path: PropertyKey[]): PropertyKey[] {
  const parent = path
    .slice(0, -1)
    .reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)?.[key], settings);
  const key = path.at(-1) as string;
  if (typeof parent !== 'object' || parent === null || !(key in parent)) return remove(settings, path.slice(0, -1));
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete (parent as Options)[key];
  return path;
}

/** The settings without those that Gatefold would refuse, each of which is reported. */
export function acceptedSettings(move: Move, given: Options): Options {
  const settings = tidy(given) as Options;
  for (;;) {
    const [issue] = configSchema.safeParse(settings).error?.issues ?? [];
    if (!issue) return settings;
    const path = remove(
      settings,
      issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path,
    );
    const message = `The setting "${path.join('.')}" is left out. Gatefold says: ${issue.message}.`;
    note(move, undefined, message, "Look for its counterpart in Gatefold's configuration.");
  }
}
