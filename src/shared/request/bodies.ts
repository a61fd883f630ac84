import { hasData } from '../example/authored.ts';
import { examplesOf } from '../example/media.ts';
import { concreteType, fileNameFor, mediaKindOf } from '../openapi/media-type.ts';
import {
  entriesOf,
  formOf,
  getKey,
  isObject,
  keysOf,
  type MediaType,
  type OpenApiDocument,
  type OperationEntry,
  objectFrom,
  type RequestBody,
  resolveRef,
} from '../openapi.ts';
import { annotation, firstForm, isAbsent, isBinary, propertiesOf, requiredOf, typeOf } from '../schema/index.ts';
import type { CallBody, Field } from './call.ts';
import { controlFor, summaryOf } from './fields.ts';

export function describeBodies(document: OpenApiDocument, { operation }: OperationEntry): CallBody[] {
  if (!operation.requestBody) return [];
  const { content } = resolveRef<RequestBody>(document, operation.requestBody);
  return entriesOf(content).map(([mediaType, media]) => describeBody(document, mediaType, media));
}

function describeBody(document: OpenApiDocument, key: string, media: MediaType): CallBody {
  const kind = mediaKindOf(key);
  const merged = formOf(document, media.schema);
  const examples = examplesOf(document, key, media, 'request').filter(hasData);
  if (kind === 'form' || kind === 'multipart') {
    const { value, text = '' } = examples[0] ?? {};
    const typed = kind === 'form' && text.includes('=') ? formData(text) : {};
    const fields = formFields(document, media, isObject(value) ? value : typed, kind === 'multipart');
    return { mediaType: key, input: kind, examples: [], fields };
  }
  if (
    isBinary(merged) ||
    (kind === 'binary' && examples.length === 0 && typeOf(merged) !== 'string') ||
    key.startsWith('multipart/')
  ) {
    const mediaType = concreteType(key, 'application/octet-stream');
    const value = { name: fileNameFor('file', mediaType) };
    const fields: Field[] = [{ name: 'file', required: true, type: 'file', input: 'file', value }];
    const bounded = mediaType.startsWith('multipart/') && !mediaType.includes('boundary=');
    return { mediaType: bounded ? `${mediaType}; boundary=boundary` : mediaType, input: 'file', examples: [], fields };
  }
  const texts = examples.map(({ name = '', summary, text }) => ({ label: summary ?? name, text }));
  const blank = { label: '', text: kind === 'json' ? '{}' : 'string' };
  return {
    mediaType: concreteType(key, 'application/json'),
    input: 'text',
    examples: texts.length > 0 ? texts : [blank],
    fields: [],
  };
}

function formData(text: string): Record<string, unknown> {
  const form = new URLSearchParams(text.trim());
  return objectFrom([...form].map(([name, value]) => [name, form.getAll(name).length > 1 ? form.getAll(name) : value]));
}

function formFields(
  document: OpenApiDocument,
  media: MediaType,
  example: Record<string, unknown>,
  files: boolean,
): Field[] {
  const merged = formOf(document, media.schema);
  const properties = propertiesOf(merged);
  const required = requiredOf(merged);
  return [...new Set([...properties.keys(), ...keysOf(example)])].flatMap((name): Field[] => {
    const given = getKey(example, name);
    const implied = { type: Array.isArray(given) ? 'array' : isObject(given) ? 'object' : 'string' };
    const property = firstForm(properties.get(name)?.schema ?? merged.model.merge(implied));
    if (isAbsent(property, 'request')) return [];
    const { style, explode, allowReserved, contentType: listed } = getKey(media.encoding, name) ?? {};
    const declared = listed ?? annotation(property, 'contentMediaType');
    const contentType = declared && concreteType(declared, 'application/octet-stream');
    const control = controlFor(property);
    const description = summaryOf(annotation(property, 'description'));
    const field = { name, required: required.has(name), description, contentType, ...control };
    // In 3.1, a part with no type is raw bytes.
    const untyped = typeOf(property) === undefined && !control.choices && (given === null || given === undefined);
    if (files && (untyped || control.input.startsWith('file'))) {
      const file = { name: fileNameFor(name, contentType) };
      const own = contentType === 'application/octet-stream' ? undefined : contentType;
      if (control.input === 'files') return [{ ...field, contentType: own, value: [file] }];
      return [{ ...field, contentType: own, type: 'file', input: 'file', value: file }];
    }
    const input = control.input === 'file' ? 'text' : control.input === 'files' ? 'list' : control.input;
    return [{ ...field, input, style, explode, allowReserved, value: given ?? undefined }];
  });
}
