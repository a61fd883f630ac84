type Hooks = Partial<Record<'onRouteUpdate' | 'onRouteDidUpdate', (change: object) => unknown>>;

// The bundler replaces this file with one that imports the site's `clientModules`.
export const modules: (Hooks & { default?: Hooks })[] = [];
