import { basename, dirname, join } from 'node:path';
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Refusal } from '../../gate/names.ts';
import { readText } from '../../sources/text.ts';
import { decode, routeKey } from '../../urls.ts';
import type { OldUrl } from './old-build.ts';

const elementsIn = (parent: XmlElement): XmlElement[] => parent.children.filter((node) => node instanceof XmlElement);

/** The URLs of a sitemap. The parts of an index are read from beside it, and nothing is fetched. */
export function readOldSitemap(file: string, isPart = false): OldUrl[] | Refusal {
  const { text, ...refusal } = readText(basename(file), file);
  const remedy = 'Name the folder of an earlier build, or its sitemap.xml.';
  if (text === undefined) {
    return { problem: (refusal as Refusal).problem, remedy: isPart ? 'Save it beside the sitemap index.' : remedy };
  }
  let root: XmlElement | null;
  try {
    root = parseXml(text.trimStart()).root;
  } catch (cause) {
    if (!(cause instanceof XmlError || cause instanceof RangeError)) throw cause;
    return { problem: `"${basename(file)}" is not valid XML.`, remedy };
  }
  const isIndex = root?.name === 'sitemapindex' && !isPart;
  if (!root || (root.name !== 'urlset' && !isIndex)) return { problem: `"${basename(file)}" is no sitemap.`, remedy };
  const locations = elementsIn(root).flatMap((entry) =>
    elementsIn(entry).flatMap((child) => (child.name === 'loc' ? child.text.trim() : [])),
  );
  const wrong = locations.find((location) => !URL.canParse(location));
  if (wrong !== undefined) return { problem: `"${wrong}" is not a whole URL.`, remedy: 'Correct it, or remove it.' };
  const paths = locations.map((location) => decode(new URL(location).pathname));
  if (!isIndex) return paths.map((path) => ({ path: routeKey(path), anchors: [], file }));
  const parts = paths.map((path) => readOldSitemap(join(dirname(file), basename(path)), true));
  return parts.find((part) => !Array.isArray(part)) ?? (parts.flat() as OldUrl[]);
}
