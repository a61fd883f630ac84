import { perPart } from '../../../shared/memo.ts';
import type { OpenApiDocument, OperationEntry } from '../../../shared/openapi.ts';
import { summaryOf } from '../../../shared/request/fields.ts';
import { buildRequest, describeCall, type HttpRequest, initialValues } from '../../../shared/request/index.ts';
import { languages, sampleHtml, sampleText } from '../../../shared/request/samples/index.ts';
import { documentedResponses } from '../../../shared/sandbox/prefer.ts';
import type { CallView, ResponseChoice, SampleView, TryItData } from '../../../theme/model/calls.ts';
import type { Download } from '../../content.ts';
import { fingerprintOf } from '../../hash.ts';
import { highlight } from '../../markdown/highlight.ts';
import { oauthSchemes } from './oauth.ts';
import { sliceFor } from './slice.ts';

export interface CallOptions {
  /** The URL of the operation's `tryItDownload`. Without it, the card has no "Try it" button. */
  tryItUrl?: string;
}

/** Names that authors give in `x-codeSamples`, and Prism does not know. */
const prismNames = new Map(
  Object.entries({
    curl: 'bash',
    cli: 'bash',
    'c#': 'csharp',
    'c++': 'cpp',
    'objective-c': 'objectivec',
    node: 'js',
    'node.js': 'js',
    nodejs: 'js',
    golang: 'go',
  }),
);

/** An operation's card, Markdown twin and Try-it data all start from the same call. */
const callOf = perPart(describeCall);

const exampleRequest = perPart((document: OpenApiDocument, entry: OperationEntry): HttpRequest | undefined => {
  // The API sends webhooks and callbacks: the reader never does.
  if (entry.kind !== 'path') return undefined;
  const call = callOf(document, entry);
  return buildRequest(call, initialValues(call));
});

function authoredSamples({ operation }: OperationEntry): SampleView[] {
  const ids = new Set<string>();
  return (operation['x-codeSamples'] ?? []).map(({ lang, label = lang, source }) => {
    let id = `x-${label.toLowerCase()}`;
    while (ids.has(id)) id += '+';
    ids.add(id);
    return { id, label, html: highlight(source.trimEnd(), prismNames.get(lang.toLowerCase()) ?? lang) };
  });
}

export function callView(document: OpenApiDocument, entry: OperationEntry, options: CallOptions = {}): CallView {
  const request = exampleRequest(document, entry);
  const samples = authoredSamples(entry);
  if (request) {
    const taken = samples.map((sample) => sample.label.toLowerCase());
    for (const { id, label, client } of languages) {
      const name = taken.includes(label.toLowerCase()) ? `${label} (${client})` : label;
      samples.push({ id, label: name, html: sampleHtml(request, id) });
    }
  }
  return { method: entry.method.toUpperCase(), path: entry.path, samples, tryItUrl: request && options.tryItUrl };
}

/** The curl sample and the author's own as fenced blocks, for a page's Markdown twin. Empty when there are none. */
export function callMarkdown(document: OpenApiDocument, entry: OperationEntry): string {
  const request = exampleRequest(document, entry);
  const authored = entry.operation['x-codeSamples'] ?? [];
  const samples = [...(request ? [{ lang: 'sh', source: sampleText(request, 'curl') }] : []), ...authored];
  const blocks = samples.map(({ lang, source }) => {
    const fence = (source.match(/`{3,}/g) ?? []).reduce(
      (longest, run) => (run.length >= longest.length ? `${run}\`` : longest),
      '```',
    );
    return `${fence}${lang.toLowerCase().replace(/[^\w#+-]/g, '')}\n${source.trimEnd()}\n${fence}`;
  });
  return blocks.join('\n\n');
}

function responseChoices(document: OpenApiDocument, { operation }: OperationEntry): ResponseChoice[] {
  return documentedResponses(document, operation).map(({ code, description, prefer }) => ({
    label: [code, summaryOf(description)].filter(Boolean).join(' · '),
    prefer,
  }));
}

/** The file that the Try-it panel fetches. One operation has one path, whichever pages show it. */
export function tryItDownload(specId: string, document: OpenApiDocument, entry: OperationEntry): Download {
  const oauth = oauthSchemes(document, entry);
  return {
    signsIn: oauth.some(({ flows }) => flows.some(({ grant }) => grant === 'authorizationCode')),
    path: `assets/calls/${fingerprintOf(specId, entry.method, entry.path).slice(0, 12)}.json`,
    content: () => {
      const call = callOf(document, entry);
      const data: TryItData = {
        spec: specId,
        title: entry.operation.summary,
        call,
        oauth,
        responses: responseChoices(document, entry),
        document: sliceFor(document, entry),
      };
      return JSON.stringify(data);
    },
  };
}
