/** @template T, K @param {Iterable<T>} items @param {(item: T) => K} keyOf */
export function grouped(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The word after `one`, going round. It is the first if `one` is not among them, and null if there are none.
 * @param {readonly string[]} words @param {string | null | undefined} one @returns {string | null} */
export function following(words, one) {
  return words[(words.indexOf(one ?? "") + 1) % words.length] ?? null;
}

/** @template T @param {Set<T>} set @param {T} member */
export function toggle(set, member) {
  if (!set.delete(member)) set.add(member);
}

/** @param {readonly {name: string}[]} things */
export const namesOf = (things) => things.map(({ name }) => name);
