import { cpSync } from 'node:fs';
import { join } from 'node:path';
import SwaggerParser from '@apidevtools/swagger-parser';
import { beforeAll, describe, expect, test } from 'vitest';
import { mainOf } from '../support/html.ts';
import { buildFolder, makeSite, textOf } from '../support/site.ts';
import { expectedOperations } from './expected.ts';
import { corpus, specs } from './find.ts';

/** The text of each element of a page. Samples are left out: a name must be documented, not just used. */
function textsOf(html) {
  const documented = mainOf(html).replace(/<(pre|script)\b.*?<\/\1>|<wbr\/?>|<!--.*?-->/gs, '');
  return documented.split(/<[^>]*>/).map(textOf);
}

function missingFrom(texts, operation) {
  const { method, path, parameters, statuses, headers, fields, callbacks } = operation;
  const names = { method: [method], parameter: parameters, response: statuses, header: headers, field: fields };
  const missing = Object.entries(names).flatMap(([noun, list]) =>
    list.filter((name) => !texts.exact.has(name.toLowerCase().trim())).map((name) => `${noun} ${name}`),
  );
  if (!texts.joined.includes(path)) missing.push('its path');
  return [
    ...missing.map((what) => `${method} ${path}: ${what}`),
    ...callbacks.flatMap((one) => missingFrom(texts, one)),
  ];
}

/** Faults that a corpus spec has itself, and that Gatefold therefore reports. */
const isReported = (site, file) =>
  site.output.split('\n').some((line) => line.includes(file) && line.includes('[invalid-spec]'));

describe.each(specs.length > 0 ? ['single', 'pages'] : [])('in the %s layout', (layout) => {
  const settings = specs.map((file, index) => [`s${index}`, { file: `corpus/${file}`, route: `/s${index}`, layout }]);
  const root = makeSite({}, { onBrokenLinks: 'warn', specs: Object.fromEntries(settings) });
  let site: Awaited<ReturnType<typeof buildFolder>>;
  let files: string[];

  beforeAll(async () => {
    cpSync(corpus, join(root, 'corpus'), { recursive: true, dereference: true });
    site = await buildFolder(root, { args: ['--no-cache'] });
    expect(site.code, site.output).toBe(0);
    files = site.files();
  });

  describe.each(specs.map((file, index) => [file, `s${index}/`]))('%s', (file, folder) => {
    const own = (pattern) => files.filter((path) => path.startsWith(folder) && pattern.test(path));

    test('shows every operation, parameter, response and field', () => {
      const all = own(/\.html$/).flatMap((path) => textsOf(site.read(path)));
      const texts = { exact: new Set(all.map((text) => text.toLowerCase())), joined: all.join('') };
      expect(expectedOperations(join(corpus, file)).flatMap((operation) => missingFrom(texts, operation))).toEqual([]);
      expect(texts.joined).not.toMatch(/\[object Object\]|\$typedNumber/);
    });

    if (layout !== 'single') return;
    test('is offered as one valid file', async () => {
      const download = JSON.parse(site.read(own(/\/openapi\.json$/)[0]));
      const options = { resolve: { external: false } };
      expect(JSON.stringify(download).match(/"\$ref":"[^#][^"]*"/g)).toBeNull();
      // swagger-parser knows no OpenAPI 3.2, but still follows its references.
      if (download.openapi.startsWith('3.2') || isReported(site, file)) {
        await SwaggerParser.dereference({ paths: {}, ...download, openapi: '3.1.0' }, options);
      } else await SwaggerParser.validate({ paths: {}, ...download }, options);
    });
  });
});
