import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Files whose names change with their content or the code, and that nobody links to. */
const generated = /(^|\/)assets\/(?!files\/)|(^|\/)search-index\/|^\.gatefold/;

/** Each file that a link can name, with the anchors in the main part of each page. */
export function addressesOf(folder, files) {
  const anchorsOf = (file) => {
    const main = /<main.*<\/main>/s.exec(readFileSync(join(folder, file), 'utf8'))?.[0] ?? '';
    const ids = Array.from(main.matchAll(/<(\w+)[^>]* id="([^"]+)"[^>]*>/g));
    return ids.filter(([tag]) => !/ role="tab/.test(tag)).map((match) => match[2]);
  };
  return Object.fromEntries(
    files.filter((file) => !generated.test(file)).map((file) => [file, file.endsWith('.html') ? anchorsOf(file) : []]),
  );
}
