import { posix } from 'node:path';
import { spec } from './places.ts';

/** A guide with this text in it: an original, or the translation of one that lacks it. */
function guide({ id, translated }, text) {
  const path = `content/${id}-page.mdx`;
  const page = `${text}\n\n## Open\n`;
  return { files: translated ? { [path]: '# Open\n', [`locales/ja/${path}`]: page } : { [path]: page } };
}

const fromContent = ({ target, rooted }) => (rooted ? `@site/${target}` : `./${posix.relative('content', target)}`);

/**
 * Every way of reaching a private file. Each gives `files`, `symlinks` and `specs` settings to add to the site, or
 * nothing if it does not apply. Every path that it adds has the `id` in it, so that a refusal can be traced.
 */
export const reaches = {
  nothing: () => ({}),
  link: (use) => guide(use, `[Download](${fromContent(use)})`),
  image: (use) => guide(use, `![Picture](${fromContent(use)})`),
  partial: (use) => guide(use, `import Part from '${fromContent(use)}';\n\n<Part />`),
  'code block': (use) =>
    guide(
      use,
      `import CodeBlock from '@theme/CodeBlock';\nimport Text from '!!raw-loader!${fromContent(use)}';\n\n<CodeBlock>{Text}</CodeBlock>`,
    ),
  $ref: ({ id, target }) => ({
    files: {
      [`specs/${id}-ref.json`]: spec({
        info: { title: 'Shop', version: '1', description: { $ref: posix.relative('specs', target) } },
      }),
    },
    specs: { [`${id}-ref`]: { file: `specs/${id}-ref.json`, route: `/api/${id}-ref` } },
  }),
  'symbolic link': (use) => {
    const name = `${use.id}-link${use.rooted ? '.txt' : posix.extname(use.target)}`;
    return use.translated
      ? { symlinks: { [`static/${name}`]: use.target } }
      : { symlinks: { [`content/${name}`]: use.target }, ...guide(use, `[Download](./${name})`) };
  },
  'copy in static/': ({ id, target, content, place }) =>
    place.marksItself ? { files: { [`static/${id}-copy${posix.extname(target)}`]: content } } : undefined,
};
