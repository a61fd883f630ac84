/** Dot files that hosts read. They are public in `static/` alone. */
const hostNames = new Set(['.well-known', '.nojekyll', '.htaccess', '.assetsignore', '.domains']);

/** Backups and lock files of editors, and what file browsers leave behind. */
const litter = /~$|^#.*#$|^~\$|\.sw[op]$|^(?:Thumbs\.db|desktop\.ini)$/i;

/** A package manager's own folders, such as `.pnpm`, say nothing of what a site means to hide. */
const stepsOf = (path: string): string[] => path.replace(/(?:^|\/)node_modules\/\.[^/]+/g, '').split('/');

/** Whether a path has a dot file, a dot folder or an editor's leftover in it. It is from the site folder. */
export function isHidden(path: string): boolean {
  const steps = stepsOf(path);
  const forHosts = steps.includes('static');
  return steps.some((name) => (/^\.[^.]/.test(name) && !(forHosts && hostNames.has(name))) || litter.test(name));
}

/** Whether a name in a path starts with `_`. Such a file may be a part of a page, but is no page or reference. */
export function isSetAside(path: string): boolean {
  return stepsOf(path).some((name) => name.startsWith('_'));
}

/** A release's record has the changes and the specs for every audience. */
export const isReleaseRecord = (path: string): boolean => /(?:^|\/)specs\/_releases\//.test(path);

export const isImageName = (path: string): boolean => /\.(?:png|jpe?g|gif|webp|avif|svg|bmp|ico)$/i.test(path);

export const isDataName = (path: string): boolean => /\.(?:ya?ml|json)$/i.test(path);

/** Why something is held back. Both are sentences. */
export interface Refusal {
  problem: string;
  remedy: string;
  /** For a file that `static/` may hold with no fault, though no link may lead to it. */
  quiet?: boolean;
}

export const listIt = 'If it is meant for readers, list it in the "publicFiles" setting.';

export function hiddenFile(file: string): Refusal {
  return { problem: `"${file}" is a hidden file.`, remedy: `Name an ordinary file. ${listIt}` };
}

/** A symbolic link must not give a public name to a file whose own name keeps it private. */
export function refuseSymlink(link: string, target: string): Refusal | undefined {
  const hides = (test: (path: string) => boolean): boolean => test(target) && !test(link);
  if (!hides(isHidden) && !(hides(isSetAside) && !isImageName(target))) return undefined;
  return {
    problem: `The symbolic link "${link}" leads to "${target}", whose name keeps it private.`,
    remedy: 'Remove the link. If its target is meant for readers, list that in the "publicFiles" setting.',
  };
}
