import { layOutJson } from '../../schema/json.ts';
import type { Credential, HttpRequest, Part, RequestBody } from '../call.ts';
import { block, type Code, code, joined, jsonCode, keyword, lines, quoted, string, token } from './code.ts';
import { headersOf, type Template } from './headers.ts';

const step = '    ';
const words: Record<string, string> = { true: 'True', false: 'False', null: 'None' };

function environment(variable = ''): Code {
  return token('variable', `os.environ["${variable}"]`);
}

function expression(template: Template): Code {
  return joined(
    template.map((piece) => (typeof piece === 'string' ? string(piece) : environment(piece.variable))),
    ' + ',
  );
}

function opened(name: string): Code {
  return code`open(${string(name)}, ${string('rb')})`;
}

function partTuple(part: Part): Code {
  const content =
    'file' in part ? [string(part.file.name), opened(part.file.name)] : [keyword('None'), string(part.text)];
  return code`(${string(part.name)}, (${joined([...content, ...(part.contentType ? [string(part.contentType)] : [])], ', ')}))`;
}

function spell(text: string): string {
  if (text.startsWith('"')) return quoted(JSON.parse(text));
  return text.startsWith('\n') ? `\n${step}${text.slice(1).repeat(2)}` : (words[text] ?? text);
}

function bodyArgument(body: RequestBody): Code {
  if (body.kind === 'file') return code`data=${opened(body.file.name)}`;
  if (body.kind === 'multipart') return code`files=${block('[', body.parts.map(partTuple), ']', step, step)}`;
  if (body.kind === 'form') {
    const pairs = body.pairs.map(([name, value]) => code`(${string(name)}, ${string(value)})`);
    return code`data=${block('[', pairs, ']', step, step)}`;
  }
  // `json=None` would send nothing, and a long fraction would be rounded.
  const literal =
    body.json && body.text.trim() !== 'null' && !/\.\d{15}|\d{15}\.\d|\de\+?\d{3}(?![\w"-])/i.test(body.text);
  if (literal) return code`json=${jsonCode(layOutJson(body.text), spell)}`;
  const multiline = body.text.includes('\n') && !/[^\n -~]|\\|'''|'$/.test(body.text);
  if (multiline) return code`data=${token('string', `'''${body.text}'''`)}`;
  return code`data=${string(body.text)}${/[^ -~]/.test(body.text) ? '.encode()' : ''}`;
}

function credentialArguments({ in: place, variables }: Credential): Code[] {
  const pair = code`(${environment(variables[0])}, ${environment(variables[1])})`;
  if (place === 'basic') return [code`auth=${pair}`];
  if (place === 'digest') return [code`auth=requests.auth.HTTPDigestAuth${pair}`];
  return place === 'certificate' ? [code`cert=${pair}`] : [];
}

/** The `requests` library. */
export function python(request: HttpRequest): Code {
  const { method, body, credentials } = request;
  const named = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/.test(method);
  const headers = headersOf(request).map(([name, value]) => code`${string(name)}: ${expression(value)}`);
  const params = credentials
    .filter((one) => one.in === 'query')
    .map(({ name, variables }) => code`${string(name)}: ${environment(variables[0])}`);
  const given = [
    ...(named ? [] : [string(method)]),
    string(request.url, 'url'),
    ...(params.length > 0 ? [code`params=${block('{', params, '}', step, step)}`] : []),
    ...credentials.flatMap(credentialArguments),
    ...(headers.length > 0 ? [code`headers=${block('{', headers, '}', step, step)}`] : []),
    ...(body ? [bodyArgument(body)] : []),
  ];
  return lines([
    ...(credentials.length > 0 ? [code`${keyword('import')} os`] : []),
    code`${keyword('import')} requests`,
    '',
    code`response = requests.${token('function', named ? method.toLowerCase() : 'request')}${block('(', given, ')', '', step)}`,
    'print(response.text)',
  ]);
}
