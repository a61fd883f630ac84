/** The folders of a site that have a fixed name and meaning. */
export const siteFolders = ['specs', 'locales', 'versions', 'static', 'theme'];

export const isGuideFile = (path: string): boolean => /\.mdx?$/i.test(path);

/** Where a translation's original is kept as it was when it was translated. */
export const sourceCopyOf = (translation: string): string =>
  translation.replace(/(?<=(?:^|\/)locales\/[^/]+\/)([^/]+)\//, (_, name) =>
    name === 'content' ? 'sources/' : `sources/@${name}/`,
  );
