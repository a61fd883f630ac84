import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

function wholeNumber(max: number): (typed: string) => number {
  return (typed) => {
    if (!/^\d+$/.test(typed) || Number(typed) > max)
      throw new InvalidArgumentError(`Give a whole number up to ${max}.`);
    return Number(typed);
  };
}

/** It may be given more than once, or with commas between names. */
const audienceOption = (): Option =>
  new Option('--audience <name>', 'also include what is marked for this audience').argParser(
    (typed, names: string[] = []) => [...names, ...typed.split(',').map((name) => name.trim().normalize())],
  );

const program = new Command('gatefold')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run "gatefold --help" for usage.')
  .exitOverride();

const siteCommand = (name: string, description: string, parent = program): Command =>
  parent.command(name).description(description).argument('[site]', 'the site folder', '.');

const serverCommand = (name: string, description: string): Command =>
  siteCommand(name, description)
    .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumber(65535))
    .option('--host <address>', 'the address to listen on', '127.0.0.1');

/** Exits once all is printed, without waiting for connections that an outside host keeps open. */
async function finish(code: number): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit(code);
}

// Each command loads its code when it runs, so that the others cost nothing.
siteCommand('build', 'write the site')
  .addOption(audienceOption())
  .option('--out <folder>', 'the output folder (default: out in the site folder)')
  .option('--no-cache', 'neither read nor write the cache')
  .option('--strict', 'turn warnings into errors')
  .action(async (site, options) => finish(await (await import('./build.ts')).buildCommand(site, options)));

serverCommand('dev', 'watch, rebuild and serve, with live reload')
  .addOption(audienceOption())
  .action(async (site, options) => finish(await (await import('./dev.ts')).devCommand(site, options)));

serverCommand('serve', 'serve a built site as a static host would')
  .option('--out <folder>', 'the built site (default: out in the site folder)')
  .action(async (site, options) => finish(await (await import('./serve.ts')).serveCommand(site, options)));

siteCommand('check', 'report every fault, and write nothing')
  .addOption(audienceOption())
  .option('--strict', 'turn warnings into errors')
  .option('--crawl', 'also crawl the rendered site with linkinator')
  .option('--external', 'also request each outside link')
  .option('--keeps <old>', 'fail if a URL or anchor of this earlier build or sitemap no longer answers')
  .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json', 'github']).default('text'))
  .action(async (site, options) => finish(await (await import('./check.ts')).checkCommand(site, options)));

serverCommand('sandbox', "answer API calls from the specs' own rules and examples")
  .addOption(audienceOption())
  .option(
    '--rate-limit <calls>',
    "calls allowed in one window; 0 lifts the limit (default: the spec's)",
    wholeNumber(1e9),
  )
  .action(async (site, options) => finish(await (await import('./sandbox.ts')).sandboxCommand(site, options)));

const i18n = program.command('i18n').description('keep translations in step with their sources');

siteCommand('status', 'list what is missing, stale or orphaned', i18n)
  .option('--strict', 'exit with 1 if anything is missing, stale or orphaned')
  .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text'))
  .action(async (site, options) => finish(await (await import('./i18n.ts')).statusCommand(site, options)));

siteCommand('sync', 'add new entries to the catalogues', i18n)
  .option('--accept [files...]', 'mark the translations in these files, or in all, as current')
  .action(async (site, options) => finish(await (await import('./i18n.ts')).syncCommand(site, options)));

siteCommand('export', 'write what is missing or stale as XLIFF, one file for each locale', i18n)
  .requiredOption('--out <folder>', 'where to put the files')
  .option('--all', 'also write what is up to date')
  .action(async (site, options) => finish(await (await import('./i18n.ts')).exportCommand(site, options)));

i18n
  .command('import')
  .description("put an XLIFF file's translations into the site")
  .argument('<file>', 'the XLIFF file')
  .argument('[site]', 'the site folder', '.')
  .action(async (file, site) => finish(await (await import('./i18n.ts')).importCommand(file, site)));

program
  .command('diff')
  .description("compare a site's specs with its last release or a git ref, or one spec file with another")
  .argument('[site-or-old]', 'the site folder, or the old spec file', '.')
  .argument('[new]', 'the new spec file')
  .option('--base <ref>', 'a git branch, tag or commit to compare the site with')
  .addOption(
    new Option('--format <format>', 'how to print').choices(['text', 'json', 'markdown', 'github']).default('text'),
  )
  .addOption(audienceOption())
  .addOption(new Option('--fail-on <level>', 'exit with 1 on a change this grave').choices(['breaking', 'caution']))
  .action(async (old, now, options) => finish(await (await import('./diff.ts')).diffCommand(old, now, options)));

program
  .command('release')
  .description('record the specs as released, and the changes since the last release')
  .argument('<name>', "the release's name")
  .argument('[site]', 'the site folder', '.')
  .option('--date <date>', 'its date, as YYYY-MM-DD (default: today)')
  .action(async (name, site, options) =>
    finish(await (await import('./release.ts')).releaseCommand(name, site, options)),
  );

program
  .command('snapshot')
  .description("freeze today's guides and references as a version")
  .argument('<name>', "the version's name")
  .argument('[site]', 'the site folder', '.')
  .option('--docs <id>', 'the set of guides to freeze, if not the default one')
  .action(async (name, site, options) =>
    finish(await (await import('./snapshot.ts')).snapshotCommand(name, site, options)),
  );

program
  .command('init')
  .description('start a new site; nothing is overwritten')
  .argument('[folder]', 'where to put it', '.')
  .action(async (folder) => finish(await (await import('./init.ts')).initCommand(folder)));

program
  .command('migrate')
  .description('write a Gatefold site from a Docusaurus site, which is left untouched')
  .argument('<from>', 'the folder that has docusaurus.config.js')
  .requiredOption('--to <folder>', 'a new or empty folder')
  .action(async (from, options) => finish(await (await import('./migrate.ts')).migrateCommand(from, options)));

// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await program.parseAsync();
} catch (cause) {
  if (cause instanceof CommanderError) await finish(cause.exitCode === 0 ? 0 : 2);
  // The system's refusals, such as a folder that cannot be read, are not Gatefold's bugs.
  if (!(cause as NodeJS.ErrnoException).syscall) throw cause;
  console.error(`${(cause as Error).message}. Check the path and its permissions.`);
  await finish(1);
}
