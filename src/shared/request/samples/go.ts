import type { Credential, HttpRequest, Part, RequestBody } from '../call.ts';
import { type Code, code, joined, keyword, lines, quoted, string, token } from './code.ts';
import { headersOf, type Template } from './headers.ts';

/** Statements of `main`, and the packages that they use. */
interface Program {
  imports: Set<string>;
  statements: Code[];
}

const check = 'if err != nil {\n\t\tpanic(err)\n\t}';

function environment(variable = ''): Code {
  return token('variable', `os.Getenv("${variable}")`);
}

function expression(template: Template): Code {
  return joined(
    template.map((piece) => (typeof piece === 'string' ? string(piece) : environment(piece.variable))),
    '+',
  );
}

/** A raw string where one can hold the text. */
function text(value: string): Code {
  return /["\n]/.test(value) && !/[`\p{Cs}\p{Cf}]|[^\P{Cc}\n\t]/u.test(value)
    ? token('string', `\`${value}\``)
    : string(value);
}

function writePart({ imports, statements }: Program, part: Part, index: number): void {
  if ('text' in part && !part.contentType) {
    statements.push(code`form.WriteField(${string(part.name)}, ${text(part.text)})`);
    return;
  }
  const [writer, file] = [`part${index + 1}`, `file${index + 1}`];
  if ('file' in part) statements.push(code`${file}, err := os.ReadFile(${string(part.file.name)})`, check);
  if ('file' in part && !part.contentType) {
    statements.push(code`${writer}, _ := form.CreateFormFile(${string(part.name)}, ${string(part.file.name)})`);
  } else {
    imports.add('net/textproto');
    const disposition = `form-data; name=${quoted(part.name)}${'file' in part ? `; filename=${quoted(part.file.name)}` : ''}`;
    statements.push(
      `${writer}, _ := form.CreatePart(textproto.MIMEHeader{`,
      code`\t${string('Content-Disposition')}: {${text(disposition)}},`,
      code`\t${string('Content-Type')}:        {${string(part.contentType ?? '')}},`,
      '})',
    );
  }
  statements.push('file' in part ? `${writer}.Write(${file})` : code`io.WriteString(${writer}, ${text(part.text)})`);
}

function writeBody(program: Program, body: RequestBody): void {
  const { imports, statements } = program;
  if (body.kind === 'text') {
    imports.add('strings');
    statements.push(code`body := strings.NewReader(${text(body.text)})`);
  } else if (body.kind === 'file') {
    imports.add('bytes');
    statements.push(code`file, err := os.ReadFile(${string(body.file.name)})`, check, 'body := bytes.NewReader(file)');
  } else if (body.kind === 'form') {
    imports.add('net/url').add('strings');
    const additions = body.pairs.map(([name, value]) => code`form.Add(${string(name)}, ${text(value)})`);
    statements.push('form := url.Values{}', ...additions, 'body := strings.NewReader(form.Encode())');
  } else {
    imports.add('bytes').add('mime/multipart');
    statements.push('body := &bytes.Buffer{}', 'form := multipart.NewWriter(body)');
    for (const [index, part] of body.parts.entries()) writePart(program, part, index);
    statements.push('form.Close()');
  }
}

function writeCredential({ imports, statements }: Program, { in: place, name, variables }: Credential): void {
  const pair = code`(${environment(variables[0])}, ${environment(variables[1])})`;
  if (place === 'basic') statements.push(code`req.SetBasicAuth${pair}`);
  if (place === 'digest')
    statements.push(token('comment', '// This call also needs Digest authentication, which net/http lacks.'));
  if (place === 'query') {
    imports.add('net/url').add('strings');
    const added = code`url.Values{${string(name)}: {${environment(variables[0])}}}.Encode()`;
    statements.push(
      code`req.URL.RawQuery = strings.TrimPrefix(req.URL.RawQuery+${string('&')}+${added}, ${string('&')})`,
    );
  }
  if (place === 'certificate') {
    imports.add('crypto/tls');
    const transport = '&http.Transport{TLSClientConfig: &tls.Config{Certificates: []tls.Certificate{cert}}}';
    statements.push(
      code`cert, err := tls.LoadX509KeyPair${pair}`,
      check,
      `http.DefaultClient.Transport = ${transport}`,
    );
  }
}

/** A whole program, on `net/http`. */
export function go(request: HttpRequest): Code {
  const { method, url, body } = request;
  const program: Program = { imports: new Set(['io', 'net/http', 'os']), statements: [] };
  const { imports, statements } = program;
  if (body) writeBody(program, body);
  statements.push(
    code`req, err := http.${token('function', 'NewRequest')}(${string(method)}, ${string(url, 'url')}, ${body ? 'body' : 'nil'})`,
    check,
  );
  for (const credential of request.credentials) writeCredential(program, credential);
  const headers = headersOf(request).map(([name, value]): [string, Code] => [name, expression(value)]);
  if (body?.kind === 'form') headers.push(['Content-Type', string('application/x-www-form-urlencoded')]);
  if (body?.kind === 'multipart') headers.push(['Content-Type', 'form.FormDataContentType()']);
  statements.push(
    ...headers.map(([name, value]) => code`req.Header.Set(${string(name)}, ${value})`),
    'res, err := http.DefaultClient.Do(req)',
    check,
    code`${keyword('defer')} res.Body.Close()`,
    'io.Copy(os.Stdout, res.Body)',
  );
  const packages = token('string', [...imports].sort().map(quoted).join('\n\t'));
  return lines([
    code`${keyword('package')} main\n\n${keyword('import')} (\n\t${packages}\n)\n\n${keyword('func')} main() {`,
    ...statements.map((statement) => ['\t', statement]),
    '}',
  ]);
}
