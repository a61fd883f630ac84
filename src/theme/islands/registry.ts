import { ThemeSwitch } from './ThemeSwitch.tsx';

/** The theme's islands. They are small and on nearly every page, so they travel with React as one chunk. */
export const islands = { ThemeSwitch };
