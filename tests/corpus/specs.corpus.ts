import { cpSync } from 'node:fs';
import { join } from 'node:path';
import SwaggerParser from '@apidevtools/swagger-parser';
import { beforeAll, describe, expect, test } from 'vitest';
import { mainOf } from '../support/html.ts';
import { buildFolder, makeSite, textOf } from '../support/site.ts';
import { expectedOperations } from './expected.ts';
import { corpus, specs } from './find.ts';

/** The text of each element, in lower case. Samples are left out: a name must be documented, not just used. */
function textsOf(html) {
  const documented = html.replace(/<(pre|script)\b.*?<\/\1>|<wbr\/?>|<!--.*?-->/gs, '');
  return new Set(documented.split(/<[^>]*>/).map((text) => textOf(text).toLowerCase()));
}

/** The texts of each operation's section, by its method and path. */
function sectionsOf(html) {
  const sections = new Map();
  for (const section of html.split(/<section [^>]*class="api-section operation"/).slice(1)) {
    const endpoint = textOf(/<p class="endpoint">(.*?<\/code>)/s.exec(section)[1]).toLowerCase();
    sections.set(endpoint, [...(sections.get(endpoint) ?? []), textsOf(section)]);
  }
  return sections;
}

/** A field may be on the page of its schema. All else must be in the operation's own section. */
function missingFrom(sections, everywhere, { method, path, parameters, statuses, headers, fields, callbacks }) {
  const name = `${method} ${path}`;
  const own = sections.get(name.toLowerCase());
  if (!own) return [name];
  const lacking = (noun, names, places) =>
    names
      .filter((one) => !places.some((texts) => texts.has(one.toLowerCase())))
      .map((one) => `${name}: ${noun} ${one}`);
  return [
    ...lacking('parameter', parameters, own),
    ...lacking('response', statuses, own),
    ...lacking('header', headers, own),
    ...lacking('field', fields, [everywhere]),
    ...callbacks.flatMap((callback) => missingFrom(sections, everywhere, callback)),
  ];
}

/** swagger-parser's draft of the 3.1 rules refuses a described server variable and a licence that only has a name. */
function withoutErrata(key, value) {
  if (key === 'license' && value?.name && !value.identifier) return { url: 'https://licence.example', ...value };
  if (key === 'variables') for (const variable of Object.values(value ?? {})) delete variable?.description;
  return value;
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

  test('each link that is reported as broken leads to nothing in the output', () => {
    const reported = Array.from(
      site.output.matchAll(/"(\/[^"#?]*)[^"]*".*\[(broken-link|foreign-links)\]/g),
      (match) => match[1],
    );
    expect(reported.filter((path) => site.has(`${path}/index.html`) || files.includes(path.slice(1)))).toEqual([]);
  });

  describe.each(specs.map((file, index) => [file, `s${index}/`]))('%s', (file, folder) => {
    const own = (pattern) => files.filter((path) => path.startsWith(folder) && pattern.test(path));

    test('shows every operation, parameter, response and field', () => {
      const html = own(/\.html$/)
        .map((path) => mainOf(site.read(path)))
        .join('');
      const [sections, everywhere] = [sectionsOf(html), textsOf(html)];
      const operations = expectedOperations(join(corpus, file));
      expect(operations.flatMap((operation) => missingFrom(sections, everywhere, operation))).toEqual([]);
      expect(html.match(/\[object Object\]|\$typedNumber/g)).toBeNull();
    });

    test('has no dead link into the site, though it may be written for another', () => {
      const paths = own(/\.html$/).flatMap(
        (path) => site.read(path).match(/(?<=<a [^>]*href=")\/(?!\/)[^"#?]*/g) ?? [],
      );
      const isThere = (path) => files.includes(path.slice(1)) || files.includes(join(path, 'index.html').slice(1));
      expect([...new Set(paths)].map(decodeURI).filter((path) => !isThere(path))).toEqual([]);
    });

    if (layout !== 'single') return;
    test('is offered as one valid file', async () => {
      const download = JSON.parse(site.read(own(/\/openapi\.json$/)[0]), withoutErrata);
      const options = { resolve: { external: false } };
      expect(JSON.stringify(download).match(/"\$ref":"[^#][^"]*"/g)).toBeNull();
      // swagger-parser knows no OpenAPI 3.2, but still follows its references.
      if (download.openapi.startsWith('3.2') || isReported(site, file)) {
        await SwaggerParser.dereference({ paths: {}, ...download, openapi: '3.1.0' }, options);
      } else await SwaggerParser.validate({ paths: {}, ...download }, options);
    });
  });
});
