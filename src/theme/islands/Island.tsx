import type { ComponentProps, ReactElement } from 'react';
import { IslandRoot } from '../rendering/island.tsx';
import { islands } from './registry.ts';

type Islands = typeof islands;

export interface IslandProps<Name extends keyof Islands> {
  name: Name;
  /** Must survive JSON. */
  props: ComponentProps<Islands[Name]>;
}

/** One of the theme's islands, by its name in the registry. */
export function Island<Name extends keyof Islands>({ name, props }: IslandProps<Name>): ReactElement {
  return <IslandRoot name={name} component={islands[name]} props={props} />;
}
