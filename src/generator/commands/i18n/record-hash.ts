import { withKey } from '../../i18n/front-matter.ts';

/** A translated guide with its `source_hash` set. The quotes keep a hash of digits from being read as a number. */
export const withSourceHash = (text: string, hash: string): string => withKey(text, 'source_hash', `'${hash}'`);
