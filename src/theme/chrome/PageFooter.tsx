import type { ReactElement } from 'react';
import type { GuideView, Link } from '../model.ts';
import { usePage, useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Feedback } from './Feedback.tsx';
import './page-footer.css';

function LastUpdated({ date, label = date, author = '' }: NonNullable<GuideView['lastUpdated']>): ReactElement {
  const strings = useStrings();
  const text = strings[date ? (author ? 'page.updatedOnBy' : 'page.updated') : 'page.updatedBy'];
  const [before = '', after = ''] = text.split('{date}');
  return (
    <p className="last-updated">
      {format(before, { author })}
      {date && <time dateTime={date}>{label}</time>}
      {format(after, { author })}
    </p>
  );
}

function Details({ view: { tags, editUrl, lastUpdated } }: { view: GuideView }): ReactElement | null {
  const strings = useStrings();
  const updated = lastUpdated?.date || lastUpdated?.author ? lastUpdated : undefined;
  if (tags.length === 0 && !editUrl && !updated) return null;
  return (
    <div className="page-details">
      {tags.length > 0 && (
        <ul className="page-tags" aria-label={strings['page.tags']}>
          {tags.map(({ label, url }) => (
            <li key={url}>
              <a href={url}>{label}</a>
            </li>
          ))}
        </ul>
      )}
      {editUrl && (
        <a className="with-icon i-edit" href={editUrl} target="_blank" rel="noopener noreferrer">
          {strings['page.edit']}
        </a>
      )}
      {updated && <LastUpdated {...updated} />}
    </div>
  );
}

function Neighbour({ link, rel, label }: { link: Link; rel: 'prev' | 'next'; label: string }): ReactElement {
  return (
    <a href={link.url} rel={rel}>
      <small>{label}</small> {link.label}
    </a>
  );
}

export function PageFooter(): ReactElement {
  const page = usePage();
  const strings = useStrings();
  return (
    <>
      {page.view.kind === 'guide' && <Feedback />}
      {page.view.kind === 'guide' && <Details view={page.view} />}
      {(page.previous || page.next) && (
        <nav className="pagination" aria-label={strings['nav.pages']}>
          {page.previous && <Neighbour link={page.previous} rel="prev" label={strings['nav.previous']} />}
          {page.next && <Neighbour link={page.next} rel="next" label={strings['nav.next']} />}
        </nav>
      )}
    </>
  );
}
