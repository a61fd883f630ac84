import { defineStrings } from './define.ts';

export const datasetsStrings = defineStrings({ en: {}, ja: {}, ko: {} });
