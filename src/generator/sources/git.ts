import { execFileSync } from 'node:child_process';

function git(root: string, args: string[], input = ''): Buffer | undefined {
  try {
    return execFileSync('git', args, { cwd: root, input, maxBuffer: 2 ** 29, stdio: ['pipe', 'pipe', 'ignore'] });
  } catch {
    return undefined;
  }
}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

/** What git prints, read as a file's text is. It gives nothing if there is no git, or if the command fails. */
export function gitText(root: string, ...args: string[]): string | undefined {
  const bytes = git(root, args);
  return bytes && textOf(bytes);
}

/** The texts of files such as `main:./a.yaml`, from one run of git. A file that git does not have is left out. */
export function gitFiles(root: string, names: string[]): Map<string, string> {
  const asked = names.filter((name) => !name.includes('\n'));
  const output = git(root, ['cat-file', '--batch'], asked.map((name) => `${name}\n`).join('')) ?? Buffer.alloc(0);
  const texts = new Map<string, string>();
  let at = 0;
  // Each answer is a line. If that ends in a type and a size, the content and a line end follow.
  for (const name of output.length > 0 ? asked : []) {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    at = size === undefined ? start : start + Number(size) + 1;
    if (type === 'blob') texts.set(name, textOf(output.subarray(start, at - 1)));
  }
  return texts;
}
