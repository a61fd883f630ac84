import { remember } from '../../shared/memo.ts';
import type { Location } from '../diagnostics.ts';
import type { ReadFile } from '../sources/read.ts';

/** Moves the place of a description's key down to the line of its text that has a link to `url`. */
export function linkFinder(read: ReadFile): (key: Location, url: string | undefined) => Location {
  const files = new Map<string, string[]>();
  return (key, url) => {
    if (!url || !key.line) return key;
    const lines = remember(files, key.file, () => read(key.file).text?.split('\n') ?? []);
    const indent = lines[key.line - 1]?.search(/\S/) ?? 0;
    for (let line = key.line; line <= lines.length; line++) {
      const text = lines[line - 1] as string;
      if (line > key.line && text.trim() && text.search(/\S/) <= indent) break;
      if (['(', '<', '"', "'", ']: '].some((sign) => text.includes(sign + url))) return { file: key.file, line };
    }
    return key;
  };
}
