import type { ReactElement } from 'react';
import type { OverviewView } from '../model.ts';
import { Admonition } from '../prose/Admonition.tsx';
import { Prose } from '../prose/Prose.tsx';
import { useSite, useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Article } from './Article.tsx';
import { codes, Heading, Link } from './links.tsx';
import { Schemes, Servers } from './Security.tsx';
import { Index } from './Tag.tsx';

const units = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

function RateLimit({ view }: { view: NonNullable<OverviewView['rateLimit']> }): ReactElement {
  const strings = useStrings();
  const { locale } = useSite();
  const [unit, seconds] = units.find(([, length]) => view.window % length === 0) ?? ['second', 1];
  const window = (view.window / seconds).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  return (
    <div className="api-card">
      <p className="card-title">{strings['api.rateLimit']}</p>
      <div className="card-text">
        <p>{format(strings[`api.rateLimit.${view.example ? 'example' : 'calls'}`], { limit: view.limit, window })}</p>
        {view.headers.length > 0 && (
          <p className="facts">
            <span>
              {strings['api.headers']} {codes(view.headers)}
            </span>
          </p>
        )}
      </div>
    </div>
  );
}

function Logo({ logo: { image, url, background } }: { logo: NonNullable<OverviewView['logo']> }): ReactElement {
  return (
    <div className="api-logo">
      {background && /^[#\w\s(),.%]+$/.test(background) && (
        <svg aria-hidden="true">
          <rect width="100%" height="100%" fill={background} />
        </svg>
      )}
      <Link to={{ label: '', url }}>
        <Prose text={image} />
      </Link>
    </div>
  );
}

export function Overview({ view, level }: { view: OverviewView; level: 1 | 2 }): ReactElement {
  const Title = `h${level}` as const;
  const strings = useStrings();
  const { logo, notice, article, about, servers, security, rateLimit, contents, forwarding } = view;
  return (
    <section
      id={view.id}
      className="api-section overview"
      data-forwards={forwarding?.map.url}
      data-pattern={forwarding?.pattern.url}
    >
      <div className="api-columns">
        <header>
          {logo && <Logo logo={logo} />}
          <Title>{view.title}</Title>
          {view.summary && <p className="api-lead">{view.summary}</p>}
          <p className="api-meta">
            {view.download && (
              <a className="button with-icon i-download" href={view.download.url} download>
                {strings['api.download']}
              </a>
            )}{' '}
            {view.version && (
              <span>
                {strings['api.version']} <code>{view.version}</code>
              </span>
            )}
          </p>
          {notice && (
            <Admonition kind="info">
              <Prose text={notice} />
            </Admonition>
          )}
          {article && <Article view={article} />}
        </header>
        <div className="api-side">
          {servers.length > 0 && (
            <div className="api-card">
              <p className="card-title">{strings['api.servers']}</p>
              <Servers servers={servers} />
            </div>
          )}
          {rateLimit && <RateLimit view={rateLimit} />}
          {about.length > 0 && (
            <dl className="api-card api-about">
              {about.map((link, index) => (
                <div key={index}>
                  <dt>{strings[`api.about.${link.role}`]}</dt>
                  <dd>
                    <Link to={link} />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        <div className="parts">
          {security && (
            <div id={security.id} className="overview-part">
              <Heading level={2} id={security.id}>
                {security.alias && <span id={security.alias} />}
                {strings['api.authentication']}
              </Heading>
              <Schemes schemes={security.schemes} />
            </div>
          )}
          {contents.length > 0 && (
            <div className="overview-part">
              <h2>{strings['api.contents']}</h2>
              <Index entries={contents} />
            </div>
          )}
        </div>
      </div>
    </section>
  );
}
