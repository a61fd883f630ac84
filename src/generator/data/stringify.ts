import { parseDocument, visit } from 'yaml';
import { stringifyJson, type Value } from '../../shared/openapi.ts';

/** Text that every YAML reader, of version 1.1 too, takes as text when it has no quotes. */
const needsNoQuotes = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[\p{L}/$][\p{L}\p{N}_ ./{}-]*(?<! )$/iu;

/** Writes JSON for a `.json` file and YAML for any other. Numbers stay as they were typed. */
export function stringifyData(file: string, value: Value): string {
  const json = `${stringifyJson(value, 2)}\n`;
  if (/\.json$/i.test(file)) return json;
  // JSON is YAML, and the failsafe schema leaves each number's digits alone.
  const document = parseDocument(json, { schema: 'failsafe', uniqueKeys: false });
  visit(document, {
    Collection(_, node) {
      node.flow = false;
    },
    Scalar(_, node) {
      if (node.type !== 'PLAIN' && needsNoQuotes.test(`${node.value}`)) node.type = 'PLAIN';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
