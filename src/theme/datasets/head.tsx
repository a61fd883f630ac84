import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';

/**
 * The part of the inline script that applies "My datasets" before the first paint. It turns a choice, which is a query
 * string, into a style sheet, so the filter needs no pass over the page and holds for every page that is swapped in.
 */
export const datasetsScript: string = [
  '(()=>{const d=document,r=d.documentElement.dataset,meta=()=>d.querySelector("meta[name=\'gatefold:datasets\']");',
  'if(!meta())return;const sheet=new CSSStyleSheet,key=meta().dataset.key;d.adoptedStyleSheets.push(sheet);',
  'const apply=self.gatefoldDatasets=choice=>{const q=new URLSearchParams(choice),n=q.get("datasets")?.split(",");',
  'if(!n?.[0]){delete r.datasets;return sheet.replaceSync("")}',
  // A dataset stands for all its variants, and any variant gives the fields that name only the dataset.
  'for(const[g,...v]of JSON.parse(meta().dataset.groups))n.includes(g)?n.push(...v):v.some(x=>n.includes(x))&&n.push(g);',
  'r.datasets=q.get("others")=="hide"?"hide":"mark";',
  'sheet.replaceSync(meta().content.split("%%").join(n.map(x=>`[data-dataset~="`+encodeURIComponent(x)+`"]`)))};',
  // A shared link outranks the stored choice.
  'let c=location.search;try{/[?&]datasets=/.test(c)||(c=localStorage.getItem(key))}catch{}apply(c??"")})();',
].join('');

/** `%%` stands for "in my datasets". A `.member` is one of a JSON example, and starts with the comma before it. */
function rules(label: string): string {
  return [
    `[data-dataset]:not(%%){--outside: ;--outside-label:${JSON.stringify(label)};`,
    '&:not(:has(%%),.stays){&.member,[data-datasets=hide] &{display:none}}}',
    '.member:not(.member:is(:not([data-dataset]),%%,:has(%%))~*)>.comma{display:none}',
  ].join('');
}

/** What `datasetsScript` reads. It must come before the script. */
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
