import type { Pair } from '../../../shared/request/call.ts';

/** `open` while the body is arriving. Only a `whole` body is known to be complete. */
export type Ending = 'whole' | 'open' | 'broken' | 'cancelled' | 'tooLarge';

export interface Answer {
  status: number;
  reason: string;
  headers: Pair[];
  milliseconds: number;
  chunks: BlobPart[];
  size: number;
  ending: Ending;
  /** Absent when the body is not text. */
  text?: string;
  /** Whether `text` stops short of what has arrived. */
  cut: boolean;
  /** Whether the sandbox made it. */
  example: boolean;
}

/** HTTP/2 has no reason phrases. */
const reasons: Record<number, string> = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  204: 'No Content',
  304: 'Not Modified',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
};

const mostRead = 50_000_000;
const mostShown = 200_000;
const millisecondsPerUpdate = 250;

function decoderFor(contentType: string): TextDecoder {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]);
  } catch {
    return new TextDecoder();
  }
}

export interface Reading {
  /** From `performance.now()`. */
  started: number;
  signal: AbortSignal;
  /** Told what has arrived of a body that is slow to end. A stream of events never ends. */
  onProgress(answer: Answer): void;
}

/** Reads the body until it ends, breaks off or is cancelled. */
export async function readAnswer(response: Response, reading: Reading, example: boolean): Promise<Answer> {
  const type = response.headers.get('content-type') ?? '';
  const decoder = decoderFor(type);
  const chunks: BlobPart[] = [];
  let size = 0;
  let text = '';
  const answer = (ending: Ending): Answer => ({
    status: response.status,
    reason: response.statusText || (reasons[response.status] ?? ''),
    headers: [...response.headers],
    milliseconds: Math.round(performance.now() - reading.started),
    chunks,
    size,
    ending,
    text: text.includes('\0') || /^(image\/(?!svg)|audio|video|font|.*\/(pdf|zip))/.test(type) ? undefined : text,
    cut: size > mostShown,
    example,
  });
  const reader = response.body?.getReader();
  if (!reader) return answer('whole');
  const updates = setInterval(() => reading.onProgress(answer('open')), millisecondsPerUpdate);
  try {
    while (size <= mostRead) {
      const { done, value } = await reader.read();
      if (done) return answer('whole');
      if (size < mostShown) text += decoder.decode(value.subarray(0, mostShown - size), { stream: true });
      chunks.push(value);
      size += value.length;
    }
    await reader.cancel();
    return answer('tooLarge');
  } catch {
    return answer(reading.signal.aborted ? 'cancelled' : 'broken');
  } finally {
    clearInterval(updates);
  }
}
