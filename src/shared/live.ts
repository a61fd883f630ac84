// What the dev server and the script that it adds to each page agree on.

export const liveScript = '/__gatefold/live.js';
export const liveEvents = '/__gatefold/events';

export interface LiveError {
  file: string;
  line?: number;
  column?: number;
  code: string;
  severity: 'error' | 'warning';
  message: string;
  remedy: string;
}

export interface LiveState {
  /** Changes with any output file. */
  site: string;
  /** Changes with the scripts, style sheets and copied files, which only a full load renews. */
  assets: string;
  errors: LiveError[];
}
