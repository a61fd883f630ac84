import { init } from '../commands/init/init.ts';
import { printDiagnostics } from './report.ts';

export async function initCommand(folder: string): Promise<number> {
  const { created, kept, diagnostics } = await init(folder);
  printDiagnostics(diagnostics, folder);
  if (diagnostics.length > 0) return 1;
  for (const file of created) console.log(`Created ${file}`);
  for (const file of kept) console.log(`Kept your ${file}`);
  const site = folder === '.' ? '' : ` ${/^[\w./\\-]+$/.test(folder) ? folder : JSON.stringify(folder)}`;
  console.log(`\nWrite with live reload:  npx gatefold dev${site}\nBuild the site:          npx gatefold build${site}`);
  return 0;
}
