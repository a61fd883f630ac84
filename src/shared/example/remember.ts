import type { OpenApiDocument } from '../openapi.ts';

/** Works out each part of a document once. Large specs share a few parameters and responses among all operations. */
export function remembered<Part extends object, Result>(
  work: (document: OpenApiDocument, part: Part) => Result,
): (document: OpenApiDocument, part: Part) => Result {
  const documents = new WeakMap<OpenApiDocument, WeakMap<Part, Result>>();
  return (document, part) => {
    let results = documents.get(document);
    if (!results) {
      results = new WeakMap();
      documents.set(document, results);
    }
    const known = results.get(part);
    if (known !== undefined) return known;
    const result = work(document, part);
    results.set(part, result);
    return result;
  };
}
