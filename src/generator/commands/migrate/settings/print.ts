import { posix } from 'node:path';
import { isOptions, type Options } from '../old/values.ts';

/** A value that the config imports. */
export class Imported {
  from: string;
  member: string;
  constructor(from: string, member: string) {
    this.from = from;
    this.member = member;
  }
}

const quote = (text: string): string =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|'/g, (all, sign) => (sign === '"' ? sign : sign ? all : "\\'"))}'`;

/** `site.config.ts`, as a person would have written it. */
export function printConfig(settings: Options): string {
  const imports = new Map<string, string>();

  function nameOf({ from, member }: Imported): string {
    const words = member === 'default' ? posix.basename(from.replace(/(?:\/index)?\.\w+$/, '')) : member;
    const plain = words.replace(/\W+(\w?)/g, (_, letter: string) => letter.toUpperCase());
    const name =
      /^(?:remark|rehype|redirects)/.test(plain) && !imports.has(plain) ? plain : `plugin${imports.size + 1}`;
    imports.set(name, `import ${member === 'default' ? name : `{ ${member} as ${name} }`} from ${quote(from)};\n`);
    return name;
  }

  function print(value: unknown, indent: string): string {
    if (value instanceof Imported) return nameOf(value);
    if (typeof value === 'string') return quote(value);
    if (value instanceof RegExp || typeof value !== 'object' || value === null) {
      return typeof value === 'function' ? 'undefined' : String(value);
    }
    const inner = `${indent}  `;
    const members = isOptions(value)
      ? Object.entries(value)
          .filter(([, member]) => member !== undefined && typeof member !== 'function')
          .map(([key, member]) => `${/^[A-Za-z_]\w*$/.test(key) ? key : quote(key)}: ${print(member, inner)}`)
      : (value as unknown[]).map((member) => print(member, inner));
    const [open, close, space] = isOptions(value) ? ['{', '}', members.length > 0 ? ' ' : ''] : ['[', ']', ''];
    const line = open + space + members.join(', ') + space + close;
    if (indent && line.length + indent.length < 100 && !line.includes('\n')) return line;
    return `${open}\n${members.map((member) => `${inner}${member},\n`).join('')}${indent}${close}`;
  }

  const body = print(settings, '');
  return `import { defineConfig } from 'gatefold';\n${[...imports.values()].join('')}\nexport default defineConfig(${body});\n`;
}
