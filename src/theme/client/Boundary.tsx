import { Component, type ComponentType, createElement, type ReactElement, type ReactNode } from 'react';

export type AnyComponent =
  ((props: never) => ReactNode | Promise<ReactNode>) | (new (props: never) => Component<object>);

/** Shows nothing once its content has thrown. The root's `onCaughtError` tells the reader. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** An island's tree, which the server and the browser must build alike. `inner` is the HTML of its children. */
export function islandTree(component: AnyComponent, props: object, inner?: string): ReactElement {
  const children = inner ? [createElement('gf-children', { dangerouslySetInnerHTML: { __html: inner } })] : [];
  return <Boundary>{createElement(component as ComponentType, props, ...children)}</Boundary>;
}
