import type { ReactElement } from 'react';
import type { ApiEmbedView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { Definition } from './Definition.tsx';
import { ExampleCard } from './Examples.tsx';
import { Fields } from './Fields.tsx';
import { Operation } from './Operation.tsx';
import { Section } from './Section.tsx';

export function ApiEmbed({ view }: { view: ApiEmbedView }): ReactElement {
  const strings = useStrings();
  return (
    <div className="api api-embed" id={view.type === 'schema' ? view.id : undefined}>
      {view.type === 'reference' && view.sections.map((section, index) => <Section key={index} view={section} />)}
      {view.type === 'operation' && <Operation view={view.operation} level={3} />}
      {view.type === 'schema' && (
        <>
          <Fields of={view.tree} />
          <ExampleCard title={strings['api.example']} examples={view.examples} />
        </>
      )}
      {view.definitions.length > 0 && <p className="part-title">{strings['api.schemas']}</p>}
      {view.definitions.map((definition) => (
        <Definition key={definition.id} view={definition} level={4} />
      ))}
    </div>
  );
}
