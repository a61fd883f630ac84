import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gatefold, listFiles } from './site.ts';

/** A PNG of 3 by 2 pixels. */
export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAMAAAACAQAAAAC1D1u3AAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAAAElFTkSuQmCC',
  'base64',
);

export const page = (frontMatter, body = 'Some text.') => `---\n${frontMatter}\n---\n\n${body}\n`;

/** A spec with one operation, whose response has the given schema. */
export const specWith = (schema, description = 'Gives the tracks.') => `openapi: 3.0.3
info: { title: Catalogue, version: '1' }
paths:
  /tracks:
    get:
      operationId: listTracks
      description: ${description}
      responses:
        '200':
          description: Found
          content:
            application/json:
              schema: ${schema}
`;

/** Every file of a folder with its bytes, for comparing two states. */
export function contentsOf(folder) {
  return Object.fromEntries(listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'latin1')]));
}

export async function diagnosticsOf(root, ...args) {
  return JSON.parse((await gatefold(['check', root, '--format', 'json', ...args])).stdout);
}

/** `severity code file:line` for each fault. */
export const summarise = (diagnostics) =>
  diagnostics.map(({ severity, code, file, line }) => `${severity} ${code} ${file}${line ? `:${line}` : ''}`);
