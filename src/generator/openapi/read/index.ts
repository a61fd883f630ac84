import { isObject, type OpenApiDocument, schemaHome, textOfValue } from '../../../shared/openapi.ts';
import { createModel, findLongChain } from '../../../shared/schema/index.ts';
import { type Diagnostic, error, hasErrors, unreadableFile } from '../../diagnostics.ts';
import { everyone, maySee, type Viewer } from '../../gate/marks.ts';
import { limits } from '../../limits.ts';
import type { ReadFile } from '../../sources/read.ts';
import { addAudienceBadges } from './audience-badges.ts';
import { dropAudienceMarks, inheritAudienceMarks } from './audience-marks.ts';
import { bundle } from './bundle.ts';
import { type Context, fail } from './context.ts';
import { specFiles } from './files.ts';
import { reviewDocument } from './flaws.ts';
import { removeHiddenParts } from './internal.ts';
import { marksOf } from './internal-marks.ts';
import { type Locator, locatorOf, type Origins, restoreOrder, traceOrigins } from './origins.ts';

export { validateSpec } from './validate.ts';

/** Plain JSON data. */
export interface ReadSpec {
  /** Absent when the spec has errors. After a cache or a worker, take it with `documentOf`. */
  document?: OpenApiDocument;
  /** Whether the files hold anything that the document leaves out, so that they cannot be published as they are. */
  hasInternalParts?: boolean;
  /** Whether any part is marked for an audience. */
  hasAudiences?: boolean;
  /** The audiences that the whole spec is for, if the viewer is none of them. It then has no document, and no fault. */
  onlyFor?: readonly string[];
  /** The labels of the parts that were left out: see `partsGone`. */
  hiddenParts?: string[];
  origins: Origins;
  diagnostics: Diagnostic[];
}

export interface ReadOptions {
  read: ReadFile;
  variables: Record<string, string>;
  viewer?: Viewer;
}

const supported = 'Gatefold reads Swagger 2.0 and OpenAPI 3.0, 3.1 and 3.2.';

/** Reads a root document and every file that it refers to, as one document. */
export function readSpec(file: string, { read, variables, viewer = everyone }: ReadOptions): ReadSpec {
  const diagnostics: Diagnostic[] = [];
  const files = specFiles(read, diagnostics);
  const refuse = (...faults: Diagnostic[]): ReadSpec => ({
    origins: { from: [file] },
    diagnostics: [...diagnostics, ...faults],
  });
  const source = files.text(file);
  if (source.text === undefined) return refuse(unreadableFile({ file }, source));
  const value = files.value(file);
  if (value === undefined) return refuse();
  if (!isObject(value) || (value.openapi ?? value.swagger) === undefined) {
    const message = 'This is not an OpenAPI document: it has no "openapi" or "swagger" key.';
    return refuse(error('not-a-spec', { file, line: 1 }, message, `Add "openapi: 3.1.0". ${supported}`));
  }
  const swagger = value.openapi === undefined;
  const version = textOfValue(value.openapi ?? value.swagger).trim();
  if (!(swagger ? /^2(\.0)?$/ : /^3\.[012](\.\d+)?(-[\w.]+)?$/).test(version)) {
    const message = `${swagger ? 'Swagger' : 'OpenAPI'} ${version} is not supported. ${supported}`;
    const at = files.locate(file, [swagger ? 'swagger' : 'openapi']);
    return refuse(error('unsupported-version', at, message, 'Correct the version, or convert the spec.'));
  }
  const whole = [marksOf(value), marksOf(value.info)];
  if (whole.some(({ internal }) => internal)) {
    const at = files.locate(file, whole[0]?.internal ? ['x-internal'] : ['info', 'x-internal']);
    const remedy = 'Take the spec out of the site, or remove the mark to publish it.';
    return refuse(error('internal-spec', at, 'This whole spec is marked as internal.', remedy));
  }

  const context: Context = {
    root: { value, place: { file } },
    swagger,
    files,
    variables,
    diagnostics,
    places: new Map(),
    memberPlaces: new Map(),
    components: new Map(),
    names: new Set(),
    hoisted: [],
    targets: new Map(),
    scope: new Map(),
    inlining: [],
    repeated: 0,
    hasInternalParts: false,
    declared: viewer.declared,
  };
  const document = bundle(context, bundledVersion(version));
  if (hasErrors(diagnostics)) return refuse();
  const onlyFor = whole.find((marks) => !maySee(viewer, marks))?.audiences;
  if (onlyFor) return { origins: { from: [file] }, diagnostics: [], hasInternalParts: true, onlyFor };
  refuseLongChain(context, document);
  if (!hasErrors(diagnostics)) removeHiddenParts(context, document, viewer);
  if (hasErrors(diagnostics)) return refuse();
  if (context.hasAudiences && viewer.keepsMarks) inheritAudienceMarks(context, document);
  else if (context.hasAudiences) dropAudienceMarks(document);
  if (context.hasAudiences && viewer.drafts) addAudienceBadges(document);
  const origins = traceOrigins(context, document);
  const flaws = reviewDocument(document, locatorOf(origins, files));
  if (hasErrors(flaws)) return refuse(...flaws);
  const { hasInternalParts, hasAudiences, hiddenParts } = context;
  return { document, hasInternalParts, hasAudiences, hiddenParts, origins, diagnostics: [...diagnostics, ...flaws] };
}

function refuseLongChain(context: Context, document: OpenApiDocument): void {
  const start = findLongChain(createModel(document, schemaHome), limits.schemaChain);
  if (!start) return;
  const message = `"${start.name}" is built on a chain of more than ${limits.schemaChain} other schemas.`;
  fail(context, 'too-deep', context.places.get(start.schema) ?? context.root.place, message, 'Merge some of them.');
}

function bundledVersion(typed: string): string {
  if (/^3\.[12]\.\d+$/.test(typed)) return typed;
  return typed.startsWith('3.2') ? '3.2.0' : '3.1.0';
}

/** A spec's document, with keys such as `404` back in their author's order. */
export function documentOf(spec: ReadSpec): OpenApiDocument | undefined {
  if (spec.document) restoreOrder(spec.document, spec.origins);
  return spec.document;
}

/** Finds the source of a path into the document. A file is only searched when it is asked about. */
export function locator(spec: ReadSpec, read: ReadFile): Locator {
  return locatorOf(spec.origins, specFiles(read));
}

/** Whether a file's text is a whole spec, and not a part that one refers to. */
export function isRootDocument(text: string): boolean {
  if (/^\s*\{/.test(text)) return /[{,]\s*["']?(openapi|swagger)["']?\s*:\s*["']?\d/.test(text);
  const indent = /^( *)[^\s#%-]/m.exec(text)?.[1] ?? '';
  return new RegExp(`^${indent}["']?(openapi|swagger)["']?[ \\t]*:\\s*["']?\\d`, 'm').test(text);
}
