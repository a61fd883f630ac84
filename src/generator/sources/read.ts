/** A file's text (UTF-8, no BOM, LF line ends), or why it cannot be had. `absent` says that the site has no such file. */
export type FileText = { text: string } | { text?: undefined; problem: string; remedy: string; absent?: boolean };

/**
 * Reads a path relative to the site folder, with forward slashes. It refuses hidden files, files outside the site,
 * files that are too large, and names in the wrong letter case. Every read is recorded, for the cache and the watcher.
 */
export type ReadFile = (file: string) => FileText;
