import { jsonTokens, layOutJson } from '../../schema/json.ts';
import type { HttpRequest, Part, RequestBody } from '../call.ts';
import { block, type Code, code, joined, jsonCode, keyword, lines, quoted, string, token } from './code.ts';
import { headersOf, type Template } from './headers.ts';

const constant = keyword('const');
const awaited = keyword('await');
const create = keyword('new');

function environment(variable: string): Code {
  return token('variable', `process.env.${variable}`);
}

function expression(template: Template): Code {
  const [only] = template;
  if (template.length === 1 && only !== undefined)
    return typeof only === 'string' ? string(only) : environment(only.variable);
  const pieces = template.map((piece) =>
    typeof piece === 'string'
      ? token('string', piece.replace(/[`\\$]/g, '\\$&'))
      : ['${', environment(piece.variable), '}'],
  );
  return ['`', pieces, '`'];
}

function key(name: string): Code {
  if (name === '__proto__') return ['[', string(name), ']'];
  return /^[A-Za-z]\w*$/.test(name) ? name : string(name);
}

/** Whether JSON means the same as a JavaScript literal: a long number would be rounded, and `__proto__` lost. */
function survivesAsLiteral(json: string): boolean {
  return jsonTokens(json).every((text) =>
    text.startsWith('"') ? !text.includes('proto') || JSON.parse(text) !== '__proto__' : !/[\d.]{16}|\de/i.test(text),
  );
}

function append(part: Part): Code {
  const type = part.contentType ? code`, { type: ${string(part.contentType)} }` : '';
  if ('file' in part) {
    const name = string(part.file.name);
    return code`form.append(${string(part.name)}, ${awaited} openAsBlob(${name}${type}), ${name});`;
  }
  // An empty file name keeps a typed part from being taken for an upload.
  const value = type ? code`${create} Blob([${string(part.text)}]${type}), ${string('')}` : string(part.text);
  return code`form.append(${string(part.name)}, ${value});`;
}

function bodyExpression(body: RequestBody): Code {
  if (body.kind === 'multipart') return 'form';
  if (body.kind === 'file') return code`${awaited} openAsBlob(${string(body.file.name)})`;
  if (body.kind === 'form') {
    const pairs = body.pairs.map(([name, value]) => code`[${string(name)}, ${string(value)}]`);
    return code`${create} URLSearchParams(${block('[', pairs, ']', '  ', '  ')})`;
  }
  if (!body.json || !survivesAsLiteral(body.text)) {
    const multiline = body.text.includes('\n') && !/[^\n -~]/.test(body.text);
    return multiline ? token('string', `\`${body.text.replace(/[`\\]|\$(?=\{)/g, '\\$&')}\``) : string(body.text);
  }
  const spell = (text: string): string =>
    text.startsWith('"') ? quoted(JSON.parse(text)) : text.replace('\n', '\n  ');
  return code`JSON.stringify(${jsonCode(layOutJson(body.text), spell)})`;
}

/** `fetch`, as a module for Node 20 or later. */
export function javascript(request: HttpRequest): Code {
  const { method, body } = request;
  const before: Code[] = [];
  const uploads = body?.kind === 'file' || (body?.kind === 'multipart' && body.parts.some((part) => 'file' in part));
  if (uploads) before.push(code`${keyword('import')} { openAsBlob } ${keyword('from')} ${string('node:fs')};`, '');
  const headers = headersOf(request).map(([name, value]) => code`${key(name)}: ${expression(value)}`);
  const inQuery = request.credentials.filter((credential) => credential.in === 'query');
  if (inQuery.length > 0) {
    const settings = inQuery.map(
      ({ name, variables }) => code`url.searchParams.set(${string(name)}, ${environment(variables[0])});`,
    );
    before.push(code`${constant} url = ${create} URL(${string(request.url, 'url')});`, ...settings, '');
  }
  for (const { in: place, variables } of request.credentials) {
    if (place === 'digest')
      before.push(token('comment', '// This call also needs Digest authentication, which fetch lacks.'));
    if (place === 'certificate')
      before.push(token('comment', '// This call also needs a client certificate, which fetch cannot send.'));
    if (place !== 'basic') continue;
    const user = expression([{ variable: variables[0] }, ':', { variable: variables[1] ?? '' }]);
    before.push(code`${constant} user = Buffer.from(${user});`, '');
    headers.unshift(code`Authorization: ${string('Basic ')} + user.toString(${string('base64')})`);
  }
  if (body?.kind === 'multipart')
    before.push(code`${constant} form = ${create} FormData();`, ...body.parts.map(append), '');
  const bodiless = method === 'GET' || method === 'HEAD';
  if (body && bodiless)
    before.push(token('comment', `// This call also has a body, which fetch cannot send with ${method}.`));
  const options = [
    ...(method === 'GET' ? [] : [code`method: ${string(method)}`]),
    ...(headers.length > 0 ? [code`headers: ${block('{', headers, '}', '  ', '  ')}`] : []),
    ...(body && !bodiless ? [code`body: ${bodyExpression(body)}`] : []),
  ];
  const target = inQuery.length > 0 ? 'url' : string(request.url, 'url');
  const call = joined(options.length > 0 ? [target, block('{', options, '}', '', '  ')] : [target], ', ');
  return lines([
    ...before,
    code`${constant} response = ${awaited} ${token('function', 'fetch')}(${call});`,
    code`console.log(${awaited} response.text());`,
  ]);
}
