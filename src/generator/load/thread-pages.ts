import { perObject } from '../../shared/memo.ts';
import { type OpenApiDocument, stringifyJson } from '../../shared/openapi.ts';
import type { ReferenceView, Target } from '../../theme/model.ts';
import { parseJson } from '../data/json.ts';
import { type ApiSpec, openSpec, referencePage, type SpecInput } from '../openapi/index.ts';
import { documentOf } from '../openapi/read/index.ts';
import type { Thread } from '../tasks/pool.ts';
import { type Handle, received } from '../tasks/serve.ts';
import { createUrls, type UrlSettings } from '../urls.ts';
import { textOf } from './jobs.ts';
import { type Digest, digestPage, outlineOf, pageLinker } from './page-digest.ts';

/** Where a reference is published. */
export interface Placing {
  settings: UrlSettings;
  locale: string;
  /** The theme's text in that locale, with the site's own in place. */
  strings: Record<string, string>;
}

/** A spec on its way to a thread. Its documents are JSON, since a clone would lose the order of keys such as `404`. */
export interface SentSpec extends Omit<SpecInput, 'document' | 'original' | 'locate'> {
  /** The `ReadSpec` that has the original. */
  source: Uint8Array;
  /** Absent when it is the original. */
  document?: string;
}

const ownDocument = perObject(({ document, original }: ApiSpec) => document !== original && stringifyJson(document));

const open = perObject((sent: SentSpec): ApiSpec => {
  const original = documentOf(JSON.parse(textOf(sent.source))) as OpenApiDocument;
  // Each file was within the limit of depth, but together they need not be.
  const document = sent.document ? (parseJson(sent.document, Infinity).value as unknown as OpenApiDocument) : original;
  // Only the main thread has the spec's files. It finds the lines of the links that it gets back.
  return openSpec({ ...sent, original, document, locate: () => ({ file: sent.settings.file }) });
});

const urlsOf = perObject(({ settings, locale }: Placing) => createUrls(settings, locale));

export interface SentReference {
  spec: Handle<SentSpec>;
  placing: Handle<Placing>;
}

/** Sends a thread what it needs to make a reference's pages, unless it has that already. */
export function sendReference(
  thread: Thread,
  spec: ApiSpec,
  { placing, source }: { placing: Placing; source: Uint8Array },
): SentReference {
  const { id, settings, fastParser } = spec;
  // A copy, or the thread would be sent the whole cache that `source` is a view of.
  const sendable = (): SentSpec => ({
    id,
    settings,
    fastParser,
    source: new Uint8Array(source),
    document: ownDocument(spec) || undefined,
  });
  return { spec: thread.share(spec, sendable), placing: thread.share(placing, () => placing) };
}

/** On a thread of the pool. The pages' models stay there, for `makeView`. */
export function digestPages(input: SentReference & { pages: string[]; search: boolean }): Digest[] {
  const [spec, placing] = [open(received(input.spec)), received(input.placing)];
  return input.pages.map((page) => digestPage(spec, page, urlsOf(placing), placing.strings, input.search));
}

/** On a thread of the pool. */
export function outlinePages(input: SentReference & { pages: string[] }): Digest[] {
  const spec = open(received(input.spec));
  return input.pages.map((page) => outlineOf(page, referencePage(spec, page)));
}

/** Stands for the view of a reference's page, which is far larger. */
export interface ViewJob extends SentReference {
  page: string;
  targets: Target[];
}

/** On a thread of the pool. */
export function makeView(job: ViewJob): ReferenceView {
  const page = referencePage(open(received(job.spec)), job.page);
  return page.view(pageLinker(page, urlsOf(received(job.placing)), job.targets));
}
