import type { ReactElement } from 'react';
import { allNames, givenNames } from '../dataset-names.ts';
import type { Dataset } from '../model.ts';
import { useScope } from '../rendering/context.tsx';
import { pickStrings } from '../strings/index.ts';
import type { Settings } from './settings.ts';

/** `%%` stands for "in my datasets". A `.member` is one of a JSON example, and starts with the comma before it. */
function rules(label: string): string {
  return [
    `[data-dataset]:not(%%){--outside: ;--outside-label:${JSON.stringify(label)};`,
    '&:not(:has(%%),.stays,.withheld>*){&.member,[data-datasets=hide] &{display:none}}}',
    '.member:not(.member:is(:not([data-dataset]),%%,:has(%%))~*)>.comma{display:none}',
    'p.withheld>span:is(%%){display:none}',
    ':is(.trimmed,[data-datasets=hide] *).withheld:has(>:not(%%)){display:block}',
  ].join('');
}

/** Worked out here, to keep the early script small. */
function selectorsOf(datasets: Dataset[]): Settings['selectors'] {
  return allNames(datasets).map((name) => [
    name,
    `${givenNames([name], datasets).map((given) => `[data-dataset~="${encodeURIComponent(given)}"]`)}`,
  ]);
}

/** What early.ts reads. It must come before the script. */
export function DatasetsMeta(): ReactElement | null {
  const { site, strings } = useScope();
  if (site.datasets.length === 0) return null;
  const settings: Settings = {
    key: `gatefold.datasets:${site.baseUrl}`,
    datasets: site.datasets,
    selectors: selectorsOf(site.datasets),
    strings: pickStrings(strings, 'mine.'),
  };
  return (
    <meta
      name="gatefold:datasets"
      content={rules(strings['datasets.outside'])}
      data-settings={JSON.stringify(settings)}
    />
  );
}
