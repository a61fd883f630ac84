import { execFileSync } from 'node:child_process';

/** What git prints, read as a file's text is. It gives nothing if there is no git, or if the command fails. */
export function gitText(root: string, ...args: string[]): string | undefined {
  try {
    const bytes = execFileSync('git', args, { cwd: root, maxBuffer: 2 ** 29, stdio: ['ignore', 'pipe', 'ignore'] });
    return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}
