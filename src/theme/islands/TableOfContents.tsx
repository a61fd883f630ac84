import { type ReactElement, useEffect, useRef, useState } from 'react';
import { keepInView, sectionInView } from '../client/view.ts';
import type { Heading } from '../model.ts';
import { HeadingList } from '../prose/HeadingList.tsx';

export function TableOfContents({ label, headings }: { label: string; headings: Heading[] }): ReactElement {
  const [current, setCurrent] = useState<string>();
  const nav = useRef<HTMLElement>(null);

  useEffect(() => {
    const elements = headings.flatMap((heading) => document.getElementById(heading.id) ?? []);
    const update = (): void => setCurrent((sectionInView(elements) ?? elements[0])?.id);
    const listening = new AbortController();
    for (const type of ['scroll', 'resize', 'gatefold:fragment'])
      addEventListener(type, update, { signal: listening.signal });
    update();
    return () => listening.abort();
  }, [headings]);

  useEffect(() => {
    if (current) keepInView(nav.current);
  }, [current]);

  return (
    <nav ref={nav} className="contents" aria-label={label}>
      <p>{label}</p>
      <HeadingList headings={headings} current={current} />
    </nav>
  );
}
