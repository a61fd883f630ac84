import type { OpenApiDocument } from '../../shared/openapi.ts';
import type { ApiEmbedView, ReferenceView } from '../../theme/model.ts';
import type { SpecConfig } from '../config/schema.ts';
import type { Diagnostic, Location } from '../diagnostics.ts';
import type { Embed } from '../markdown/document.ts';
import type { Content } from '../site/content.ts';

export interface SpecInput {
  id: string;
  document: OpenApiDocument;
  original: OpenApiDocument;
  settings: SpecConfig;
  fastParser: boolean;
  locate(path: string[]): Location;
}

export interface ApiSpec extends SpecInput {
  title: string;
  diagnostics: Diagnostic[];
}

export type ReferencePage = Content<ReferenceView> & {
  route: string;
  title: string;
  description?: string;
  /** Fragments that this page sends on to another. The link check accepts them. */
  forwards?: string[];
};

export function modelSpec(input: SpecInput): ApiSpec {
  return { ...input, title: input.settings.title ?? input.id, diagnostics: [] };
}

export function referencePages(_spec: ApiSpec): ReferencePage[] {
  return [];
}

export function embedApi(
  _embed: Embed,
  _specs: Map<string, ApiSpec>,
  _taken: Set<string>,
): { content?: Content<ApiEmbedView>; diagnostics: Diagnostic[] } {
  return { diagnostics: [] };
}

export function findApiTarget(
  _specs: Map<string, ApiSpec>,
  path: string,
): { route: string; fragment?: string } | { problem: string; remedy: string } {
  return { problem: `Nothing is named "${path}".`, remedy: 'Check the name.' };
}
