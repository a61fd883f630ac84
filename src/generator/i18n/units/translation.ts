import { translatedGaps, withLostComments } from './gaps.ts';
import { audiencesIn, type CutGuide, gapBefore, isParallel, rebuild, traceSegments, typedText } from './guide.ts';
import { audienceOf, headTexts, withHeadTexts } from './head.ts';
import { hasWords, type Piece, piecesOf } from './pieces.ts';
import { typedAs } from './segments.ts';
import { type Translated, type Unit, unitId } from './unit.ts';

/** A guide in one locale. `earlier` is the original as it was when it was translated, if that is known. */
export interface GuideTexts {
  file: string;
  today: CutGuide;
  earlier?: CutGuide;
  translation?: CutGuide;
}

export interface GuideTranslation {
  units: Unit[];
  /** Whether the translation's segments are not those of its source. It can then only be replaced whole. */
  isFreeForm: boolean;
  /**
   * The translation with today's structure and the new texts. `madeFrom` is the source that it then stands for:
   * today's, but for the units that are still stale or missing.
   */
  apply(given: Translated): { text: string; madeFrom: string };
}

/** Stands in `madeFrom` for a text that has no translation yet. */
const untranslated = '(not translated)';
/** The same, for a translation of an earlier text that is not on record. */
const unknown = '(an earlier text)';

function stateOf(source: string, previous: string | undefined, translation?: Piece[]): Unit['state'] {
  if (!translation || previous === untranslated) return 'missing';
  return previous === source ? 'current' : 'stale';
}

export function compareGuide({ file, today, earlier, translation }: GuideTexts): GuideTranslation {
  const base = earlier ?? today;
  const parallel = translation && isParallel(base, translation) ? translation : undefined;
  const [audiencesBefore, audiencesNow] = [audiencesIn(base), audiencesIn(today)];
  // Words that were reworded for a wider audience must not reach it in their old translation.
  const traced = (parallel ? traceSegments(base.segments, today.segments) : []).map((from, to) => {
    const [before, now] = [base.segments[from ?? -1], today.segments[to]];
    const was = before && now && before.text !== now.text && audiencesBefore(before);
    return was && was !== audiencesNow(now) ? undefined : from;
  });
  const isMarkedAnew = audienceOf(base.text) !== audienceOf(today.text);
  const counts = new Map<string, number>();
  function unit(text: string, own: Omit<Unit, 'id' | 'file' | 'state'>, previous?: string): Unit {
    counts.set(text, (counts.get(text) ?? 0) + 1);
    const state = stateOf(text, previous, own.translation);
    const known = state === 'missing' ? { translation: undefined, previous: undefined } : {};
    return { ...own, ...known, id: unitId(file, text, counts.get(text) ?? 0), file, state };
  }

  const [head, oldHead, translatedHead] = [today, earlier, translation].map((guide) => headTexts(guide?.text ?? ''));
  const pieces = (text: string | undefined): Piece[] | undefined => (text === undefined ? text : piecesOf(text));
  const headUnits = [...(head ?? [])].map(([key, text]) => {
    const [previous, translated] = [oldHead?.get(key), translatedHead?.get(key)];
    const own = { context: key, source: piecesOf(text), previous: pieces(previous), translation: pieces(translated) };
    return unit(text, own, previous);
  });
  const bodyUnits = today.segments.map(({ text, kind, section, start, pieces: source }, index) => {
    const [previous, translated] = [earlier, parallel].map((guide) => guide?.segments[traced[index] ?? -1]);
    const context = section ? `${kind} under "${section}"` : kind;
    const own = {
      context,
      line: today.lineAt(start),
      source,
      previous: previous?.pieces,
      translation: translated?.pieces,
    };
    return unit(text, own, previous?.text);
  });

  /** Another file's segment, for the place of one of today's. Its lines are kept where they have the same margin. */
  function moved(guide: CutGuide, from: number, to: number): string {
    const margin = (one: CutGuide, index: number): string => gapBefore(one, index).split('\n').at(-1) ?? '';
    const isAlike = margin(guide, from) === margin(today, to);
    return isAlike
      ? typedText(guide, from)
      : typedAs(today.segments[to]?.kind ?? 'paragraph', guide.segments[from]?.text ?? '');
  }

  function apply(given: Translated): ReturnType<GuideTranslation['apply']> {
    const isDone = ({ id, state, source }: Unit): boolean => given.has(id) || state === 'current' || !hasWords(source);
    const texts = bodyUnits.map(({ id, state, source }, index) => {
      const [text, from] = [given.get(id), traced[index]];
      if (text !== undefined) return typedAs(today.segments[index]?.kind ?? 'paragraph', text);
      const isKept = parallel && from !== undefined && (state === 'current' || hasWords(source));
      return isKept ? moved(parallel, from, index) : typedText(today, index);
    });
    const sources = bodyUnits.map((one, index) => {
      if (isDone(one)) return typedText(today, index);
      if (one.state === 'missing') return untranslated;
      return earlier ? moved(earlier, traced[index] ?? 0, index) : unknown;
    });
    const body = rebuild(today, texts, parallel && translatedGaps(today, base, parallel, traced));
    const headOf = ({ text, bodyStart }: CutGuide): string => text.slice(0, bodyStart);
    const gone = [...(oldHead?.keys() ?? [])].filter((key) => !head?.has(key));
    const newTexts = new Map<string, string | undefined>(gone.map((key) => [key, undefined]));
    if (isMarkedAnew) newTexts.set('audience', audienceOf(today.text));
    const oldTexts = new Map<string, string>();
    for (const one of headUnits) {
      if (given.has(one.id)) newTexts.set(one.context, given.get(one.id));
      else if (!isDone(one) && isMarkedAnew) {
        newTexts.set(one.context, head?.get(one.context));
        oldTexts.set(one.context, untranslated);
      } else if (!isDone(one))
        oldTexts.set(one.context, one.state === 'stale' ? (oldHead?.get(one.context) ?? unknown) : untranslated);
    }
    return {
      text:
        withHeadTexts(headOf(translation ?? today), newTexts) +
        (translation ? withLostComments(body, translation, base) : body),
      madeFrom: withHeadTexts(headOf(today), oldTexts) + rebuild(today, sources),
    };
  }

  const units = [...headUnits, ...bodyUnits].filter(({ source }) => hasWords(source));
  return { units, isFreeForm: Boolean(translation && !parallel), apply };
}
