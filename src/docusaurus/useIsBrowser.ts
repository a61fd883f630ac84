'use client';
import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => {};

/** False at build time and while the page hydrates, so that both render the same. */
export default function useIsBrowser(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
