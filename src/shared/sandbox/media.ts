import { mediaKindOf } from '../openapi/media-type.ts';
import type { MediaType } from '../openapi.ts';

type Offer = [type: string, media: MediaType];

const essences = (list: string): string[] =>
  list.split(',').map((type) => type.replace(/;.*/s, '').trim().toLowerCase());

/** The offer for a `Content-Type`: its own, else a range that holds it. */
export function bestMedia(offers: Offer[], contentType: string): Offer | undefined {
  const [type = ''] = essences(contentType);
  return [type, type.replace(/\/.*/s, '/*'), '*/*']
    .map((wanted) => offers.find(([name]) => essences(name).includes(wanted)))
    .find(Boolean);
}

/** The first offer that `Accept` names, else the first in JSON, else the first. */
export function acceptedMedia(offers: Offer[], accept = ''): Offer | undefined {
  const named = essences(accept).map((wanted) => offers.find(([name]) => essences(name).includes(wanted)));
  return named.find(Boolean) ?? offers.find(([name]) => mediaKindOf(name) === 'json') ?? offers[0];
}
