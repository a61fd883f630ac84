import { type ComponentProps, createElement, type ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { useScope } from '../rendering/context.tsx';
import { type AnyComponent, islandTree } from './Boundary.tsx';
import { islands } from './registry.ts';

type Islands = typeof islands;

export interface IslandProps<Name extends keyof Islands> {
  name: Name;
  /** Must survive JSON. */
  props: ComponentProps<Islands[Name]>;
}

/** Renders a component of the registry here, and hydrates it in the browser as a React root of its own. */
export function Island<Name extends keyof Islands>({ name, props }: IslandProps<Name>): ReactElement {
  return <IslandRoot name={name} component={islands[name]} props={props} />;
}

interface IslandRootProps {
  name: string;
  component: AnyComponent;
  props: object;
  inner?: string;
}

export function IslandRoot({ name, component, props, inner }: IslandRootProps): ReactElement {
  const scope = useScope();
  // Only a site's islands call `useId`. The theme's are rendered once for many pages, so they cannot be counted.
  const identifierPrefix = name.startsWith('site/') ? `gf.${scope.islands.count++}.` : undefined;
  return createElement('gf-island', {
    'data-name': name,
    'data-props': JSON.stringify(props),
    'data-inner': inner || undefined,
    'data-prefix': identifierPrefix,
    dangerouslySetInnerHTML: { __html: renderToString(islandTree(component, props, inner), { identifierPrefix }) },
  });
}
