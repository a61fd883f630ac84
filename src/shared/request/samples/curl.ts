import { percentEncode } from '../../openapi/styles.ts';
import type { Credential, HttpRequest, Part, RequestBody } from '../call.ts';
import { type Code, joined, type TokenKind, token } from './code.ts';
import { headersOf, merged, type Template } from './headers.ts';

/** A terminal swallows a pasted control character, such as the separator of a JSON sequence, so the shell makes it. */
function word(text: string, kind: TokenKind = 'string'): Code {
  const printed = (mark: string): string => `'"$(printf '\\${mark.charCodeAt(0).toString(8).padStart(3, '0')}')"'`;
  return token(kind, `'${text.replaceAll("'", "'\\''").replace(/(?![\0\t\n\r\x7f-\x9f])\p{Cc}/gu, printed)}'`);
}

/** One shell word in which only the variables expand. Text with anything special stays in single quotes. */
function expanding(template: Template): Code {
  const pieces = merged(template);
  const variable = (name: string): Code => token('variable', `$${name}`);
  const safe = pieces.every(
    (piece, index) =>
      typeof piece !== 'string' || (!/["$`\\!]/.test(piece) && (index === 0 || /^[;,]/.test(piece) || piece === ':')),
  );
  if (!safe || pieces.every((piece) => typeof piece === 'string')) {
    return pieces.map((piece) => (typeof piece === 'string' ? word(piece) : ['"', variable(piece.variable), '"']));
  }
  return merged(['"', ...pieces, '"']).map((piece) =>
    typeof piece === 'string' ? token('string', piece) : variable(piece.variable),
  );
}

function credentialOptions({ in: place, name, variables: [first, second = ''] }: Credential): Code[] {
  const user = expanding([{ variable: first }, ':', { variable: second }]);
  if (place === 'basic') return [['-u ', user]];
  if (place === 'digest') return [['--digest -u ', user]];
  if (place === 'query') return [['--url-query ', expanding([`${percentEncode(name)}=`, { variable: first }])]];
  if (place !== 'certificate') return [];
  return [
    ['--cert ', expanding([{ variable: first }])],
    ['--key ', expanding([{ variable: second }])],
  ];
}

/** `-F` reads `@`, `<`, `;`, quotes and outer spaces as its own syntax. */
function partOption(part: Part): Code {
  const name = part.name.replaceAll('=', '%3D');
  const type = part.contentType ? `;type=${part.contentType.replace(/;(?! *charset=[\w-]+$).*/s, '')}` : '';
  const protect = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;
  if ('file' in part) {
    const file = localPath(part.file.name);
    return ['-F ', word(`${name}=@${/[;,"\\]|^\s|\s$/.test(file) ? protect(file) : file}${type}`)];
  }
  const plain = !/^[@<("\s]|;|\s$/.test(part.text);
  if (!plain && !type) return ['--form-string ', word(`${name}=${part.text}`)];
  return ['-F ', word(`${name}=${plain ? part.text : protect(part.text)}${type}`)];
}

/** To curl, a file named `-` is standard input. */
function localPath(name: string): string {
  return name === '-' ? './-' : name;
}

function bodyOptions(body: RequestBody | undefined): Code[] {
  if (!body) return [];
  if (body.kind === 'text' && body.json) return [['-d ', word(body.text.replaceAll('\n', '\n  '))]];
  if (body.kind === 'text') return [[body.text.startsWith('@') ? '--data-raw ' : '-d ', word(body.text)]];
  if (body.kind === 'file') return [['--data-binary ', word(`@${localPath(body.file.name)}`)]];
  if (body.kind === 'multipart') return body.parts.map(partOption);
  return body.pairs.map(([name, value]) => {
    const key = percentEncode(name).replaceAll('%5B', '[').replaceAll('%5D', ']');
    if (key === '' || value === percentEncode(value)) return ['-d ', word(`${key}=${percentEncode(value)}`)];
    return ['--data-urlencode ', word(`${key}=${value}`)];
  });
}

export function curl(request: HttpRequest): Code {
  const { method, url, body } = request;
  const verb =
    method === 'HEAD' && !body
      ? ' --head'
      : method === 'GET' && !body
        ? ''
        : [' -X ', /^[A-Z-]+$/.test(method) ? method : word(method)];
  const headers = headersOf(request).map(([name, value]) => [
    '-H ',
    expanding(value[0] === '' ? [`${name};`] : [`${name}: `, ...value]),
  ]);
  const start = [token('function', 'curl'), verb, /[[\]{}]/.test(url) ? ' --globoff ' : ' ', word(url, 'url')];
  return joined(
    [start, ...request.credentials.flatMap(credentialOptions), ...headers, ...bodyOptions(body)],
    [token('continuation', ' \\'), '\n  '],
  );
}
