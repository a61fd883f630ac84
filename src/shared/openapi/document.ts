import type { Schema } from '../schema/schema.ts';
import type { Value } from '../schema/values.ts';
import type { Method } from './operations.ts';

// The reader guarantees these shapes, whatever the source's version or flaws. Every `$ref` is internal and resolves.
// Path items, operations, texts, tags, servers and code samples are always written out, never a `$ref`.

export interface Extensible {
  [extension: `x-${string}`]: unknown;
}

export interface Ref {
  $ref: string;
  summary?: string;
  description?: string;
}

export interface OpenApiDocument extends Extensible {
  /** 3.1.x, or 3.2.x when the source is. */
  openapi: string;
  info: Info;
  servers?: Server[];
  paths?: Record<string, PathItem>;
  webhooks?: Record<string, PathItem>;
  components?: Components;
  security?: SecurityRequirement[];
  tags?: Tag[];
  externalDocs?: ExternalDocs;
  'x-tagGroups'?: { name: string; tags: string[] }[];
}

export interface Info extends Extensible {
  title: string;
  version: string;
  summary?: string;
  description?: string;
  termsOfService?: string;
  contact?: { name?: string; url?: string; email?: string };
  license?: { name: string; url?: string; identifier?: string };
  'x-logo'?: { url?: string; altText?: string; backgroundColor?: string; href?: string };
}

export interface ExternalDocs {
  url: string;
  description?: string;
}

export interface Server extends Extensible {
  url: string;
  name?: string;
  description?: string;
  variables?: Record<string, { default: string; enum?: string[]; description?: string }>;
}

export interface Tag extends Extensible {
  name: string;
  summary?: string;
  description?: string;
  externalDocs?: ExternalDocs;
  parent?: string;
  kind?: string;
  'x-displayName'?: string;
  'x-traitTag'?: boolean;
}

export interface Components extends Extensible {
  schemas?: Record<string, Schema>;
  responses?: Record<string, Response | Ref>;
  parameters?: Record<string, Parameter | Ref>;
  examples?: Record<string, Example | Ref>;
  requestBodies?: Record<string, RequestBody | Ref>;
  headers?: Record<string, Header | Ref>;
  securitySchemes?: Record<string, SecurityScheme>;
  links?: Record<string, Link | Ref>;
  callbacks?: Record<string, Callback | Ref>;
  pathItems?: Record<string, PathItem>;
  mediaTypes?: Record<string, MediaType>;
}

export interface PathItem extends Extensible, Partial<Record<Method, Operation>> {
  summary?: string;
  description?: string;
  servers?: Server[];
  parameters?: (Parameter | Ref)[];
  additionalOperations?: Record<string, Operation>;
}

export interface Badge {
  name: string;
  color?: string;
  position?: string;
}

export interface Operation extends Extensible {
  operationId?: string;
  summary?: string;
  description?: string;
  tags?: string[];
  externalDocs?: ExternalDocs;
  deprecated?: boolean;
  parameters?: (Parameter | Ref)[];
  requestBody?: RequestBody | Ref;
  /** By status. May hold `x-` keys too. */
  responses?: Record<string, Response | Ref>;
  callbacks?: Record<string, Callback | Ref>;
  security?: SecurityRequirement[];
  servers?: Server[];
  'x-codeSamples'?: { lang: string; label?: string; source: string }[];
  'x-badges'?: Badge[];
}

export type Callback = Record<string, PathItem>;

export interface Header extends Extensible {
  description?: string;
  required?: boolean;
  deprecated?: boolean;
  style?: string;
  explode?: boolean;
  schema?: Schema;
  content?: Record<string, MediaType>;
  example?: Value;
  examples?: Record<string, Example | Ref>;
}

export interface Parameter extends Header {
  name: string;
  in: 'path' | 'query' | 'header' | 'cookie' | 'querystring';
  allowEmptyValue?: boolean;
  allowReserved?: boolean;
  'x-badges'?: Badge[];
}

export interface RequestBody extends Extensible {
  description?: string;
  required?: boolean;
  content: Record<string, MediaType>;
}

export interface MediaType extends Extensible {
  description?: string;
  schema?: Schema;
  itemSchema?: Schema;
  example?: Value;
  examples?: Record<string, Example | Ref>;
  encoding?: Record<string, Encoding>;
  prefixEncoding?: Encoding[];
  itemEncoding?: Encoding;
}

export interface Encoding extends Extensible {
  contentType?: string;
  headers?: Record<string, Header | Ref>;
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
}

export interface Response extends Extensible {
  summary?: string;
  description?: string;
  headers?: Record<string, Header | Ref>;
  content?: Record<string, MediaType>;
  links?: Record<string, Link | Ref>;
  'x-summary'?: string;
}

export interface Example extends Extensible {
  summary?: string;
  description?: string;
  value?: Value;
  dataValue?: Value;
  serializedValue?: string;
  externalValue?: string;
}

export interface Link extends Extensible {
  operationId?: string;
  operationRef?: string;
  description?: string;
  parameters?: Record<string, Value>;
  requestBody?: Value;
  server?: Server;
}

export type SecurityRequirement = Record<string, string[]>;

export interface OAuthFlow {
  authorizationUrl?: string;
  deviceAuthorizationUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
  scopes: Record<string, string>;
}

export interface SecurityScheme extends Extensible {
  type: 'apiKey' | 'http' | 'mutualTLS' | 'oauth2' | 'openIdConnect';
  description?: string;
  deprecated?: boolean;
  name?: string;
  in?: 'query' | 'header' | 'cookie';
  scheme?: string;
  bearerFormat?: string;
  flows?: Record<string, OAuthFlow>;
  openIdConnectUrl?: string;
  oauth2MetadataUrl?: string;
}
