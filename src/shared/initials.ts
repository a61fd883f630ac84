/** For each label, its capital initial if it is the first to have that. A list of tags has those ids, as in Docusaurus. */
export function firstInitials(labels: string[]): (string | undefined)[] {
  const seen = new Set<string>();
  return labels.map((label) => {
    const initial = [...label.trim()][0]?.toUpperCase();
    return initial && !seen.has(initial) && seen.add(initial) ? initial : undefined;
  });
}
