import type { Code } from 'mdast';

export interface Fence {
  language: string;
  /** The words after the language. A bare word has the value "", and a brace range has the name "{}". */
  words: Map<string, string>;
}

const word = /\{([\d,\s-]+)\}|([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\{[^}]*\}|\S*)))?/g;

export function readFence({ lang, meta }: Pick<Code, 'lang' | 'meta'>): Fence {
  // In "js{1,3}" and "title=x" the first word is not just a language.
  const [, language = '', rest = ''] = /^([^{=]*(?=\{|$))?(.*)$/.exec(lang ?? '') ?? [];
  const words = new Map<string, string>();
  for (const [, range, name = '{}', double, single, bare] of rest || meta
    ? `${rest} ${meta ?? ''}`.matchAll(word)
    : []) {
    words.set(name, range ?? double ?? single ?? bare ?? '');
  }
  return { language: language.toLowerCase() || 'text', words };
}
