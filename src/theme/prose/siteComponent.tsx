import { components, islands } from '../custom/server.ts';
import { IslandRoot } from '../islands/Island.tsx';
import type { Json } from '../model.ts';
import type { Scope } from '../rendering/context.tsx';
import { around, slot } from '../rendering/shell.ts';

/** One of the site's own components or islands, around the HTML of its children. */
export function siteComponentHtml(scope: Scope, name: string, props: Record<string, Json>, inner: string): string {
  const island = islands[name];
  if (island) {
    return around(scope, <IslandRoot name={`site/${name}`} component={island} props={props} inner={inner} />);
  }
  const Component = components[name];
  if (!Component) return inner;
  return around(scope, inner ? <Component {...props}>{slot(0)}</Component> : <Component {...props} />, [inner]);
}
