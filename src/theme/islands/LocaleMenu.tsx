import { type ReactElement, useState } from 'react';
import { readingPlace } from '../client/place.ts';
import type { LocaleChoice } from '../model.ts';

export interface LocaleMenuProps {
  label: string;
  locales: Pick<LocaleChoice, 'locale' | 'label' | 'url' | 'current'>[];
}

/** Opening the menu puts the reader's place in its links, so that a link keeps it when copied or opened in a new tab. */
export function LocaleMenu({ label, locales }: LocaleMenuProps): ReactElement {
  const [place, setPlace] = useState('');
  return (
    // The reader may have opened it before hydration.
    <details className="menu locale-menu" suppressHydrationWarning onToggle={() => setPlace(readingPlace())}>
      <summary className="with-icon i-globe">
        <span className="visually-hidden">{`${label}: `}</span>
        <span className="locale-label">{locales.find((choice) => choice.current)?.label}</span>
      </summary>
      <ul>
        {locales.map((choice) => (
          <li key={choice.locale}>
            <a
              href={choice.url + place}
              lang={choice.locale}
              data-keep-place=""
              aria-current={choice.current || undefined}
            >
              {choice.label}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
