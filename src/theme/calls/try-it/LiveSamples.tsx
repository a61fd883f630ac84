import type { ReactElement } from 'react';
import type { HttpRequest } from '../../../shared/request/call.ts';
import { languages, sampleHtml } from '../../../shared/request/samples/index.ts';
import { Tabs } from '../../prose/Tabs.tsx';
import { languageGroup } from '../language.ts';
import { Listing } from './Listing.tsx';
import { useText } from './text.ts';

export function LiveSamples({ request, language }: { request: HttpRequest; language?: string }): ReactElement {
  const text = useText();
  const tabs = languages.map(({ id, label }) => ({
    value: id,
    label,
    content: <Listing html={sampleHtml(request, id)} />,
  }));
  return (
    <section className="request-card always-dark" aria-label={text['try.request']}>
      <Tabs tabs={tabs} selected={language} group={languageGroup} label={text['try.language']} />
    </section>
  );
}
