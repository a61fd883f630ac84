function names(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

export const voidElements = names('area base br col embed hr img input link meta param source track wbr');

/** Elements that stand between paragraphs. In MDX, what they hold is Markdown. */
export const blockElements = names(`address article aside blockquote caption center dd details div dl dt figcaption
  figure footer h1 h2 h3 h4 h5 h6 header li main nav ol p section summary table tbody td tfoot th thead tr ul`);

/** Elements that are complete without attributes or an end tag. */
export const standaloneElements = names('br col dd dt hr li p td th tr wbr');

/** The attributes, as hast spells them, that name a page or a file of the site. */
export const urlAttributes: ReadonlyMap<string, string[]> = new Map([
  ['a', ['href']],
  ['img', ['src', 'srcSet']],
  ['source', ['src', 'srcSet']],
  ['video', ['src', 'poster']],
  ['object', ['data']],
  ...['audio', 'track', 'iframe', 'embed'].map((name): [string, string[]] => [name, ['src']]),
]);

const otherElements = names(`a abbr acronym audio b bdi bdo big button canvas cite code colgroup data datalist del dfn
  dialog em fieldset font form hgroup i iframe ins kbd label legend map mark menu meter noscript object optgroup option
  output picture pre progress q rp rt ruby s samp script search select slot small span strike strong style sub sup
  template textarea time tt u var video svg math`);

/** Whether HTML has this element. `<Link>` and `<Object>` are components or types, while `<BR>` is old-style HTML. */
export function isElement(typed: string): boolean {
  const name = typed.toLowerCase();
  if (typed !== name && typed !== typed.toUpperCase()) return false;
  return blockElements.has(name) || voidElements.has(name) || otherElements.has(name);
}
