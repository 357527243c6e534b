import { css, html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { formatInteger } from "../../ui/format";
import { basisText } from "../../ui/liberties-basis";
import { citation, withLinks } from "../../ui/oeis";
import type { Known } from "./best";
import { bestTitle, type Terms, type Verdict } from "./words";

export const meterStyles = css`
  .score { --gap: 0.45em; --mood: var(--accent); }
  .score.split { --mood: var(--alert); }
  .score.won { --mood: var(--gold); }
  .figures { display: flex; justify-content: space-between; align-items: end; gap: 1em; font-variant-numeric: lining-nums tabular-nums; }
  .figures > :last-child { text-align: right; }
  .figures dd { font-size: 1.9em; font-weight: 600; line-height: 1.15; white-space: nowrap; }
  .figures > :first-child dd { color: var(--mood); }
  .figures small { font-size: 0.55em; font-weight: 500; }
  .track { position: relative; height: 14px; border-radius: 7px; background: var(--sunken); box-shadow: inset 0 0 0 1px var(--outline); }
  .fill, .doubt { position: absolute; inset: 0; border-radius: inherit; }
  .fill { background: var(--mood); transition: width 0.18s ease-out, background 0.3s; }
  .won .fill { background: var(--gold-fill); }
  .doubt { border-left: 2px solid var(--ink); border-radius: 0 7px 7px 0; background: repeating-linear-gradient(120deg, var(--outline) 0 1.5px, transparent 1.5px 5px); }
  /* Room for the longest verdict, so that nothing moves under the pointer. */
  .verdict { min-height: 4.7em; margin-top: 0.2em; }
  .verdict strong { display: block; color: var(--mood); }
  .burst { position: absolute; top: 50%; right: 7px; pointer-events: none; }
  .burst i { position: absolute; width: 7px; height: 7px; margin: -3.5px; border-radius: 50%; background: #dfa320; opacity: 0; animation: burst 1.1s ease-out; }
  .burst i:nth-child(even) { background: var(--accent); animation-delay: 0.08s; }
  @keyframes burst {
    from, 55% { opacity: 1; }
    to { transform: rotate(var(--turn)) translateY(var(--throw)) scale(0.5); }
  }
  .burst i { transform: rotate(var(--turn)) translateY(0) scale(1); }
`;

/** Thrown to the left, so that none leaves a narrow page. */
const burst = html`<span class="burst">${Array.from(
  { length: 11 },
  (_, i) => html`<i style=${styleMap({ "--turn": `${i * 18}deg`, "--throw": i % 2 ? "34px" : "56px" })}></i>`,
)}</span>`;

export interface Score {
  /** Whose liberties they are. */
  whose: string;
  liberties: number;
  best: Known | undefined;
  verdict: Verdict;
  terms: Terms;
}

/** The liberties against the best. Where that is not proven, the hatched end of the bar runs on to the upper bound. */
export function meter({ whose, liberties, best, verdict, terms }: Score): TemplateResult {
  const end = Math.max(1, liberties, best?.upperBound ?? Infinity);
  const along = (value: number): string => `${(100 * value) / end}%`;
  const [figure, unit] = terms.count(liberties).split(" ");
  return html`<div class="score stack ${verdict.mood}">
    <dl class="figures" ?data-leading=${best !== undefined}>
      <div><dt class="label">${whose}</dt><dd>${figure} <small>${unit}</small></dd></div>
      <div><dt class="label">${best ? bestTitle(best) : "Best"}</dt><dd>${best ? formatInteger(best.liberties) : "…"}</dd></div>
    </dl>
    <div class="track" aria-hidden="true">
      <div class="fill" style=${styleMap({ width: along(liberties) })}></div>
      ${best && !best.proven ? html`<div class="doubt" style=${styleMap({ left: along(best.liberties) })}></div>` : nothing}
      ${verdict.mood === "won" ? burst : nothing}
    </div>
    <p class="verdict"><strong>${verdict.headline}</strong> ${verdict.detail}</p>
  </div>`;
}

export function basis(best: Known): TemplateResult {
  const text = basisText(best);
  const cited = text.includes("OEIS") ? nothing : citation(best.oeis, ["liberties"]);
  return html`<p class="note" data-provenance=${best.basis}><strong>${bestTitle(best)}: ${formatInteger(best.liberties)}.</strong> ${withLinks(text)}. ${cited}</p>`;
}
