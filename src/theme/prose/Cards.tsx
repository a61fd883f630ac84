import type { ReactElement } from 'react';
import type { Card } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import './cards.css';

const icons = { page: 'page', category: 'folder', link: 'link' };

export function Cards({ cards }: { cards: Card[] }): ReactElement {
  const strings = useStrings();
  return (
    <div className="cards">
      {cards.map(({ id, kind, label, url, external, description, count }, index) => {
        const items = count !== undefined && format(strings[count === 1 ? 'page.item' : 'page.items'], { count });
        return (
          <a
            key={index}
            id={id}
            className="card"
            href={url}
            {...(external && { target: '_blank', rel: 'noopener noreferrer' })}
          >
            <strong className={`with-icon i-${icons[kind]}`}>{label}</strong>{' '}
            {(description || items) && <span>{description || items}</span>}
          </a>
        );
      })}
    </div>
  );
}
