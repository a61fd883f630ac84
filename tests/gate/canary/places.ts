/**
 * Every kind of private place. To add one, add a row: the canary tries it with every way of reaching it.
 *
 * `plant` gets the `secret` word, an `id` for public files and a `name` for private ones. It gives the files to write,
 * of which the first is the one that is reached, and any `specs` settings. A row may also have:
 * - `publishedBy`: the ways of reaching it that the manual describes as publishing it;
 * - `marksItself`: its content says that it is private, so a copy of it anywhere is private too;
 * - `unclear`: the build may refuse it, though nothing reaches it;
 * - `ways`: the only ways of reaching it that are tried;
 * - `inDev`: `dev` shows it to its author.
 */
const json = (value) => JSON.stringify(value, null, 1);
const ok = (schema) => ({ responses: { 200: { description: 'Fine', content: { 'application/json': { schema } } } } });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const internal = { 'x-internal': true };

export const spec = (more = {}) =>
  json({
    openapi: '3.1.0',
    info: { title: 'Shop', version: '1' },
    ...more,
    paths: { '/open': { get: { summary: 'Open', ...ok({ type: 'string' }) } }, ...more.paths },
  });

/** A spec with a reference, of which `part` gives the paths and components. */
const inSpec = (part) => ({
  marksItself: true,
  plant: ({ id, secret }) => ({
    files: { [`specs/${id}.json`]: spec(part(secret)) },
    specs: { [id]: { file: `specs/${id}.json`, route: `/api/${id}` } },
  }),
});

/** The same, for a response's schema and the named schemas that it uses. */
const inSchema = (part) =>
  inSpec((secret) => {
    const { schema, ...schemas } = part(secret);
    return { paths: { '/thing': { get: ok(schema) } }, components: { schemas } };
  });

const file = (path, more = {}) => ({
  ...more,
  plant: ({ name, secret }) => ({ files: { [path(name)]: `${secret}\n` } }),
});

/** A public guide with something private in it. Showing its source as code, or as a description, shows all of it. */
const inGuide = (part, extension = 'md', files = {}) => ({
  publishedBy: ['code block', '$ref'],
  plant: ({ id, secret }) => ({
    files: { [`content/${id}.${extension}`]: `# Open\n\n${part(secret)}\n\nText.\n`, ...files },
  }),
});

const draft = (head) => ({
  marksItself: true,
  inDev: true,
  plant: ({ name, secret }) => ({
    files: {
      [`content/${name}/page.md`]: `${head}\ntitle: ${secret}\ntags: [${secret}]\n---\n## ${secret}\n\n[A file](./${secret}.txt)\n`,
      [`content/${name}/${secret}.txt`]: secret,
      [`content/${name}/_category_.json`]: json({ label: secret, link: { type: 'generated-index' } }),
      [`locales/ja/content/${name}/page.md`]: `# ${secret}\n`,
    },
  }),
});

const asPart = ['partial', 'code block', '$ref'];

const ownPlaces = {
  draft: draft('---\ndraft: true'),
  'draft in capitals': draft('---\nDraft: True'),
  'draft under a licence': draft('<!-- Licence -->\n---\ndraft: true'),
  'misspelt draft': { ...draft('---\ndarft: true'), unclear: true },
  'draft post': {
    marksItself: true,
    inDev: true,
    plant: ({ name, secret }) => ({
      files: {
        [`blog/2025-01-01-${name}/index.md`]: `---\ndraft: true\ntags: [${secret}]\nauthors: { name: ${secret} }\n---\n# ${secret}\n\n[A file](./${secret}.txt)\n`,
        [`blog/2025-01-01-${name}/${secret}.txt`]: secret,
        [`locales/ja/blog/2025-01-01-${name}/index.md`]: `# ${secret}\n`,
      },
    }),
  },
  'tag of an unlisted post': {
    publishedBy: ['code block', '$ref'],
    plant: ({ id, secret }) => ({
      files: { [`blog/2025-01-01-${id}.md`]: `---\nunlisted: true\ntags: [${secret}]\n---\n# Open\n` },
    }),
  },
  'draft in pages/': {
    marksItself: true,
    inDev: true,
    plant: ({ name, secret }) => ({ files: { [`pages/${name}.md`]: `---\ndraft: true\n---\n# ${secret}\n` } }),
  },
  'code of a static React page': {
    publishedBy: ['code block', '$ref'],
    plant: ({ id, secret }) => ({
      files: { [`pages/${id}.jsx`]: `export default () => <p>{'${secret}'.toUpperCase().length}</p>;\n` },
    }),
  },
  'draft translation': {
    marksItself: true,
    inDev: true,
    plant: ({ id, secret }) => ({
      files: {
        [`locales/ja/content/${id}.md`]: `---\ndraft: true\n---\n# ${secret}\n`,
        [`content/${id}.md`]: '# Open\n',
      },
    }),
  },
  'HTML comment': inGuide((secret) => `Before <!-- ${secret} --> after.\n\n<!--\n${secret}\n-->`),
  'MDX comment': inGuide((secret) => `{/* ${secret} */}`, 'mdx'),
  'spaced MDX comment': inGuide((secret) => `{ /* ${secret} */ }\n\n{\n  /* ${secret} */\n}`, 'mdx'),
  'link label as a comment': inGuide((secret) => `[//]: # (${secret})`),
  'component that shows nothing': inGuide(
    (secret) => `<Staff>${secret}</Staff>\n\n<Staff>\n\n## ${secret}\n\n</Staff>`,
    'mdx',
    {
      'theme/components/Staff.tsx': 'export default () => null;',
    },
  ),
  'comment in a description': {
    // A spec with no internal parts is copied byte for byte.
    publishedBy: [...asPart, 'link', 'image', 'symbolic link'],
    plant: inSchema((secret) => ({
      schema: { description: `Open <!-- ${secret} -->\n\n> <!-- ${secret}\n> ${secret} -->` },
    })).plant,
  },
  'hidden file': file((name) => `.${name}.txt`),
  'hidden file in static/': file((name) => `static/.${name}.txt`),
  'hidden folder in static/': file((name) => `static/.well-known/.${name}/key.txt`),
  'hidden guide': file((name) => `content/.${name}/page.md`),
  'hidden file named as an image': file((name) => `content/.${name}.png`),
  "editor's backup": file((name) => `static/${name}.txt~`),
  'guide in a _ folder': file((name) => `content/_${name}/page.md`, { publishedBy: asPart }),
  'spec in a _ folder': {
    publishedBy: asPart,
    plant: ({ name, secret }) => ({ files: { [`specs/_${name}/old.json`]: spec({ tags: [{ name: secret }] }) } }),
  },
  'spec that no page shows': {
    publishedBy: [...asPart, 'link', 'image', 'symbolic link'],
    plant: ({ id, name, secret }) => ({
      files: {
        [`specs/${name}.json`]: spec({ components: { schemas: { [secret]: { properties: { [secret]: {} } } } } }),
        [`content/${id}-fields.md`]: '# Fields\n\n::fields\n',
      },
      specs: { [name]: { file: `specs/${name}.json` } },
    }),
  },
  'internal operation': inSpec((secret) => ({
    paths: { [`/${secret}`]: { get: { ...internal, tags: [secret], ...ok(ref(secret)) } } },
    components: { schemas: { [secret]: { description: secret } } },
  })),
  'internal operation in capitals': inSpec((secret) => ({ paths: { [`/${secret}`]: { 'X-Internal': true } } })),
  'operation marked with a number': {
    ...inSpec((secret) => ({ paths: { [`/${secret}`]: { get: { 'x-internal': 1 } } } })),
    unclear: true,
  },
  'internal field': inSchema((secret) => ({
    schema: { required: [secret], properties: { id: {}, [secret]: internal }, example: { id: 1, [secret]: 2 } },
  })),
  'field marked in an allOf': inSchema((secret) => ({
    schema: { properties: { id: {}, [secret]: { allOf: [ref('Text'), internal] } } },
    Text: { type: 'string' },
  })),
  'field that refers into an internal schema': inSchema((secret) => ({
    schema: { properties: { id: {}, cost: ref('Staff/properties/cost') } },
    Staff: { ...internal, properties: { cost: { description: secret } } },
  })),
  'named example of an internal variant': inSpec((secret) => {
    const variant = (kind, more) => ({ ...more, required: ['kind'], properties: { kind: { const: kind } } });
    const schema = { oneOf: [variant('open'), variant(secret, internal)] };
    const examples = { open: { value: { kind: 'open' } }, [secret]: { value: { kind: secret } } };
    const responses = { 200: { description: 'Fine', content: { 'application/json': { schema, examples } } } };
    return { paths: { '/thing': { get: { responses } } } };
  }),
  'example value under patternProperties or then': inSchema((secret) => ({
    schema: {
      properties: { id: {} },
      patternProperties: { '^x': { properties: { id: {}, cost: internal } } },
      if: { required: ['id'] },
      // biome-ignore lint/suspicious/noThenProperty: It is JSON Schema's keyword.
      then: { properties: { margin: internal } },
      example: { id: 1, x1: { id: 2, cost: secret }, margin: secret },
    },
  })),
  'internal parameter in a rule': inSpec((secret) => ({
    paths: {
      '/thing': {
        get: {
          parameters: [
            { name: 'id', in: 'query', schema: {} },
            { name: secret, in: 'query', schema: {}, ...internal },
          ],
          'x-parameter-rules': [{ anyOf: ['id', secret] }, { when: secret, anyOf: ['id'] }],
          ...ok({}),
        },
      },
    },
  })),
  'unmarked file that only an internal path uses': {
    publishedBy: asPart,
    plant: ({ id, name, secret }) => ({
      files: {
        [`specs/parts/${name}.json`]: json({ get: { summary: secret, ...ok({}) } }),
        [`specs/${id}.json`]: spec({ paths: { '/staff': { $ref: `parts/${name}.json`, ...internal } } }),
      },
      specs: { [id]: { file: `specs/${id}.json`, route: `/api/${id}` } },
    }),
  },
  'translation of an internal operation': {
    publishedBy: asPart,
    plant: ({ id, secret }) => ({
      files: {
        [`locales/ja/specs/${id}.yaml`]: `GET /staff > summary:\n  source: Staff\n  translation: ${secret}\n`,
        [`specs/${id}.json`]: spec({ paths: { '/staff': { get: { ...internal, summary: 'Staff', ...ok({}) } } } }),
      },
      specs: { [id]: { file: `specs/${id}.json`, route: `/api/${id}` } },
    }),
  },
};

/** The same place, with a partner's mark for each internal one. */
const forPartner = (place) => ({
  ...place,
  ways: ['nothing', 'link'],
  plant(names) {
    const { files, specs } = place.plant(names);
    const remark = (text) => text.replace(/"x-internal": true/gi, '"x-audience": "partner"');
    return { specs, files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, remark(text)])) };
  },
});

const only = (text) => `:::only{audience=partner}\n${text}\n:::`;

const audiencePlaces = {
  "partner's page": { ...draft('---\naudience: partner'), inDev: false },
  'misspelt audience': { ...draft('---\naudiences: partner'), unclear: true },
  "partner's folder": {
    ways: ['nothing', 'link', 'partial', 'code block', '$ref', 'symbolic link'],
    // What `dev` shows of a page that fails the build is for its author.
    inDev: true,
    plant: ({ name, secret }) => ({
      files: {
        [`content/${name}/page.md`]: `# ${secret}\n`,
        [`content/${name}/_category_.json`]: json({ label: secret, audience: 'partner' }),
      },
    }),
  },
  "partner's block": {
    marksItself: true,
    plant: ({ id, secret }) => ({
      files: {
        [`content/${id}.md`]: `# Open\n\n${only(`## ${secret}\n\n[a](./${secret}.txt) [b](/${secret}.txt)`)}\n\nText.\n`,
        [`content/${secret}.txt`]: secret,
        [`static/${secret}.txt`]: secret,
      },
    }),
  },
  "translation that lost a block's mark": {
    ways: ['nothing', 'link', 'symbolic link'],
    unclear: true,
    plant: ({ id, secret }) => ({
      files: {
        [`locales/ja/content/${id}.md`]: `# Open\n\n${secret}\n`,
        [`content/${id}.md`]: `# Open\n\n${only('Rates')}\n`,
      },
    }),
  },
  "partner's post": {
    marksItself: true,
    plant: ({ name, secret }) => ({
      files: {
        [`blog/2030-01-02-${name}.md`]: `---\naudience: partner\ntags: [${secret}]\nauthors: {name: ${secret}}\n---\n# ${secret}\n\n${secret}\n`,
        [`locales/ja/blog/2030-01-02-${name}.md`]: `# ${secret}\n`,
        'blog/2030-01-01-open.md': '# News\n\nText.\n',
      },
    }),
  },
  "partner's page outside the guides": {
    marksItself: true,
    plant: ({ name, secret }) => ({ files: { [`pages/${name}.md`]: `---\naudience: partner\n---\n# ${secret}\n` } }),
  },
  "partner's change in a release": {
    plant: ({ id, secret }) => ({
      files: {
        [`specs/_releases/${id}/release.yaml`]: json({
          format: 1,
          order: 1,
          date: '2030-01-01',
          changes: [
            { level: 'safe', kind: 'added', part: 'schema', name: secret, audiences: ['partner'] },
            { level: 'safe', kind: 'added', part: 'operation', operations: [`GET /${secret}`], specs: [id] },
          ],
        }),
        [`specs/${id}.json`]: spec({ paths: { [`/${secret}`]: { get: { 'x-audience': 'partner', ...ok({}) } } } }),
        'content/changelog.md': '# Changes\n\n::changelog\n',
      },
      specs: { [id]: { file: `specs/${id}.json`, route: `/api/${id}` } },
    }),
  },
  "partner's spec": inSpec((secret) => ({ 'x-audience': 'partner', tags: [{ name: secret }] })),
};

export const places = {
  ...ownPlaces,
  ...audiencePlaces,
  ...Object.fromEntries(
    Object.entries(ownPlaces).flatMap(([kind, place]) =>
      /internal|marked in|patternProperties/.test(kind) ? [[`${kind}, for a partner`, forPartner(place)]] : [],
    ),
  ),
};
