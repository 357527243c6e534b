import { html, type TemplateResult } from "lit";
import type { GraphReply } from "../../engine/index";
import { formatInteger, formatShare } from "../../ui/format";

/** The extremes among the counts of a text that holds several graphs. */
export function extremes(boards: GraphReply[]): TemplateResult {
  const ranked = [...boards.entries()].sort(([, a], [, b]) => a.share - b.share);
  const [least, most] = [ranked[0], ranked.at(-1)].map((entry) => {
    const [i = 0, { legal = "", share = 0 } = {}] = entry ?? [];
    const positions = legal.length > 15 ? "" : `${formatInteger(Number(legal))} positions, `;
    return html`<strong>${formatShare(share)}</strong> (${positions}on graph ${formatInteger(i + 1)})`;
  });
  return html`<p role="status">Of all ${formatInteger(boards.length)} graphs, the least legal share is ${least}, and the greatest ${most}.</p>`;
}
