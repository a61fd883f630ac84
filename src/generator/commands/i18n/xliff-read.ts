import { parseXml, XmlElement, XmlError, type XmlNode, XmlText } from '@rgrove/parse-xml';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { findLineStarts, lastAtOrBefore } from '../../offsets.ts';

/** A unit as it comes back. */
export interface Returned {
  id: string;
  line: number;
  /** The `target-language` of its file. */
  language?: string;
  state?: string;
  /** Each gives its text. `codes` are the source's placeholders, for tools that keep only their numbers. */
  source(codes: string[]): string;
  target(codes: string[]): string;
}

const nameOf = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

const childrenOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

function flatten(node: XmlNode | undefined, codes: string[]): string {
  if (node instanceof XmlText) return node.text;
  if (!(node instanceof XmlElement)) return '';
  const text = node.children.map((child) => flatten(child, codes)).join('');
  const isPlaceholder = /^(ph|x|bx|ex|bpt|ept|it)$/.test(nameOf(node)) && !codes.includes(text);
  return (isPlaceholder && codes[Number(node.attributes.id) - 1]) || text;
}

/** Reads XLIFF 1.1 or 1.2 however a tool has grouped, segmented or prefixed it. No entity or schema is fetched. */
export function readXliff(file: string, text: string): { units: Returned[]; diagnostics: Diagnostic[] } {
  const refuse = (line: number, message: string): ReturnType<typeof readXliff> => ({
    units: [],
    diagnostics: [error('invalid-xliff', { file, line }, message, 'Save it from the translation tool as XLIFF 1.2.')],
  });
  let root: XmlElement | null;
  try {
    root = parseXml(text, { includeOffsets: true }).root;
  } catch (cause) {
    if (cause instanceof XmlError)
      return refuse(cause.line, `This is not valid XML: ${cause.message.split(' (line')[0]}.`);
    if (cause instanceof RangeError) return refuse(1, 'Its elements are nested too deeply.');
    throw cause;
  }
  if (!root || nameOf(root) !== 'xliff') return refuse(1, 'This is not an XLIFF file.');
  if (root.attributes.version?.startsWith('2')) return refuse(1, `This is XLIFF ${root.attributes.version}.`);

  const lineStarts = findLineStarts(text);
  const unitsIn = (element: XmlElement, language?: string): Returned[] => {
    // A file that has been a PO file keeps that file's header as a unit.
    if (element.attributes.restype === 'x-gettext-domain-header') return [];
    if (nameOf(element) !== 'trans-unit') {
      return childrenOf(element).flatMap((child) => unitsIn(child, element.attributes['target-language'] ?? language));
    }
    const [source, target] = ['source', 'target'].map((name) =>
      childrenOf(element).find((one) => nameOf(one) === name),
    );
    return [
      {
        id: element.attributes.id ?? '',
        line: lastAtOrBefore(lineStarts, element.start) + 1,
        language: language ?? target?.attributes['xml:lang'],
        state: target?.attributes.state,
        source: (codes) => flatten(source, codes).trim(),
        target: (codes) => flatten(target, codes).trim().normalize(),
      },
    ];
  };
  return { units: unitsIn(root), diagnostics: [] };
}
