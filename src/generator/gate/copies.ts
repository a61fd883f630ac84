import type { Value } from '../../shared/openapi.ts';
import { stringifyData } from '../data/stringify.ts';
import { nameAudiences, wrapIt } from './audiences.ts';
import { hidingMarkIn, type Judge, refuseUnfiltered, saysMoreThan } from './contents.ts';
import { hiddenFile, isDataName, isSetAside, listIt, type Refusal } from './names.ts';

/** A file that a link, an image or `static/` would put in the output. */
export interface Candidate {
  file: string;
  /** Where it is after symbolic links, from the site folder. */
  target: string;
  hidden: boolean;
  /** Its bytes are those of an image, whatever its name says. */
  isImage: boolean;
  /** The config names it. */
  listed: boolean;
  /** It is the source of a page, or a catalogue of translations. */
  isSource: boolean;
  /** Absent for a kind of file that holds no text. */
  text?: string;
}

export interface FilteredSpec {
  file: string;
  /** Each file that it is made of, the root too, after symbolic links. */
  files: Set<string>;
  hasInternalParts: boolean;
  /** The audiences that the whole spec is for, if the viewer is none of them. */
  onlyFor?: readonly string[];
  /** The files that the published spec takes anything from. */
  sources(): Set<string>;
  /** Every key and text of the published spec. */
  words(): Set<string>;
  /** The first fault that kept it from being read, and so from being filtered. */
  fault?: string;
  document(): Value;
}

/** What the gate must ask of the layers above it. */
export interface Readers extends Judge {
  hasOnlyBlock(markdown: string): boolean;
  /** The spec that a file is the root of, if it is one. */
  specAt(target: string, text: string): FilteredSpec | undefined;
  /** The specs with internal parts that have this file as a part. */
  specsWith(target: string): FilteredSpec[];
}

/** With neither field, the file is copied byte for byte. */
export interface Verdict {
  /** What is published in its place. */
  text?: string;
  refusal?: Refusal;
}

function judgeSpec({ file, target, text = '', listed }: Candidate, spec: FilteredSpec): Verdict {
  if (isSetAside(target) && !/^(?:versions\/[^/]+\/)?static\//.test(target) && !listed)
    return { refusal: { problem: `"${target}" is a spec that the "_" in its path keeps private.`, remedy: listIt } };
  if (spec.onlyFor) {
    const problem = `"${file}" is only for ${nameAudiences(spec.onlyFor)}.`;
    return { refusal: { problem, remedy: wrapIt(spec.onlyFor), quiet: true } };
  }
  if (spec.fault === undefined) return spec.hasInternalParts ? { text: stringifyData(file, spec.document()) } : {};
  if (!spec.hasInternalParts && !hidingMarkIn(target, text)) return {};
  const problem = `The internal parts of "${file}" cannot be taken out. ${spec.fault}`;
  return { refusal: { problem, remedy: 'Correct the spec, or leave it out.' } };
}

function judgePart({ file, target, text = '' }: Candidate, specs: FilteredSpec[]): Verdict {
  const spec = specs.find(
    (one) =>
      one.fault !== undefined ||
      one.onlyFor !== undefined ||
      (isDataName(target) && !one.sources().has(target)) ||
      saysMoreThan(one.words(), target, text),
  );
  if (!spec) return {};
  const problem = `"${file}" is a part of ${spec.file}, and may hold what that keeps internal.`;
  const remedy = `Publish ${spec.file} instead: its copy has every public part in it. ${listIt}`;
  return { refusal: { problem, remedy, quiet: spec.file.startsWith('static/') } };
}

/** Decides whether a file of the site may be copied to the output, and in what form. */
export function judgeCopy(candidate: Candidate, readers: Readers): Verdict {
  const { file, target, text } = candidate;
  if (candidate.hidden && !candidate.isImage) return { refusal: { ...hiddenFile(file), quiet: true } };
  const spec = text === undefined ? undefined : readers.specAt(target, text);
  if (spec) return judgeSpec(candidate, spec);
  if (text === undefined || candidate.listed) return {};
  if (candidate.isSource) {
    const problem = `"${target}" is a source of the site, and may hold comments or text that no page shows.`;
    return { refusal: { problem, remedy: `Link to its page instead. ${listIt}` } };
  }
  const asPart = judgePart(candidate, readers.specsWith(target));
  if (asPart.refusal) return asPart;
  if (/\.mdx?$/i.test(target) && readers.hasOnlyBlock(text)) {
    const problem = `"${file}" has an "only" block, and a copy would have its text.`;
    return { refusal: { problem, remedy: `Make it a page, or take the block out. ${listIt}` } };
  }
  const refusal = refuseUnfiltered(target, text, readers);
  return refusal ? { refusal: { ...refusal, remedy: `${refusal.remedy} ${listIt}` } } : {};
}
