import type { ComponentType } from 'react';

// The bundler replaces this module with one that loads the site's `theme/islands/` on demand.
export const islands: Record<string, () => Promise<{ default: ComponentType<Record<string, unknown>> }>> = {};
