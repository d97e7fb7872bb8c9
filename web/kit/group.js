/**
 * Gather items under their names, in the order in which each name first comes.
 * @template T
 * @param {readonly T[]} items
 * @param {(item: T) => string} nameOf
 * @returns {[string, T[]][]}
 */
export function grouped(items, nameOf) {
  return [...Map.groupBy(items, nameOf)];
}
