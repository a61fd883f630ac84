import { addTo } from '../../../shared/groups.ts';
import type { Diagnostic } from '../../diagnostics.ts';
import { literal } from '../../markdown/write.ts';

export const reportName = 'MIGRATION.md';

/** One note for each cause. Every version and locale of a page often has the same. */
export function groupNotes(notes: Diagnostic[]): Diagnostic[] {
  const groups = new Map<string, Diagnostic[]>();
  for (const each of notes) addTo(groups, each.message, each);
  return [...groups.values()].flatMap(([first, ...rest]) => {
    const others = [...new Set(rest.map(({ file }) => file))].filter((file) => file !== first?.file);
    const more = others.length > 0 ? ` The same in ${others.join(', ')}.` : '';
    return first ? { ...first, message: first.message + more } : [];
  });
}

const itemOf = ({ file, message, remedy }: Diagnostic): string =>
  `- [ ] \`${file}\`: ${literal(`${message} ${remedy}`)}\n`;

export function printReport(notes: Diagnostic[], diagnostics: Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const warnings = diagnostics.length - errors.length;
  const sections = [
    '# The move from Docusaurus\n\nDelete this file when you are done with it.\n',
    notes.length > 0
      ? `## Not carried over\n\nThe first path of each is in the old site.\n\n${notes.map(itemOf).join('')}`
      : 'Everything was carried over.\n',
    errors.length > 0 && `## Errors that stop the build\n\n${errors.map(itemOf).join('')}`,
    `## Next

1. Install Gatefold in this folder, and run \`npm install\`.
2. Run \`npx gatefold check --keeps OLD\`, where OLD is the old site's \`build\` folder or its \`sitemap.xml\`. It lists each
   URL and anchor that is lost${warnings > 0 ? `, beside the site's warnings: there are ${warnings} now` : ''}.
3. Run \`npx gatefold dev\`, and look at the pages. Rules of your CSS that name Docusaurus's own markup may need a change.
`,
  ];
  return sections.filter(Boolean).join('\n');
}
