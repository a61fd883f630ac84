import type { ReactElement, ReactNode } from 'react';
import { firstInitials } from '../../shared/initials.ts';
import type { Author, BlogView, PostSummary } from '../model.ts';
import { Prose } from '../prose/Prose.tsx';
import { usePage, useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Avatar, Byline, Person, Time } from './Byline.tsx';

function Count({ count }: { count: number }): ReactElement {
  return <small>{format(useStrings()[count === 1 ? 'blog.post' : 'blog.posts'], { count })}</small>;
}

function Summary({ post }: { post: PostSummary }): ReactElement {
  const strings = useStrings();
  const { title, url, textLocale, byline, excerpt, hasMore, tags } = post;
  return (
    <article className="post-summary">
      <h2 lang={textLocale}>
        <a href={url}>{title}</a>
      </h2>
      <Byline byline={byline} />
      <div lang={textLocale}>
        <Prose text={excerpt} />
      </div>
      <div className="page-details">
        {hasMore && (
          <a className="read-more" href={url}>
            {strings['blog.readMore']}
            <span className="visually-hidden">: {title}</span>
          </a>
        )}
        {tags.length > 0 && (
          <ul className="page-tags" aria-label={strings['page.tags']}>
            {tags.map((tag) => (
              <li key={tag.url}>
                <a href={tag.url}>{tag.label}</a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </article>
  );
}

function Profile({ author }: { author: Author }): ReactElement {
  return (
    <div className="person profile">
      <Avatar author={author} />
      <div>
        <strong>{author.title}</strong>
        {author.socials.map(({ label, url }) => (
          <a key={url} className="external" href={url} target="_blank" rel="noopener noreferrer">
            {label}
          </a>
        ))}
      </div>
    </div>
  );
}

function Content({ content }: Pick<BlogView, 'content'>): ReactNode {
  switch (content.type) {
    case 'posts':
      return content.posts.map((post) => <Summary key={post.url} post={post} />);
    case 'tags': {
      const ids = firstInitials(content.tags.map(({ label }) => label));
      return (
        <ul className="blog-rows">
          {' '}
          {content.tags.map(({ label, url, description, count }, index) => (
            <li key={url} id={ids[index]}>
              <span>
                <a href={url}>{label}</a> {description && <small>{description}</small>}
              </span>{' '}
              <Count count={count} />
            </li>
          ))}
        </ul>
      );
    }
    case 'authors':
      return (
        <ul className="people all-authors">
          {content.authors.map((author, index) => (
            <Person key={index} author={author}>
              <Count count={author.count} />
            </Person>
          ))}
        </ul>
      );
    case 'archive':
      return content.years.map(({ year, posts }) => (
        <section key={year} className="blog-year">
          {year && <h2 id={year}>{year}</h2>}
          <ul className="blog-rows">
            {posts.map(({ label, url, date }) => (
              <li key={url}>
                <a href={url}>{label}</a> <Time date={date} />
              </li>
            ))}
          </ul>
        </section>
      ));
  }
}

/** The blog's index, its archive, or a page of its tags or authors. */
export function Blog({ view: { description, content } }: { view: BlogView }): ReactElement {
  const { title } = usePage();
  return (
    <>
      <h1>{title}</h1>
      {content.type === 'posts' && content.author && <Profile author={content.author} />}
      {description && <p className="lead">{description}</p>}
      <Content content={content} />
    </>
  );
}
