import type { OperationEntry } from '../../../shared/openapi.ts';
import { methodOf } from '../../../shared/openapi.ts';
import { summaryOf } from '../../../shared/request/fields.ts';
import { buildRequest, describeCall, initialValues } from '../../../shared/request/index.ts';
import { documentedResponses } from '../../../shared/sandbox/prefer.ts';
import type { TryItData } from '../../../theme/model/calls.ts';
import { fingerprint } from '../../hash.ts';
import { oauthSchemes } from '../samples/oauth.ts';
import { sliceFor } from '../samples/slice.ts';
import { cached } from '../spec.ts';
import { headlineOf } from './titles.ts';
import type { Call } from './types.ts';

/** An operation's card, its twin and Try it all start from the same call. */
export const callOf = cached((spec, entry: OperationEntry): Call => {
  const { document, settings } = spec;
  const { path, operation } = entry;
  const model: Call = { $: 'call', method: methodOf(entry), path, authored: operation['x-codeSamples'] ?? [] };
  if (entry.kind !== 'path') return model;
  const call = describeCall(document, entry);
  model.request = buildRequest(call, initialValues(call));
  if (!settings.tryIt) return model;
  const oauth = oauthSchemes(document, entry);
  const json = JSON.stringify({
    spec: spec.id,
    title: operation.summary && headlineOf(spec, operation.summary).title,
    call,
    oauth,
    responses: documentedResponses(document, operation).map(({ code, description, prefer }) => ({
      label: [code, summaryOf(description)].filter(Boolean).join(' · '),
      prefer,
    })),
    document: sliceFor(spec, entry),
  } satisfies TryItData);
  const signsIn = oauth.some(({ flows }) => flows.some(({ grant }) => grant === 'authorizationCode'));
  // Hosts keep what is in this folder for ever, so the name follows the content.
  return { ...model, tryIt: { path: `assets/calls/${fingerprint(json).slice(0, 12)}.json`, json, signsIn } };
});
