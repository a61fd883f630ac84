import { beforeAll, describe, expect, test } from 'vitest';
import { listOperations } from '../../src/shared/openapi.ts';
import { buildRequest, describeCall, initialValues, sampleText } from '../../src/shared/request/index.ts';
import { runSample } from '../calls/run.ts';
import { misfits, specs } from '../provider/specs.ts';
import { repository, scratch, startServer } from '../support/site.ts';

const entries = [specs.main, specs.moodmedia].flatMap((document) =>
  listOperations(document).map((entry) => [entry.path, document, entry]),
);
const folder = scratch();
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(['sandbox', repository, '--rate-limit', '0']);
});

/** Makes a sample print the status after the body, since an error body would fit an open schema too. */
const withStatus = {
  curl: (source) => `${source} --write-out '\\n%{http_code}'`,
  javascript: (source) => `${source}\nprocess.stdout.write('\\n' + response.status);`,
};

test('there are 51 operations', () => expect(entries).toHaveLength(51));

describe.each(['curl', 'javascript'])('the %s sample', (language) => {
  test.each(entries)('of %s gets a 200 that fits its schema', async (_path, document, entry) => {
    const call = describeCall(document, entry);
    const source = sampleText(buildRequest(call, { ...initialValues(call), server: server.origin }), language);
    const printed = await runSample(withStatus[language](source), language, folder, { API_TOKEN: 'anything' });
    const [, body, status] = /^(.*)\n(\d+)$/s.exec(printed);
    expect(status).toBe('200');
    const schema = entry.operation.responses[200].content?.['application/json'].schema;
    if (schema) expect(misfits(document, schema, JSON.parse(body))).toEqual([]);
    else expect(body.trim()).toBe('');
  });
});
