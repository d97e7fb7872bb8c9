/**
 * Gather items under their names, in the order in which each name first comes.
 * @template T
 * @param {readonly T[]} items
 * @param {(item: T) => string} nameOf
 * @returns {[string, T[]][]}
 */
export function grouped(items, nameOf) {
  return [...new Set(items.map(nameOf))].map((name) => [
    name,
    items.filter((item) => nameOf(item) === name),
  ]);
}
