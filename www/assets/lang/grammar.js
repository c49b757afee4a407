// What all catalogues share: the choice of a sentence from a table, and numbers, plurals and lists
// as a language writes them.

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }} PluralForms */

/**
 * A table with a sentence for every `kind` of `Value`, so that a kind added in Rust fails the type
 * check until it is worded. The kinds in `Rest` share the one entry `other`.
 * @template {{ kind: string }} Value
 * @template {Value["kind"]} [Rest=never]
 * @typedef {{ [Kind in Exclude<Value["kind"], Rest>]: Sentence<Value & { kind: Kind }> }
 *   & ([Rest] extends [never] ? unknown : { other: Sentence<Value> })} Sentences
 */

/**
 * @template Value
 * @typedef {string | ((value: Value) => string)} Sentence
 */

/**
 * @template {{ kind: string }} Value
 * @param {Record<string, Sentence<never>>} sentences A table of the type `Sentences<Value>`.
 * @param {Value} value
 */
export function sentenceFor(sentences, value) {
  const sentence = /** @type {Sentence<Value>} */ (sentences[value.kind] ?? sentences.other);
  return typeof sentence === "string" ? sentence : sentence(value);
}

/**
 * The browser's own variant of a language, such as es-MX for es, if it has one.
 * @param {string} locale
 * @param {readonly string[]} preferred
 */
function regionalVariant(locale, preferred) {
  const variant = new RegExp(`^${locale.split("-")[0]}-([A-Z]{2}|\\d{3})\\b`);
  return preferred.map((tag) => tag.match(variant)?.[0]).find(Boolean) ?? locale;
}

/**
 * Numbers follow the browser's region. Plurals, lists and dates belong to the catalogue's wording.
 * @param {string} locale
 * @param {readonly string[]} preferred The browser's languages.
 */
export function grammar(locale, preferred = globalThis.navigator?.languages ?? []) {
  const region = regionalVariant(locale, preferred);
  const numbers = new Intl.NumberFormat(region);
  const percentages = new Intl.NumberFormat(region, { style: "percent" });
  const plurals = new Intl.PluralRules(locale);
  const conjunctions = new Intl.ListFormat(locale);
  const disjunctions = new Intl.ListFormat(locale, { type: "disjunction" });

  /** @param {number | string} value A count above 2^53 comes as text, and stays exact. */
  const number = (value) => numbers.format(typeof value === "string" ? BigInt(value) : value);

  /** @type {(value: number, digits: number) => string} */
  const fixed = (value, digits) =>
    value.toLocaleString(region, { minimumFractionDigits: digits, maximumFractionDigits: digits });

  /** @param {number} value With a plus, or with the minus that a keyboard has. */
  const signed = (value) => `${value > 0 ? "+" : value < 0 ? "-" : ""}${number(Math.abs(value))}`;

  return {
    number,
    fixed,
    signed,

    /** @param {number} value Signed, with two decimals, or three to tell it from 0. */
    decimal: (value) => signed(Math.abs(value) < 0.01 ? value : +value.toFixed(2)),

    /** @param {number} value For a narrow cell: ungrouped, and with two decimals only if it has any. */
    terse(value) {
      const rounded = +value.toFixed(2);
      return Number.isInteger(rounded) ? `${rounded}` : fixed(rounded, 2);
    },

    /** @param {number} share Only all is 100%, and only none is 0%. */
    percent(share) {
      if (share > 0.99 && share < 1) return `>${percentages.format(0.99)}`;
      if (share < 0.01 && share > 0) return `<${percentages.format(0.01)}`;
      return percentages.format(share);
    },

    /** @param {string} day As in 2030-01-31. */
    date: (day) =>
      new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }),

    /** @param {string} day As in 2030-01-31. Its weekday is abbreviated. */
    weekday: (day) =>
      new Date(day).toLocaleDateString(locale, { weekday: "short", timeZone: "UTC" }),

    /**
     * The form that fits `count`, which takes the place of its "#".
     * @type {(count: number | string, forms: PluralForms) => string}
     */
    plural: (count, forms) =>
      (forms[plurals.select(Number(count))] ?? forms.other).replace("#", number(count)),

    /** @param {(string | number)[]} items */
    and: (items) => conjunctions.format(items.map(String)),

    /** @param {(string | number)[]} items */
    or: (items) => disjunctions.format(items.map(String)),
  };
}
