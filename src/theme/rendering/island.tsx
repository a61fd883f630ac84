import {
  type ComponentType,
  createElement,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useContext,
} from 'react';
import { renderToString } from 'react-dom/server';
import { type AnyComponent, islandTree } from '../client/Boundary.tsx';
import { isComponent } from '../parts.ts';
import { countUse, ScopeContext, useScope } from './context.tsx';
import { Html, renderHtml } from './html.tsx';

interface IslandRootProps {
  name: string;
  component: AnyComponent;
  props: object;
  children?: ReactNode;
}

/** Props travel to the browser as JSON, which would drop these in silence. */
function propsJson(name: string, props: object): string {
  return JSON.stringify(props, function (this: Record<string, unknown>, key, value) {
    const given = this[key];
    const isClass = given instanceof Date || given instanceof Map || given instanceof Set;
    if (typeof given !== 'function' && !isValidElement(given) && !isClass) return value;
    throw new Error(
      `The island ${name} cannot take "${key}", because its props are sent to the browser as JSON. ` +
        'Pass text, numbers, booleans, arrays and plain objects, and pass markup as children.',
    );
  });
}

/** Renders a component here, with all that the browser needs to hydrate it as a React root of its own. */
export function IslandRoot({ name, component, props, children }: IslandRootProps): ReactElement {
  const scope = useScope();
  const isSites = name.startsWith('site/');
  // Keeps the `useId` values of a page's islands apart. The theme's islands use none.
  const identifierPrefix = isSites ? `gf.${countUse(scope, 'island')}.` : undefined;
  const json = isSites ? propsJson(name.slice('site/'.length), props) : JSON.stringify(props);
  const inner = children === undefined ? '' : renderHtml(scope, children);
  return createElement(
    'gf-island',
    { 'data-name': name, 'data-props': json, 'data-inner': inner || undefined, 'data-prefix': identifierPrefix },
    <Html html={renderToString(islandTree(component, props, inner), { identifierPrefix })} />,
  );
}

type SiteProps = Record<string, unknown> & { children?: ReactNode };

/**
 * What the server gets when it imports `theme/islands/<name>`, so that an island is hydrated wherever it is used.
 * Inside another island there is no scope, and it is an ordinary component of that root.
 */
export function asIsland(name: string, Component: ComponentType<SiteProps>): ComponentType<SiteProps> {
  // The build reports this against the island's file.
  if (!isComponent(Component)) return Component;
  function SiteIsland(all: SiteProps): ReactElement {
    const { children, ...props } = all;
    if (!useContext(ScopeContext)) return <Component {...all} />;
    return (
      <IslandRoot name={`site/${name}`} component={Component} props={props}>
        {children}
      </IslandRoot>
    );
  }
  // A component may have others as its properties, as in `Menu.Item`.
  return typeof Component === 'function' ? Object.assign(SiteIsland, Component) : SiteIsland;
}
