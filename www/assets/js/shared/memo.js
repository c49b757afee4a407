// Sparing the work for what has not changed. `render` skips a view while it is the very same object.

/**
 * Computes again only when one of the inputs is another object or value.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...given: Arguments) => unknown[]} inputsOf
 * @param {(...given: Arguments) => Result} compute
 * @returns {(...given: Arguments) => Result}
 */
export function memoized(inputsOf, compute) {
  /** @type {{ inputs: unknown[], result: Result } | undefined} */
  let last;
  return (...given) => {
    const inputs = inputsOf(...given);
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: compute(...given) };
    return last.result;
  };
}

/**
 * `next`, in which every part that equals the same part of `previous` is that very object. The
 * session builds each snapshot anew, and this lets a view tell by identity what has not changed.
 * @template T
 * @param {unknown} previous
 * @param {T} next Plain data, which is changed in place.
 * @returns {T}
 */
export function withSharedParts(previous, next) {
  if (!(previous instanceof Object && next instanceof Object)) return next;
  if (previous.constructor !== next.constructor) return next;
  const keys = Object.keys(next);
  let isEqual = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    const earlier = Reflect.get(previous, key);
    const part = withSharedParts(earlier, Reflect.get(next, key));
    Reflect.set(next, key, part);
    isEqual &&= part === earlier;
  }
  return isEqual ? /** @type {T} */ (previous) : next;
}
