import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readSpec } from '../../src/generator/openapi/read/index.ts';
import { listOperations } from '../../src/shared/openapi.ts';
import { buildRequest, describeCall, initialValues, sampleText } from '../../src/shared/request/index.ts';
import { runSample } from '../calls/run.ts';
import { makeSite, scratch, startServer } from '../support/site.ts';
import { corpus, specs } from './find.ts';

/** Makes a sample print the status, and any fault that the sandbox found but the operation has no status for. */
const reporting = {
  curl: (source) => `${source} --write-out '\\n%{http_code} %header{x-sandbox-fault}'`,
  javascript: (source) =>
    `${source}\nconsole.log('\\n' + response.status, response.headers.get('x-sandbox-fault') ?? '');`,
};

// Most other specs show one feature each, and many have examples that break their own rules on purpose.
const chosen = specs.map((file) => join(corpus, file)).filter((file) => /spotify/i.test(file));
const read = (file) => ({ text: readFileSync(file, 'utf8') });
const documents = await Promise.all(chosen.map((file) => readSpec(file, { read, variables: {} })));

describe.each(chosen.map((file, index) => [file, documents[index].document]))('%s', (file, document) => {
  const folder = scratch();
  let origin: string;
  beforeAll(async () => {
    const site = makeSite({ 'specs/main.yaml': readFileSync(file) }, { onBrokenLinks: 'ignore' });
    ({ origin } = await startServer(['sandbox', site, '--rate-limit', '0']));
  });

  const entries = listOperations(document).filter(({ kind }) => kind === 'path');
  describe.each(['curl', 'javascript'])('the %s sample', (language) => {
    test.each(entries)('of $method $path succeeds in the sandbox', async (entry) => {
      const call = describeCall(document, entry);
      const request = buildRequest(call, { ...initialValues(call), server: origin });
      expect(new URL(request.url).origin).toBe(origin);
      const printed = await runSample(reporting[language](sampleText(request, language)), language, folder, {
        API_TOKEN: 'anything',
      });
      expect(printed.trimEnd().split('\n').at(-1)).toMatch(/^2\d\d$/);
    });
  });
});
