// Stands for a package that is in package.json and is not installed. Each of its exports is a component that shows only
// its children, or a function that gives more of the same. The build warns of it.

/** React calls a component with its props and nothing for a second argument. */
const isRender = (args) => args.length === 2 && args[1] === undefined && args[0]?.constructor === Object;

function missing(isPrototype) {
  return new Proxy(class {}.bind(null), {
    get(_, key) {
      if (key === Symbol.toPrimitive) return () => '';
      if (key === Symbol.iterator) return () => [].values();
      const isAskedByTools = /^(?:then|prototype|defaultProps|\$\$typeof|__esModule|toJSON)$/.test(String(key));
      return isAskedByTools ? undefined : missing();
    },
    apply: (_, __, args) => (isRender(args) ? (args[0].children ?? null) : missing()),
    construct: () => missing(),
    // A compiled `import` finds named exports through the prototype.
    getPrototypeOf: () => (isPrototype ? Object.prototype : missing(true)),
  });
}

module.exports = missing();
