import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { type Scope, ScopeContext, useScope } from './context.tsx';
import { type Finished, joinWithPauses } from './pauses.ts';

// React takes finished HTML only as the whole content of an element. So `Html` renders a numbered marker, and
// `renderHtml` splices the HTML in afterwards. The marker is random, so that no user's text can pass for one.
const marker = `\0${Math.random().toString(36).slice(2, 10)}`;

const FinishedContext = createContext<Finished[]>([]);

/** Places HTML that is already escaped, with no element around it. It may leave tags open for a later one to close. */
export function Html(props: Finished): string {
  return `${marker}${useContext(FinishedContext).push(props) - 1}${marker}`;
}

function renderPieces(scope: Scope, node: ReactNode): (string | Finished)[] {
  const finished: Finished[] = [];
  const markup = renderToStaticMarkup(
    <ScopeContext value={scope}>
      <FinishedContext value={finished}>{node}</FinishedContext>
    </ScopeContext>,
  );
  return markup.split(marker).map((piece, index) => (index % 2 ? (finished[Number(piece)] ?? '') : piece));
}

/** Renders the theme's markup. A component may call this, but only after the last of its hooks. */
export function renderThemeHtml(scope: Scope, node: ReactNode): string {
  return joinWithPauses(renderPieces(scope, node), scope.site.locale);
}

/** The same for a site's own markup, which is left exactly as its author wrote it. */
export function renderHtml(scope: Scope, node: ReactNode): string {
  return renderPieces(scope, node)
    .map((piece) => (typeof piece === 'string' ? piece : piece.html))
    .join('');
}

export function SiteMarkup({ children }: { children: ReactNode }): ReactElement {
  return <Html html={renderHtml(useScope(), children)} />;
}

/** The theme's markup, inside a site's. */
export function ThemeMarkup({ children }: { children: ReactNode }): ReactElement {
  return <Html html={renderThemeHtml(useScope(), children)} />;
}
