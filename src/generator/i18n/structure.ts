import type { Code } from 'mdast';
import type { TokenStream } from 'prismjs';
import { prismFor } from '../markdown/code/prism.ts';
import { nodesIn, type TypedTree } from '../markdown/typed-tree.ts';
import { unknownVariables } from '../variables.ts';
import { firstDifference } from './units/pieces.ts';

/** Something that a translation must keep, and the offset at which it stands. */
type Part = [text: string, offset: number];

type Structure = Record<'heading' | 'link' | 'variable' | 'directive' | 'code', Part[]>;

export interface Difference {
  /** As the end of a sentence: `lacks the link "./a.md"`. */
  problem: string;
  /** In the translation, where it has something that the original does not. */
  line?: number;
}

function withoutComments({ lang, value }: Code): string {
  const { prism, id = '' } = prismFor(lang?.toLowerCase() ?? '') ?? {};
  const flatten = (stream: TokenStream): string => {
    if (typeof stream === 'string') return stream;
    if (Array.isArray(stream)) return stream.map(flatten).join('');
    return stream.type.includes('comment') ? '' : flatten(stream.content);
  };
  const grammar = prism?.languages[id];
  return grammar && value.length < 20_000 ? flatten(prism.tokenize(value, grammar)) : value;
}

/** Attributes that hold words for the reader. */
const wordAttributes = /\s*(?<![\w-])(?:label|title|alt|summary|description)=(?:"[^"]*"|'[^']*'|[^\s}]+)/g;

function structureOf(typed: TypedTree): Structure {
  const found: Structure = { heading: [], link: [], variable: [], directive: [], code: [] };
  const inline = new Map<string, number>();
  for (const node of nodesIn(typed.tree)) {
    const { start } = typed.spanOf(node);
    if (node.type === 'heading') found.heading.push([`of level ${node.depth}`, start]);
    // A fragment may be that of a translated heading, and the link check covers it.
    else if ('url' in node && !node.url.startsWith('gatefold:'))
      found.link.push([node.url.replace(/#.*/, '') || '#', start]);
    else if (node.type === 'inlineCode') inline.set(`\`${node.value}\``, start);
    // A diagram's labels are words for the reader.
    else if (node.type === 'code' && node.lang !== 'mermaid') {
      for (const line of withoutComments(node).split('\n')) if (line.trim()) found.code.push([line.trim(), start]);
    }
  }
  // A language may need to name a field or the product more or less often than the original does.
  found.code.push(...inline);
  for (const name of new Set(unknownVariables(typed.text, {})))
    found.variable.push([`{{${name}}}`, typed.text.indexOf(name)]);
  for (const token of typed.tokens) {
    const typedText = typed.text.slice(token.start, token.end).replace(wordAttributes, '');
    if (token.kind === 'container')
      found.directive.push([
        `:::${token.name}${/\baudience=[^}]*/.exec(typedText)?.[0].replace(/^/, ' ') ?? ''}`,
        token.start,
      ]);
    else if (token.kind === 'leaf') found.directive.push([typedText.trim(), token.start]);
    else if (token.kind === 'tag' && !token.tag.closing) found.directive.push([`<${token.tag.name}>`, token.start]);
  }
  return found;
}

/** For each kind of thing that is not words, the first way in which a translation differs from its original. */
export function differencesOf(original: TypedTree, translation: TypedTree): Difference[] {
  const [wanted, given] = [structureOf(original), structureOf(translation)];
  return (Object.keys(wanted) as (keyof Structure)[]).flatMap((kind): Difference[] => {
    const texts = (parts: Part[]): string[] => parts.map(([text]) => text);
    const { lacks, adds } = firstDifference(texts(wanted[kind]), texts(given[kind])) ?? {};
    const named = (text: string): string => (kind === 'heading' ? `a heading ${text}` : `the ${kind} "${text}"`);
    const offset = given[kind].findLast(([text]) => text === adds)?.[1];
    const line = offset === undefined ? undefined : translation.lineAt(offset);
    if (adds !== undefined)
      return [
        {
          line,
          problem: `has ${named(adds)}, ${lacks === undefined ? 'which its original does not' : `where its original has ${named(lacks)}`}`,
        },
      ];
    return lacks === undefined ? [] : [{ problem: `lacks ${named(lacks)}` }];
  });
}
