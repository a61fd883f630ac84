import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';
import { PageMeta } from '../theme/public.ts';

type Tag = ReactElement<{ children?: ReactNode; name?: string; content?: string; className?: string }>;

/** The title, the description and the body's class are the page's own settings. Any other tag joins the head. */
export default function Head({ children }: { children?: ReactNode }): ReactElement {
  const tags = Children.toArray(children).filter(isValidElement) as Tag[];
  const [title, body, html] = ['title', 'body', 'html'].map((name) => tags.find(({ type }) => type === name));
  const description = tags.find(({ props }) => props.name === 'description');
  const settings = Object.entries({
    title: title && [title.props.children].flat().join(''),
    description: description?.props.content,
    className: (body ?? html)?.props.className,
  });
  return (
    <PageMeta {...Object.fromEntries(settings.filter(([, value]) => value))}>
      {tags.filter((tag) => ![title, body, html, description].includes(tag))}
    </PageMeta>
  );
}
