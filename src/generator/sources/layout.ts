/** The folders of a site that have a fixed name and meaning. */
export const siteFolders = ['specs', 'locales', 'versions', 'static', 'theme'];

export const isGuideFile = (path: string): boolean => /\.mdx?$/i.test(path);
