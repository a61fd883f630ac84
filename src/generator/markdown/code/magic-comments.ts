const forms = {
  line: '//\\s*@',
  block: '/\\*\\s*@\\s*\\*/',
  jsx: '\\{\\s*/\\*\\s*@\\s*\\*/\\s*\\}',
  hash: '#\\s*@',
  html: '<!--\\s*@\\s*-->',
  dashes: '--\\s*@',
  percent: '%\\s*@',
  semicolon: ';+\\s*@',
  apostrophe: "['‘’]\\s*@",
  rem: '(?:\\x40?[Rr][Ee][Mm]|::)\\s+@',
  bang: '!\\s*@',
  ml: '\\(\\*\\s*@\\s*\\*\\)',
  wasm: '\\(;\\s*@\\s*;\\)',
};

type Form = keyof typeof forms;

const formsByLanguage: [RegExp, Form[]][] = [
  [/^(?:js|javascript|ts|typescript)$/, ['line', 'block']],
  [/^[jt]sx$/, ['line', 'block', 'jsx']],
  [/^(?:bash|sh|shell|python|py)$/, ['hash']],
  [/^sql$/, ['dashes', 'block']],
  [/^(?:lua|haskell|hs|elm|ada|vhdl)$/, ['dashes']],
  [/^html$/, ['html', 'line', 'block']],
  [/^(?:tex|latex|matlab|erlang)$/, ['percent']],
  [/^(?:vb|vba|vbnet|visual-basic|basic)$/, ['apostrophe', 'rem']],
  [/^batch$/, ['rem']],
  [/^(?:ocaml|sml)$/, ['ml']],
  [/^(?:fsharp|pascal)$/, ['line', 'ml']],
  [/^(?:fortran|f90)$/, ['bang']],
  [/^wasm$/, ['semicolon', 'wasm']],
  [/^(?:lisp|clojure|scheme|ini)$/, ['semicolon', 'hash']],
];
const otherForms: Form[] = ['line', 'block', 'jsx', 'hash', 'html'];

/** Takes out the `highlight-…` comments, and gives the indexes of the lines that they mark. */
export function readMagicComments(code: string, language: string): { code: string; marked: Set<number> } {
  const marked = new Set<number>();
  if (!code.includes('highlight-')) return { code, marked };
  const allowed = formsByLanguage.find(([pattern]) => pattern.test(language))?.[1] ?? otherForms;
  const comments = allowed.map((form) => forms[form].replace('@', 'highlight-(?:next-line|start|end)'));
  const comment = new RegExp(`^\\s*(?:${comments.join('|')})\\s*$`);
  const kept: string[] = [];
  let inRange = false;
  for (const line of code.split('\n')) {
    if (!comment.test(line)) {
      if (inRange) marked.add(kept.length);
      kept.push(line);
    } else if (line.includes('next-line')) marked.add(kept.length);
    else inRange = line.includes('start');
  }
  return { code: kept.join('\n'), marked };
}
