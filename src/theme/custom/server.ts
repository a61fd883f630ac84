import type { ComponentType } from 'react';

// The bundler replaces this module with one that imports the site's `theme/` folder.

/** `theme/<Name>.tsx`: replacements for parts of the theme. */
export const parts: Record<string, ComponentType<never>> = {};

/** `theme/components/<Name>.tsx`: rendered at build time only. */
export const components: Record<string, ComponentType<Record<string, unknown>>> = {};

/** `theme/islands/<Name>.tsx`: rendered at build time, then hydrated. */
export const islands: Record<string, ComponentType<Record<string, unknown>>> = {};

/** The React files of `pages/`. Each is run only when it is asked for, so that a fault is known to be its own. */
export const pages: Record<string, () => { default?: unknown }> = {};
