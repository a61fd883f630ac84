import { useEffect, useState } from 'react';
import type { Token, TokenRequest } from './flows.ts';
import { Problem } from './problem.ts';

export interface SignInState {
  problem?: Problem;
  /** Given while a token is awaited. */
  cancel?(): void;
  start(request: Omit<TokenRequest, 'popup' | 'signal'>): Promise<Token | undefined>;
}

/** It must open during the click, before the code that knows where to send it has loaded. */
function openPopup(): Window {
  // PKCE needs the hash function that only a secure page has.
  if (!isSecureContext) throw new Problem('insecure', location.origin);
  const popup = window.open('', '_blank', 'popup,width=560,height=720');
  if (!popup) throw new Problem('blocked');
  // The provider's pages get no handle on this one.
  popup.opener = null;
  return popup;
}

export function useSignIn(): SignInState {
  const [problem, setProblem] = useState<Problem>();
  const [pending, setPending] = useState<AbortController>();
  useEffect(() => () => pending?.abort(), [pending]);
  const start: SignInState['start'] = async (request) => {
    const controller = new AbortController();
    let popup: Window | undefined;
    setProblem(undefined);
    setPending(controller);
    try {
      if (!request.clientId) throw new Problem('client');
      if (request.flow.grant === 'authorizationCode') popup = openPopup();
      const flows = await import('./flows.ts').catch(() => Promise.reject(new Problem('load')));
      return await flows.requestToken({ ...request, popup, signal: controller.signal });
    } catch (error) {
      const reason = error instanceof Problem ? error : new Problem('invalid', (error as Error).message);
      if (!controller.signal.aborted) setProblem(reason);
      return undefined;
    } finally {
      popup?.close();
      setPending((current) => (current === controller ? undefined : current));
    }
  };
  return { problem, cancel: pending && (() => pending.abort()), start };
}
