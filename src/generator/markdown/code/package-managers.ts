const managers = ['Yarn', 'pnpm', 'Bun'] as const;

type Row = [yarn: string, pnpm: string, bun: string];

const install: Row = ['yarn install', 'pnpm install', 'bun install'];
const add: Row = ['yarn add', 'pnpm add', 'bun add'];
const remove: Row = ['yarn remove', 'pnpm remove', 'bun remove'];
const run: Row = ['yarn', 'pnpm run', 'bun run'];
const execute: Row = ['yarn dlx', 'pnpm dlx', 'bun x'];
const create: Row = ['yarn create', 'pnpm create', 'bun create'];

/** The first pattern that fits the start of a command decides. Any other command stays as typed. */
const commands: [RegExp, Row][] = [
  [/^npm (?:install|i|add)(?=(?: +-\S+)* +[^-\s])/, add],
  [/^npm (?:install|i)(?!\S)/, install],
  [
    /^npm ci(?!\S)/,
    ['yarn install --frozen-lockfile', 'pnpm install --frozen-lockfile', 'bun install --frozen-lockfile'],
  ],
  [/^npm (?:uninstall|remove|rm|un)(?!\S)/, remove],
  [/^npm run(?:-script)?(?!\S)/, run],
  [/^npm(?= (?:test|start|stop)(?!\S))/, ['yarn', 'pnpm', 'bun run']],
  [/^npm (?:create|init)(?= +[^-\s])/, create],
  [/^npm (?:update|up)(?!\S)/, ['yarn upgrade', 'pnpm update', 'bun update']],
  [/^npm(?= (?:init|link|unlink|outdated|publish|audit)(?!\S))/, ['yarn', 'pnpm', 'bun']],
  [/^(?:npx|npm exec)(?: +(?:-y|--yes))?(?!\S)/, execute],
];

function convert(command: string, index: number): string {
  const [pattern, row] = commands.find(([start]) => start.test(command)) ?? [];
  if (!pattern || !row) return command;
  const converted = command.replace(pattern, row[index] ?? '');
  // Yarn always takes the latest starter, and refuses the tag.
  if (row === create && managers[index] === 'Yarn') return converted.replace('@latest', '');
  if (row === execute || row === create) return converted;
  if (row !== add && row !== remove) return converted.replace(/ --(?= )/, '');
  const plain = converted.replace(/ (?:--save|-S)(?!\S)/, '');
  if (managers[index] === 'pnpm') return plain;
  const flags = plain.replace(/--save-(dev|exact|optional|peer)\b/g, '--$1');
  return managers[index] === 'Yarn' ? flags.replace(/^yarn(.*?) (?:-g|--global)(?!\S)/, 'yarn global$1') : flags;
}

/** An `npm2yarn` fence for each package manager: its label and its code. */
export function forEachManager(code: string): [string, string][] {
  const command = /(?<=^[ \t]{0,20}(?:\$ |sudo )?|&& |; )np[mx] [^\n&;|#]*/gm;
  const others = managers.map((label, index): [string, string] => [
    label,
    code.replace(command, (typed) => convert(typed, index)),
  ]);
  return [['npm', code], ...others];
}
