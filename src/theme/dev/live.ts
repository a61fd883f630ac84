import { type LiveError, type LiveState, liveEvents, liveScript } from '../../shared/live.ts';

const overlayStyles = `
section { position: fixed; inset: auto 16px 16px; z-index: 2147483647; max-width: 860px; max-height: 60vh; margin: auto;
  overflow: auto; padding: 4px 20px; border-top: 4px solid #ff6b6b; border-radius: 8px; background: #1b1a22; color: #f2f1f7;
  font: 14px/1.5 system-ui, sans-serif; box-shadow: 0 8px 40px #0008; }
p { margin: 14px 0; white-space: pre-wrap; overflow-wrap: anywhere; }
code { display: block; color: #ffa3a3; font-family: ui-monospace, monospace; }
small { display: block; color: #b9b6c9; font-size: inherit; }
button { float: right; margin: 10px -8px 0 12px; padding: 4px 10px; border: 1px solid #fff4; border-radius: 6px;
  background: none; color: inherit; font: inherit; cursor: pointer; }`;

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}

function showErrors(errors: LiveError[]): void {
  document.querySelector('gatefold-errors')?.remove();
  if (errors.length === 0) return;
  const overlay = element('gatefold-errors');
  const close = element('button', 'Hide');
  close.addEventListener('click', () => overlay.remove());
  const items = errors.map(({ file, line, message, remedy }) =>
    element('p', element('code', line ? `${file}:${line}` : file), message, element('small', remedy)),
  );
  const section = element('section', close, ...items);
  section.role = 'alert';
  overlay.attachShadow({ mode: 'open' }).append(element('style', overlayStyles), section);
  // Outside the body, so that a page swap leaves it.
  document.documentElement.append(overlay);
}

const loaded = document.querySelector<HTMLScriptElement>(`script[src="${liveScript}"]`)?.dataset ?? {};
let site = loaded.site;
let events: EventSource | undefined;

/** A browser allows six connections to a host, so a hidden tab gives its own up, and catches up when it is shown. */
function connect(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(liveEvents);
  events.addEventListener('message', ({ data }) => {
    const state: LiveState = JSON.parse(data);
    showErrors(state.errors);
    if (state.site === site) return;
    site = state.site;
    const isThemed = document.querySelector('link[rel="stylesheet"]') !== null;
    if (state.assets === loaded.assets && isThemed) document.dispatchEvent(new CustomEvent('gatefold:refresh'));
    else location.reload();
  });
}

document.addEventListener('visibilitychange', connect);
connect();
