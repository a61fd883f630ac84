/** WebDriver's names for keys. */
const codes = { Enter: '\uE007', Control: '\uE009', Escape: '\uE00C' };

const stroke = (keys) => [
  ...keys.map((key) => ({ type: 'keyDown', value: codes[key] ?? key })),
  ...keys.toReversed().map((key) => ({ type: 'keyUp', value: codes[key] ?? key })),
];

/** A browser, from four commands of the WebDriver standard. Each engine has its own way to send them. */
export function browserFrom({ navigate, execute, perform, close }) {
  const act = (type, actions) => perform({ actions: [{ type, id: type, actions }] });
  return {
    open: (url) => navigate({ url }),
    run: (script, argument = null) => execute({ script: `return (${script})(arguments[0])`, args: [argument] }),
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((letter) => stroke([letter])),
      ),
    press: (keys) => act('key', stroke(keys.split('+'))),
    close,
  };
}
