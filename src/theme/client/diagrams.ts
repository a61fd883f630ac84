import { currentMode, type Mode, watchMode } from './colorMode.ts';

/** What the module at a diagram's `data-script` exports. */
interface Library {
  mermaid: {
    initialize(options: object): void;
    parse(source: string): Promise<unknown>;
    render(id: string, source: string): Promise<{ svg: string }>;
  };
  settings: { theme: Record<Mode, string>; options: object };
}

// Mermaid's settings are global, so one drawing waits for another.
let queue = Promise.resolve();
let drawings = 0;

async function render({ mermaid, settings }: Library, source: string, mode: Mode): Promise<string> {
  mermaid.initialize({ ...settings.options, theme: settings.theme[mode], startOnLoad: false });
  // On bad input, `render` alone would leave a picture of the error at the end of the page.
  await mermaid.parse(source);
  return (await mermaid.render(`gf-diagram-${drawings++}`, source)).svg;
}

/** A strict Content-Security-Policy blocks the styles in markup, but not the same styles when a script sets them. */
function insert(drawing: HTMLElement, markup: string, sheet: CSSStyleSheet): void {
  drawing.innerHTML = markup.replace(/<\/?[a-z][^>]*>/gi, (tag) =>
    tag.replace(/^(<\/?)style\b/, '$1gf-style').replace(' style="', ' data-style="'),
  );
  const rules = [...drawing.querySelectorAll('gf-style')];
  sheet.replaceSync(rules.map((rule) => rule.textContent).join(''));
  for (const rule of rules) rule.remove();
  for (const node of drawing.querySelectorAll<SVGElement>('[data-style]'))
    node.style.cssText = node.dataset.style ?? '';
}

function show(diagram: HTMLElement, source: string, markup: string, sheet: CSSStyleSheet): void {
  const drawing = diagram.querySelector('.drawing') as HTMLElement;
  insert(drawing, markup, sheet);
  const picture = drawing.querySelector('svg');
  // Unless its author gave it an `accTitle`, the source is the best account of it for a screen reader.
  if (picture && !picture.hasAttribute('aria-labelledby')) picture.ariaLabel = source;
  const { width = 0, height = 0 } = picture?.viewBox.baseVal ?? {};
  if (width) drawing.style.cssText = `--width:${width}px;--height:${height}px`;
  diagram.dataset.state = 'drawn';
  diagram.classList.toggle('scaled', width > 1.15 * drawing.clientWidth || height > 1.15 * drawing.clientHeight);
}

async function draw(diagram: HTMLElement, sheet: CSSStyleSheet): Promise<void> {
  const mode = currentMode();
  if (!diagram.isConnected || diagram.dataset.mode === mode) return;
  try {
    const library: Library = await import(diagram.dataset.script ?? '');
    const source = diagram.querySelector('pre')?.textContent ?? '';
    show(diagram, source, await render(library, source, mode), sheet);
    diagram.dataset.mode = mode;
  } catch (cause) {
    diagram.dataset.state = 'failed';
    const reason = diagram.querySelector('.diagram-failure samp');
    if (reason) reason.textContent = cause instanceof Error ? cause.message : `${cause}`;
  }
}

/** Draws each of the page's diagrams when the reader comes near it, and again in another colour mode. */
export function watchDiagrams(signal: AbortSignal): void {
  if (signal.aborted) return;
  const diagrams = [...document.querySelectorAll<HTMLElement>('.diagram-frame')];
  const sheets = diagrams.map(() => new CSSStyleSheet());
  document.adoptedStyleSheets.push(...sheets);
  const enqueue = (diagram: HTMLElement): void => {
    queue = queue.then(() => draw(diagram, sheets[diagrams.indexOf(diagram)] as CSSStyleSheet));
  };
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) enqueue(target as HTMLElement);
    },
    { rootMargin: '100% 0px' },
  );
  for (const diagram of diagrams) {
    observer.observe(diagram);
    const button = diagram.querySelector('.enlarge');
    button?.addEventListener('click', () => {
      button.ariaPressed = `${diagram.classList.toggle('enlarged')}`;
    });
  }
  const stopWatchingMode = watchMode(() => {
    for (const diagram of diagrams) if (diagram.dataset.state) enqueue(diagram);
  });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    stopWatchingMode();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !sheets.includes(sheet));
  });
}
