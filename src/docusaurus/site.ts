// This folder has the modules that a site's components imported under Docusaurus, each in a file of its name. Nothing
// in Gatefold imports it: generator/render/docusaurus.ts resolves the names, and puts the site's own data in this file.

export const siteConfig: { title: string; url?: string; baseUrl: string; themeConfig: object } = {
  themeConfig: {},
  title: '',
  baseUrl: '/',
};

/** The default first. */
export const locales: string[] = [];

/** Each locale's `code.json`. */
export const messages: Record<string, Record<string, { message: string } | undefined> | undefined> = {};
