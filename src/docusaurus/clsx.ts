// Docusaurus's starter imports it, so such a site builds with nothing installed.
export { clsx, clsx as default } from 'clsx';
