import { createElement, type ReactNode, startTransition, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { type AnyComponent, islandTree } from '../client/Boundary.tsx';
import { onLeave } from '../client/lifecycle.ts';
import { showCrash } from '../client/states.ts';
import { islands as siteIslands } from '../custom/client.ts';
import { islands } from '../islands/registry.ts';

async function componentOf(name: string): Promise<AnyComponent> {
  const load = name.startsWith('site/') ? siteIslands[name.slice('site/'.length)] : undefined;
  return load ? (await load()).default : islands[name as keyof typeof islands];
}

function Ready({ onReady, children }: { onReady: () => void; children?: ReactNode }): ReactNode {
  useEffect(() => onReady(), [onReady]);
  return children;
}

/** Settles once the island handles events. */
export async function hydrateIsland(island: HTMLElement): Promise<void> {
  const { name = '', props = '{}', inner, prefix } = island.dataset;
  const tree = islandTree(await componentOf(name), JSON.parse(props), inner);
  if (!island.isConnected) return;
  const ready = new Promise<void>((onReady) => {
    // As a transition, hydration yields to the reader.
    startTransition(() => {
      const options = { identifierPrefix: prefix, onCaughtError: showCrash };
      const root = hydrateRoot(island, createElement(Ready, { onReady }, tree), options);
      // React reports an error if a root is unmounted while it hydrates, as when the reader leaves at once.
      onLeave(() => ('ready' in island.dataset ? root.unmount() : void ready.then(() => root.unmount())));
    });
  });
  await ready;
  island.dataset.ready = '';
}
