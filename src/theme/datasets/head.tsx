import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';

/** `%%` stands for "in my datasets". A `.member` is one of a JSON example, and starts with the comma before it. */
function rules(label: string): string {
  return [
    `[data-dataset]:not(%%){--outside: ;--outside-label:${JSON.stringify(label)};`,
    '&:not(:has(%%),.stays){&.member,[data-datasets=hide] &{display:none}}}',
    '.member:not(.member:is(:not([data-dataset]),%%,:has(%%))~*)>.comma{display:none}',
  ].join('');
}

/** What early.ts reads. It must come before the script. */
export function DatasetsMeta(): ReactElement | null {
  const { site, strings } = useScope();
  if (site.datasets.length === 0) return null;
  const groups = site.datasets.flatMap(({ name, variants }) => (variants.length > 0 ? [[name, ...variants]] : []));
  return (
    <meta
      name="gatefold:datasets"
      content={rules(strings['datasets.outside'])}
      data-key={`gatefold.datasets:${site.baseUrl}`}
      data-groups={JSON.stringify(groups)}
    />
  );
}
