import type { OpenApiDocument } from '../openapi.ts';

/** Works out each part of a document once. Large specs share a few parameters and responses among all operations. */
export function remembered<Part extends object, Result>(
  work: (document: OpenApiDocument, part: Part) => Result,
): (document: OpenApiDocument, part: Part) => Result {
  const documents = new WeakMap<OpenApiDocument, WeakMap<Part, Result>>();
  return (document, part) => {
    const results = documents.get(document) ?? new WeakMap<Part, Result>();
    documents.set(document, results);
    if (!results.has(part)) results.set(part, work(document, part));
    return results.get(part) as Result;
  };
}
