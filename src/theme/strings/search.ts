import { defineStrings } from './define.ts';

export const searchStrings = defineStrings({ en: {}, ja: {}, ko: {} });
