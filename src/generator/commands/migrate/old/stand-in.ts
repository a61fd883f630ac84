/** What a script imported: a package's name or a file's absolute path, and the members that it then read. */
export interface Origin {
  from: string;
  members: string[];
}

const originKey = Symbol('origin');

/**
 * Takes the place of a module that is not loaded. It can be read, called and spread, and is empty as text, so a config
 * runs with nothing installed. What is left of it in the result still tells what the config meant.
 */
export function standIn(origin: Origin, isPrototype = false): unknown {
  const self: object = new Proxy(class {}.bind(null), {
    get(_, key) {
      if (key === originKey) return origin;
      if (key === Symbol.toPrimitive) return () => '';
      if (key === Symbol.iterator) return () => [self].values();
      if (typeof key === 'symbol' || ['then', '__esModule', 'toJSON'].includes(key)) return undefined;
      return standIn({ ...origin, members: [...origin.members, key] });
    },
    apply: () => self,
    construct: () => self,
    // A compiled `import` copies a module's own members onto an object with the module's prototype.
    getPrototypeOf: () => (isPrototype ? Object.prototype : (standIn(origin, true) as object)),
  });
  return self;
}

export const originOf = (value: unknown): Origin | undefined =>
  (value as { [originKey]?: Origin } | null | undefined)?.[originKey];

export const isStandIn = (value: unknown): boolean => originOf(value) !== undefined;
