import { type OpenApiDocument, schemaNameOf } from '../../shared/openapi.ts';

export interface Scan {
  /** How many maps and lists the document has, outside its examples. */
  size: number;
  /** Schemas that are not components but that a `$ref` points at. */
  inner: string[];
  hasDatasets: boolean;
}

const data = new Set(['example', 'examples', 'default', 'const', 'enum', 'x-codeSamples']);
const named = new Set(['properties', 'patternProperties', 'schemas', 'responses', '$defs', 'headers', 'parameters']);

export function scanDocument(document: OpenApiDocument): Scan {
  let size = 0;
  let hasDatasets = false;
  const pointers = new Set<string>();
  const visit = (value: object, isMap: boolean, inSchema: boolean): void => {
    size++;
    for (const key of Object.keys(value)) {
      const member = (value as Record<string, unknown>)[key];
      hasDatasets ||= key === 'x-dataset';
      if (key === '$ref' && inSchema && typeof member === 'string') pointers.add(member);
      if (typeof member !== 'object' || member === null) continue;
      if (isMap) visit(member, false, inSchema);
      else if (!data.has(key) && !key.startsWith('x-')) {
        visit(member, named.has(key), inSchema || key === 'schema' || key === 'schemas' || key === 'itemSchema');
      }
    }
  };
  visit(document, false, false);
  return { size, hasDatasets, inner: [...pointers].filter((pointer) => schemaNameOf(pointer) === undefined) };
}

/** Where each text first occurs. It is made only to report something, so the model need not carry paths. */
export function indexTexts(document: OpenApiDocument): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  const path: string[] = [];
  const visit = (value: object): void => {
    for (const [key, member] of Object.entries(value)) {
      if (key === 'example') continue;
      path.push(key);
      if (typeof member === 'object' && member !== null) visit(member);
      else if (typeof member === 'string' && !paths.has(member)) paths.set(member, [...path]);
      path.pop();
    }
  };
  visit(document);
  return paths;
}
