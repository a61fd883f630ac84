// Chromium would lay out a whole page in one long task. Pauses cut that into short ones. The parser yields once 10 ms
// have passed since a script element, so the first element starts that clock, and client/early/pauses.ts makes the
// second lay out all that came before it. With no quotes, a pause could not end an attribute even if it fell in one.
const pause = '<script type=application/json></script><script type=application/json is=gf-pause></script>';

/** HTML that React did not write. No pause is put inside it. */
export interface Finished {
  html: string;
  /** Running text, which takes longer to lay out than as much markup. */
  prose?: boolean;
}

/** The characters of markup that a slow phone lays out in about 30 ms. */
const stride = 3500;

/** The cost of other characters, beside those of markup. What is in a closed fold is only parsed. */
const weights = { prose: 2.5, cjkProse: 4.4, folded: 0.22 };

/** A pause always goes before these tags, since the next part of the page brings new styles and fonts. */
const landmarks = new Set(['</header>', '</h1>', '<main', '</main>']);

/** The tags that a pause may go before, where none of the theme's selectors sees it, and the ends of folds. */
const places = /<\/(?:li|h[1-6]|pre|summary|header|main|details)>|<(?:tr|main)\b|<details\b[^>]*>/g;

/** The skip link and the logo hold a page's first text, and its first layouts are the slowest. */
const firstLinks = /(<body\b.*?)(<\/a>)(?:(.*?)(<\/a>))?/s;

function pauseAtFirstLinks(markup: string): string {
  return markup.replace(firstLinks, (_all, start, end, next, nextEnd) =>
    nextEnd ? start + pause + end + next + pause + nextEnd : start + pause + end,
  );
}

/** Joins React's markup and the finished HTML between it, with a pause at the first place after each stride. */
export function joinWithPauses(pieces: (string | Finished)[], locale: string): string {
  const proseWeight = /^(ja|ko|zh)\b/.test(locale) ? weights.cjkProse : weights.prose;
  let html = '';
  let work = 0;
  let due = stride / 2;
  let closedFolds = 0;

  function add(text: string, weight = 1): void {
    html += text;
    work += text.length * (closedFolds > 0 ? weights.folded : weight);
  }

  function addPause(nextStride: number): void {
    html += pause;
    // Each layout revisits the earlier siblings, so strides grow on a very long page to keep the total linear.
    due = work + Math.max(nextStride, work / 50);
  }

  function addMarkup(markup: string): void {
    let start = 0;
    for (let found = places.exec(markup); found; found = places.exec(markup)) {
      const [tag] = found;
      add(markup.slice(start, found.index));
      start = found.index;
      if (tag === '</details>') closedFolds = Math.max(closedFolds - 1, 0);
      else if (tag.startsWith('<details')) closedFolds += closedFolds > 0 || !tag.includes(' open=""') ? 1 : 0;
      else if (closedFolds === 0 && landmarks.has(tag)) addPause(stride / 2);
      else if (work > due) addPause(stride);
    }
    add(markup.slice(start));
  }

  for (const piece of pieces) {
    if (typeof piece === 'string') addMarkup(piece.includes('<body') ? pauseAtFirstLinks(piece) : piece);
    else {
      add(piece.html, piece.prose ? proseWeight : 1);
      if (piece.prose && work > due && piece.html.endsWith('</table>')) addPause(stride);
    }
  }
  return html;
}
