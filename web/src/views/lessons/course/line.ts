// The working of the 1×n board as the engine gives it, and its formulas written out. This module knows no DOM.

/** The merged states, in the engine's order. Each pile's size goes by its first letter. */
export const stateNames = ["empty", "safe", "waiting"];
export const letters = stateNames.map((name) => name.charAt(0));

/** What the counts are multiplied by while those numbers are unknown. */
export const unknowns = ["a", "b", "c"];

/** A task gives the counts up to this length, and asks for the next. */
export const countsShown = 6;

/** A short formula that stays on one line of prose. */
export const unbroken = (formula: string): string => formula.replaceAll(" ", "\u00a0");

export const signed = (value: number): string => String(value).replace("-", "−");

/** One term of a sum, with its sign unless it leads. Nothing, if the multiple is zero. */
export function term(multiple: number, name: string, leads: boolean): string {
  if (multiple === 0) return "";
  const sign = multiple < 0 ? (leads ? "−" : "− ") : leads ? "" : "+ ";
  const size = Math.abs(multiple);
  return size === 1 && name ? `${sign}${name}` : `${sign}${size}${/^\d/.test(name) ? " × " : ""}${name}`;
}

/** Such as "3e + 2s + w". */
export function sum(multiples: readonly number[], names: readonly string[] = letters): string {
  const first = multiples.findIndex((multiple) => multiple !== 0);
  const terms = multiples.map((multiple, i) => term(multiple, names[i] ?? "", i === first));
  return terms.filter(Boolean).join(" ") || "0";
}

/** The count so many points after n, or before it. */
export const countAt = (offset: number): string => `L(n${offset > 0 ? "+" : ""}${offset ? signed(offset) : ""})`;

export function recurrenceText(coefficients: readonly number[]): string {
  const earlier = coefficients.map((_, i) => countAt(-1 - i));
  return `${countAt(0)} = ${sum(coefficients, earlier)}`;
}

export const cubicText = (coefficients: readonly number[]): string => `r³ = ${sum(coefficients, ["r²", "r", ""])}`;

/** What the last row of the look ahead asks of the unknowns, in one state's column: their multiples, and the total. */
export function columnOf(ahead: readonly number[][], state: number): [multiples: number[], total: number] {
  const [total = 0, ...multiples] = ahead.map((row) => row[state] ?? 0).reverse();
  return [multiples, total];
}

export const equation = ([multiples, total]: [number[], number]): string =>
  `${sum(multiples, unknowns)} = ${signed(total)}`;
