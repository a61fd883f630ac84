/** A value that is made when it is first asked for. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** A function of one object that runs once for it, and keeps the answer no longer than the object lives. */
export function perObject<K extends object, T>(make: (key: K) => T): (key: K) => T {
  const answers = new WeakMap<K, T>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = make(key);
    answers.set(key, answer);
    return answer;
  };
}

/** A Map or a WeakMap. */
interface Answers<K, T> {
  get(key: K): T | undefined;
  has(key: K): boolean;
  set(key: K, answer: T): unknown;
}

export function remember<K, T>(answers: Answers<K, T>, key: K, make: (key: K) => T): T {
  const known = answers.get(key);
  if (known !== undefined || answers.has(key)) return known as T;
  const answer = make(key);
  answers.set(key, answer);
  return answer;
}

/** Works out each part of a whole once. Large specs share a few parameters and responses among all operations. */
export function perPart<Whole extends object, Part extends object, T>(
  make: (whole: Whole, part: Part) => T,
): (whole: Whole, part: Part) => T {
  const within = perObject((whole: Whole) => perObject((part: Part) => make(whole, part)));
  return (whole, part) => within(whole)(part);
}
