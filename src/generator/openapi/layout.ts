import { type OperationEntry, type RequestBody, resolveRef } from '../../shared/openapi.ts';
import { countRows } from '../../shared/schema/index.ts';
import type { ApiSpec } from './spec.ts';

/** Past any of these, one page would be slow to load. A change to how they are counted moves a site's URLs. */
const singlePage = { operations: 60, schemas: 150, size: 4000, rows: 2000 };

/** The rows that one body may unfold before it links to named schemas. A large spec repeats them on many pages. */
export const bodyBudgets = { single: 120, pages: 70 };

const data = /^(?:examples?|default|const|enum)$|^x-/;
const named = /^(?:properties|patternProperties|schemas|responses|\$defs|headers|parameters)$/;

/** How many maps and lists a value has, outside its examples and extensions. */
function sizeOf(value: unknown, isMap = false): number {
  if (typeof value !== 'object' || value === null) return 0;
  const inside = ([key, member]: [string, unknown]): number =>
    isMap ? sizeOf(member) : data.test(key) ? 0 : sizeOf(member, named.test(key));
  return Object.entries(value).reduce((sum, entry) => sum + inside(entry), 1);
}

/** About how many rows an operation shows in `single`, where a shared schema is repeated at each use. */
function rowsShown({ document, definitions }: ApiSpec, { operation, parameters }: OperationEntry): number {
  let rows = parameters.length;
  for (const body of [operation.requestBody, ...Object.values(operation.responses ?? {})]) {
    const media = Object.values(resolveRef<Partial<RequestBody> | undefined>(document, body)?.content ?? {});
    for (const merged of new Set(media.map(({ schema = {} }) => definitions.merge(schema))))
      rows += countRows(merged, bodyBudgets.single);
  }
  return rows;
}

export interface Layout {
  layout: 'single' | 'pages';
  /** Whether the document is small, whichever layout it has. */
  isSmall: boolean;
}

export function chooseLayout(spec: ApiSpec, entries: OperationEntry[], schemas: number): Layout {
  const isSmall =
    entries.length <= singlePage.operations &&
    schemas <= singlePage.schemas &&
    sizeOf(spec.document) <= singlePage.size;
  const isShort = (): boolean => entries.reduce((rows, entry) => rows + rowsShown(spec, entry), 0) <= singlePage.rows;
  const { layout, urls, route } = spec.settings;
  // A spec with no route has no pages: a guide shows it whole, or not at all.
  if (route === undefined) return { layout: 'single', isSmall };
  return { layout: layout ?? (!urls && isSmall && isShort() ? 'single' : 'pages'), isSmall };
}
