// Seeded pages of about 7 KB, each with four distinct code blocks, a table, lists and nine links.

const english = `request response token client server field value limit offset page record release track search index
  cache header status error retry batch export import schema version locale region account session event stream queue
  filter order cursor payload webhook timeout quota scope policy report upload delivery catalogue identifier mapping
  the a of to and in with for each when before after returns accepts sends reads writes holds needs keeps uses`.split(
  /\s+/,
);

const japanese =
  `要求 応答 トークン クライアント サーバー 項目 値 上限 検索 索引 キャッシュ ヘッダー 状態 再試行 配信 目録 識別子
  地域 形式 一覧 設定 認証 更新 削除 を は が に の で と から します されます できます 返します 必要です`.split(/\s+/);

/** mulberry32: the same pages on every machine. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}

export const pathOf = (index, perFolder) =>
  `${perFolder ? `part-${Math.floor(index / perFolder)}/` : ''}page-${index}.md`;

/** `style` is `plain`, `japanese`, or `html` for raw HTML and tabs. */
export function pageText(index, total, { perFolder = 50, style = 'plain' } = {}) {
  const random = randomFrom(index + 1);
  const [words, space, stop] = style === 'japanese' ? [japanese, '', '。'] : [english, ' ', '.'];
  const name = () => `${english[random(40)]}${random(1000)}`;
  const phrase = (length) => Array.from({ length }, () => words[random(words.length)]).join(space);
  const sentence = () => `${phrase(9 + random(8)).replace(/^./, (letter) => letter.toUpperCase())}${stop}`;
  const link = () => `[${phrase(2)}](${perFolder ? '../' : './'}${pathOf(random(total), perFolder)})`;
  const paragraph = () =>
    [
      sentence(),
      `${phrase(4)} **${phrase(2)}** ${phrase(3)} \`${name()}\` ${phrase(3)} ${link()}${stop}`,
      sentence(),
      sentence(),
      sentence(),
    ].join(space);
  const repeat = (times, make) => Array.from({ length: times }, (_, position) => make(position)).join('\n');
  const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
  const tabs = (...blocks) =>
    style === 'html'
      ? `<Tabs groupId="language">\n${repeat(blocks.length, (n) => `<TabItem value="tab${n}">\n\n${blocks[n]}\n\n</TabItem>`)}\n</Tabs>`
      : blocks.join('\n\n');
  const blocks = [
    `---\ntitle: Page ${index} ${phrase(2)}\ndescription: ${sentence()}\n---`,
    ...(style === 'html' ? ["import Tabs from '@theme/Tabs';\nimport TabItem from '@theme/TabItem';"] : []),
    paragraph(),
    `## Overview ${phrase(2)}`,
    paragraph(),
    repeat(5, () => `- ${sentence()}`),
    `## Requests ${phrase(2)}`,
    paragraph(),
    tabs(
      fence(
        'bash',
        `curl -s "https://api.example.com/${name()}?limit=${random(500)}" \\\n  -H "Authorization: Bearer $TOKEN" | jq '.${name()}'`,
      ),
      fence(
        'js',
        `export async function ${name()}(client) {\n${repeat(4, () => `  const ${name()} = await client.get('/${name()}', { limit: ${random(99)} });`)}\n  return true;\n}`,
      ),
    ),
    `### Fields ${phrase(2)}`,
    paragraph(),
    `| Field | Type | Meaning |\n| --- | --- | --- |\n${repeat(6, () => `| \`${name()}\` | string | ${phrase(7)} |`)}`,
    `## Responses ${phrase(2)}`,
    paragraph(),
    fence('json', `{\n${repeat(6, () => `  "${name()}": "${phrase(3)}",`)}\n  "total": ${random(9999)}\n}`),
    style === 'html'
      ? `<details>\n<summary>${phrase(3)} <kbd>Ctrl</kbd></summary>\n\n${paragraph()}\n\n</details>`
      : paragraph(),
    `### Steps ${phrase(2)}`,
    repeat(4, (position) => `${position + 1}. ${sentence()}`),
    paragraph(),
    fence(
      'python',
      `def ${name()}(client):\n${repeat(4, () => `    ${name()} = client.get("/${name()}", limit=${random(99)})`)}\n    return True`,
    ),
    `## Notes ${phrase(2)}`,
    repeat(6, sentence),
    paragraph(),
    paragraph(),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function pages(total, options = {}) {
  const entries = Array.from({ length: total }, (_, index) => [
    pathOf(index, options.perFolder ?? 50),
    pageText(index, total, options),
  ]);
  return Object.fromEntries(entries);
}
