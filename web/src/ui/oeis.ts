// Links to the On-Line Encyclopedia of Integer Sequences. The engine knows which entry a result belongs to.
import { html, nothing, type TemplateResult } from "lit";

/** As much of the engine's `Sequence` as it takes to cite one. */
export interface Citation {
  id: string;
  url: string;
  title: string;
  quantity: string;
  published: boolean;
}

/** What comes before the link, if the entry lists the result and if it stops earlier. */
export type CitationWords = Record<"published" | "beyond", string>;

const link = ({ id, url, title }: Pick<Citation, "id" | "url"> & { title?: string }): TemplateResult =>
  html`<a href=${url} title=${title ?? nothing} target="_blank" rel="noopener">OEIS ${id}</a>`;

/** A sentence that names the first entry for one of the quantities. */
export function citation(
  sequences: Citation[] | undefined,
  quantities: string[],
  words: CitationWords = { published: "Published in", beyond: "Past the last term listed in" },
): TemplateResult | typeof nothing {
  const first = sequences?.find(({ quantity }) => quantities.includes(quantity));
  return first ? html`${first.published ? words.published : words.beyond} ${link(first)}.` : nothing;
}

/** Makes a link of each A-number in a credit, such as "John Tromp, OEIS A094777". */
export const withLinks = (credit: string): (string | TemplateResult)[] =>
  credit.split(/OEIS (A\d{6})/).map((part, i) => (i % 2 ? link({ id: part, url: `https://oeis.org/${part}` }) : part));
