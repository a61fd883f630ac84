// The provider sends the reader back to a small page, which hands its query to the panel and closes.
import { oauthCallback } from '../../../model/calls.ts';

/** The same in every locale and version, so that a reader registers it once. */
export const redirectUri: string = new URL(document.body.dataset.base + oauthCallback.page, location.origin).href;

/** A channel, since many providers cut a window off from the one that opened it. Other states are other tabs'. */
export function awaitCallback(state: string, signal: AbortSignal): Promise<URLSearchParams> {
  signal.throwIfAborted();
  const channel = new BroadcastChannel(oauthCallback.channel);
  return new Promise<URLSearchParams>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    channel.onmessage = ({ data }) => {
      const query = new URLSearchParams(data);
      if (query.get('state') === state) resolve(query);
    };
  }).finally(() => channel.close());
}
