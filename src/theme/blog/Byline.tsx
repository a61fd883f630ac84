import type { ReactElement, ReactNode } from 'react';
import type { Author, Byline as BylineView, PostDate } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';

export function Time({ date }: { date: PostDate | undefined }): ReactNode {
  return date && <time dateTime={date.time}>{date.label}</time>;
}

export function Avatar({ author: { imageUrl, name } }: { author: Author }): ReactElement {
  if (imageUrl) return <img className="avatar" src={imageUrl} alt="" width={40} height={40} loading="lazy" />;
  return <span className="avatar" aria-hidden="true" data-initial={[...(name ?? '')][0]} />;
}

export function Person({ author, children }: { author: Author; children?: ReactNode }): ReactElement {
  const { name, title, url } = author;
  return (
    <li className="person">
      <Avatar author={author} />
      <div>
        {name && <strong>{url ? <a href={url}>{name}</a> : name}</strong>} {title && <small>{title}</small>} {children}
      </div>
    </li>
  );
}

/** When a post was written, how long it is, and who wrote it. */
export function Byline({ byline: { date, minutes, authors } }: { byline: BylineView }): ReactElement {
  const strings = useStrings();
  return (
    <div className="byline">
      <p>
        <Time date={date} />
        {date && minutes && ' · '}
        {minutes && format(strings['blog.minutes'], { count: minutes })}
      </p>
      {authors.length > 0 && (
        <ul className="people" aria-label={strings['blog.authors']}>
          {authors.map((author, index) => (
            <Person key={index} author={author} />
          ))}
        </ul>
      )}
    </div>
  );
}
