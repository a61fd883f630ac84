// The contract between the generator and the theme: plain, finished data.
export type * from './model/api.ts';
export type * from './model/blog.ts';
export type * from './model/changelog.ts';
export type * from './model/chrome.ts';
export type * from './model/datasets.ts';
export type * from './model/page.ts';
export type * from './model/prose.ts';
export type * from './model/react-page.ts';
