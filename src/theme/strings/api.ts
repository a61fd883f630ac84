import { defineStrings } from './define.ts';

export const apiStrings = defineStrings({ en: {}, ja: {}, ko: {} });
