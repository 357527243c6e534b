// A long sum of whole multiples of symbols, set for reading.
import { css, html, type TemplateResult } from "lit";
import { digitGroups } from "../../ui/format";

export const sumStyles = css`
  .term { display: inline-block; max-width: 100%; overflow-wrap: anywhere; }
  .term b { font-weight: 520; color: var(--accent); }
`;

/** `index` is its place among the coefficients. */
export interface Term {
  sign: "" | "+ " | "− " | "−";
  digits: string;
  index: number;
}

/** Those that are not zero. */
export const termsOf = (coefficients: string[]): Term[] =>
  coefficients
    .map((coefficient, index) => ({ coefficient, index }))
    .filter(({ coefficient }) => coefficient !== "0")
    .map(({ coefficient, index }, place) => {
      const digits = coefficient.replace("-", "");
      const [plus, minus] = place > 0 ? (["+ ", "− "] as const) : (["", "−"] as const);
      return { sign: digits === coefficient ? plus : minus, digits, index };
    });

/** A sum with more terms than this is abridged. */
export const mostShown = 10;

/** All the terms, or the first few and a gap, and then the last unless it would fill a line. */
export function abridged(terms: Term[]): (Term | "…")[] {
  if (terms.length <= mostShown) return terms;
  return [...terms.slice(0, 4), "…", ...terms.slice(-1).filter(({ digits }) => digits.length <= 24)];
}

/** `symbol` gives nothing for a constant term. The host needs `sumStyles`. */
export const sum = (terms: (Term | "…")[], symbol: (index: number) => TemplateResult | undefined): TemplateResult[] =>
  terms.map((term) => {
    if (term === "…") return html`… `;
    const { sign, digits, index } = term;
    const times = symbol(index);
    const factor = digits.length > 4 ? digitGroups(digits).join("\u202f") : digits;
    return html`<span class="term">${sign}<b>${times && digits === "1" ? "" : `${factor}\u2009`}</b>${times}</span> `;
  });
