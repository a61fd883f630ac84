import type { ReactElement } from 'react';
import type { DefinitionView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { ExampleCard } from './Examples.tsx';
import { Fields } from './Fields.tsx';
import { Heading } from './links.tsx';

export function Definition({ view, level }: { view: DefinitionView; level: number }): ReactElement {
  const strings = useStrings();
  const { id, name, tree, examples } = view;
  if (view.folded) {
    return (
      <details id={id} className="response definition" data-section="">
        <summary>
          <code>{name}</code>
        </summary>
        <Fields of={tree} />
      </details>
    );
  }
  return (
    <section id={id} className="api-section" data-section="">
      <div className="api-columns">
        <header>
          <Heading level={level} id={id}>
            {name}
          </Heading>
          <Fields of={tree} />
        </header>
        <div className="api-side">
          <ExampleCard title={strings['api.example']} examples={examples} />
        </div>
      </div>
    </section>
  );
}
