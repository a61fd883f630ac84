'use client';
import { useSyncExternalStore } from 'react';
import { chooseMode, currentMode, type Mode, watchMode } from '../theme/client/colorMode.ts';
import { siteConfig } from './site.ts';

export { PageMeta as PageMetadata } from '../theme/public.ts';

export const useThemeConfig = (): object => siteConfig.themeConfig;

export function useColorMode(): { colorMode: Mode; isDarkTheme: boolean; setColorMode(mode: Mode): void } {
  const colorMode = useSyncExternalStore<Mode>(watchMode, currentMode, () => 'light');
  return { colorMode, isDarkTheme: colorMode === 'dark', setColorMode: chooseMode };
}
