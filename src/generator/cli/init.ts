import { init } from '../commands/init/init.ts';

export function initCommand(folder: string): number {
  const { created, kept } = init(folder);
  for (const file of created) console.log(`Created ${file}`);
  for (const file of kept) console.log(`Kept your ${file}`);
  const site = folder === '.' ? '' : ` ${/^[\w./\\-]+$/.test(folder) ? folder : JSON.stringify(folder)}`;
  console.log(`\nWrite with live reload:  npx gatefold dev${site}\nBuild the site:          npx gatefold build${site}`);
  return 0;
}
