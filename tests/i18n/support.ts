import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseDocument } from 'yaml';
import { gatefold, makeSite, writeFiles } from '../support/site.ts';

/** A site in English and Japanese, with what a translator does to it. */
export function translatedSite(files, config = {}) {
  const root = makeSite(files, { locales: ['en', 'ja'], ...config });
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const write = (file, text) => writeFiles(root, { [file]: text });
  return {
    root,
    read,
    write,
    edit: (file, from, to) => write(file, read(file).replace(from, to)),
    run: (command, ...args) => gatefold(['i18n', command, root, ...args]),
    entries: (id) => parse(read(`locales/ja/specs/${id}.yaml`)),
    /** Fills each empty entry with its source in corner brackets. */
    translateAll(...ids) {
      for (const id of ids) {
        const document = parseDocument(read(`locales/ja/specs/${id}.yaml`));
        for (const { value } of document.contents.items) {
          if (!value.get('translation')) value.set('translation', `「${value.get('source')}」`);
        }
        write(`locales/ja/specs/${id}.yaml`, `${document}`);
      }
      const { labels } = JSON.parse(read('locales/ja/ui.json'));
      for (const source of Object.keys(labels)) labels[source] ||= `「${source}」`;
      write('locales/ja/ui.json', JSON.stringify({ labels }));
    },
  };
}
