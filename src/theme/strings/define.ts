export interface StringTable<Key extends string> {
  en: Record<Key, string>;
  ja: Record<NoInfer<Key>, string>;
  ko: Record<NoInfer<Key>, string>;
}

/** One area's interface text. The type checker holds each language to the English keys. */
export function defineStrings<Key extends string>(table: StringTable<Key>): StringTable<Key> {
  return table;
}
