import { asked, stored } from './choices.ts';

export function setColorMode(): void {
  const chosen = [asked('docusaurus-theme'), stored('theme')].find((mode) => mode === 'light' || mode === 'dark');
  document.documentElement.dataset.theme =
    chosen ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
}
