/** What pasting or a generator leaves in a file, and a parser's message would not reveal. */
const pastedMarks: [RegExp, string][] = [
  [/^```/, 'Remove the ``` lines around the text.'],
  [/(^\s*|:)[\u00a0\u3000]/, 'This line has a no-break or full-width space. Replace it with an ordinary one.'],
  [/^\s*[\w-]+：/, 'This line has a full-width colon. Write ": " in its place.'],
  [/[:,[]\s*-?(NaN|Infinity)\b/, 'JSON has no NaN or Infinity. Remove the value, or put quotes around it.'],
  [/^(<{7}|={7})/, 'Resolve the merge conflict.'],
];

/** The remedy for a syntax error at a line, counted from 1, if the line has one of those. */
export function pastedRemedy(text: string, line: number): string | undefined {
  const typed = text.split('\n', line).at(-1) ?? '';
  return pastedMarks.find(([pattern]) => pattern.test(typed))?.[1];
}
