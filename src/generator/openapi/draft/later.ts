import type { Definition } from '../../../shared/schema/index.ts';
import type { CallView } from '../../../theme/model/calls.ts';
import type { ExampleView, FieldView, RichText } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import type { Reference } from '../../markdown/document.ts';
import type { Address } from '../addresses.ts';

/** The page that a draft is being finished for. */
export interface Setting {
  linker: Linker;
  url(address: Address): string;
  /** The ids of the named schemas that an embed shows itself. */
  local?: Map<Definition, string>;
  /** Finished responses, trees, summaries and menu entries, which the pages of one reference share. */
  kept?: WeakMap<object, unknown>;
  /** The same for the trees of its twins. */
  texts?: WeakMap<object, string>;
}

/** An author's link within the site may lead elsewhere from another page. */
export function dependsOnPage({ url }: Reference): boolean {
  return !/^https?:/.test(url);
}

/** A part of a view that is costly, or that depends on the site's URLs. */
export class Later<T> {
  constructor(
    readonly settle: (setting: Setting) => T,
    readonly references: Reference[] = [],
  ) {}
}

/** A part that the Markdown twin and search read too. */
export class Passage<T = RichText> extends Later<T> {
  constructor(
    settle: (setting: Setting) => T,
    readonly markdown: (setting: Setting) => string,
    readonly plain: () => string = () => '',
    references: Reference[] = [],
    /** Those that its author wrote. */
    readonly anchors: string[] = [],
  ) {
    super(settle, references);
  }
}

/** A view before its URLs, prose and examples are made. It is enough for the link check, search and the twin. */
export type Draft<T> = T extends RichText | CallView | ExampleView[]
  ? Passage<T>
  : T extends object
    ? { [Key in keyof T]: Key extends 'url' ? Later<string | undefined> : Draft<T[Key]> }
    : T;

export function settle<T>(draft: Draft<T>, setting: Setting): T {
  // Shared parts stay shared, so that the theme can render them once.
  const kept = setting.kept ?? new WeakMap<object, unknown>();
  let links = 0;
  const share = (part: object): unknown => {
    const known = kept.get(part);
    if (known) return known;
    const before = links;
    const view = finish(part);
    if (!setting.kept) kept.set(part, view);
    // Most parts are on one page only, so the first to ask leaves a mark and the second keeps the view.
    else if (links === before) kept.set(part, known === null ? view : null);
    return view;
  };
  // Rows are most of a reference, and V8 copies them faster in a function that sees nothing else.
  const finishRow = (row: Draft<FieldView>): unknown => ({
    ...row,
    summary: share(row.summary),
    groups: finish(row.groups),
    more: finish(row.more),
  });
  const finish = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Later) {
      if (value.references.some(dependsOnPage)) links++;
      return value.settle(setting);
    }
    if (Array.isArray(value)) return value.length === 0 ? value : value.map(finish);
    const view: Record<string, unknown> = { ...value };
    for (const key in view) {
      const member = view[key];
      if (typeof member !== 'object' || member === null) continue;
      if (key === 'entries' || key === 'runs' || key === 'responses') view[key] = (member as object[]).map(share);
      else if (key === 'fields') view[key] = (member as Draft<FieldView>[]).map(finishRow);
      else view[key] = key === 'summary' || key === 'root' ? share(member) : finish(member);
    }
    return view;
  };
  return finish(draft) as T;
}

export function urlOf(address: Address): Later<string> {
  return new Later((setting) => setting.url(address));
}
