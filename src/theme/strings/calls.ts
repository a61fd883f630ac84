import { defineStrings } from './define.ts';

export const callsStrings = defineStrings({ en: {}, ja: {}, ko: {} });
