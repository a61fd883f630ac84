'use client';
import { useSyncExternalStore } from 'react';
import { chooseMode, currentMode, type Mode, watchMode } from '../theme/client/colorMode.ts';

export { PageMeta as PageMetadata } from '../theme/public.ts';

export function useColorMode(): { colorMode: Mode; isDarkTheme: boolean; setColorMode(mode: Mode): void } {
  const colorMode = useSyncExternalStore<Mode>(watchMode, currentMode, () => 'light');
  return { colorMode, isDarkTheme: colorMode === 'dark', setColorMode: chooseMode };
}
