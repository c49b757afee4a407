// Tables as CSV text, in the form that the person's spreadsheet expects.

/**
 * The decimal mark and the separator of a region. A spreadsheet follows the system's region,
 * whatever language the page is in.
 * @param {string} locale
 */
function marksOf(locale) {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: "latn" }).formatToParts(10_000.5);
  const mark = (/** @type {string} */ type) => parts.find((part) => part.type === type)?.value;
  const decimalMark = mark("decimal") === "," ? "," : ".";
  // Switzerland has a decimal point, and semicolons all the same.
  const isSwiss = /['’]/.test(mark("group") ?? "");
  return { decimalMark, separator: decimalMark === "," || isSwiss ? ";" : "," };
}

/**
 * @param {(string | number)[][]} rows
 * @param {string} locale
 */
export function csvText(rows, locale = navigator.language) {
  const { decimalMark, separator } = marksOf(locale);
  /** @param {string | number} value */
  const cell = (value) => {
    if (typeof value === "number") return `${value}`.replace(".", decimalMark);
    return /[",;\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
  };
  return rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("");
}
