import { createContext, useContext } from 'react';
import type { StringsOf } from '../../strings/index.ts';

export type Text = StringsOf<'try.'>;

export const TextContext = createContext({} as Text);

export function useText(): Text {
  return useContext(TextContext);
}
