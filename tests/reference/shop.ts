import { ref, returning, spec, text } from './support.ts';

export const tagNames = ['음반 API', '가수 API', '楽曲', 'Rock/Pop', 'Rock Pop'];

/** A spec with awkward tags, nested and named fields, and enough operations to scroll. */
export const shop = spec({
  info: { title: 'Shop', version: '1', description: 'Start with [an artist](#tag/Artists/operation/getArtist).' },
  paths: {
    ...Object.fromEntries(
      tagNames.map((tag, index) => [
        `/t${index}`,
        { get: returning(ref('Artist'), { tags: [tag], operationId: `t${index}` }) },
      ]),
    ),
    '/artists': {
      get: returning(ref('Artist'), {
        operationId: 'getArtist',
        summary: 'Get an artist',
        tags: ['Artists'],
        parameters: [
          { name: 'limit', in: 'query', description: 'How many.', schema: { type: 'integer', default: 20 } },
        ],
      }),
    },
    '/loose/{id}': {
      delete: returning(text, {
        deprecated: true,
        parameters: [{ name: 'id', in: 'path', required: true, schema: text }],
      }),
    },
  },
  components: {
    schemas: {
      Artist: {
        properties: {
          isni: text,
          label: ref('Label'),
          life: { properties: { born: { properties: { place: text } } } },
        },
      },
      Label: { properties: { imprint: text, founder: ref('Artist') } },
    },
  },
});
