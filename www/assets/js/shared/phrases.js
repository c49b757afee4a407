// Numbers and lists as English writes them.

/**
 * In full, with commas. Counts above 2^53 arrive as text, and stay exact.
 * @param {number | string} number
 */
export function inFull(number) {
  return `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {number | string} number
 * @param {string} one
 */
export function counted(number, one, many = `${one}s`) {
  return `${inFull(number)} ${`${number}` === "1" ? one : many}`;
}

/** @param {(string | number)[]} items */
export function listed(items, conjunction = "and") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
