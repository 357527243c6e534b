import { css, html, type TemplateResult } from "lit";
import type { Color, PlayReply } from "../../engine/index";
import { formatInteger, plural } from "../../ui/format";
import type { KomiBox } from "./komi";
import { colors } from "./marks";
import { nameOf, stoneIcon } from "./status";
import { colorNames, result } from "./words";

export const scoreStyles = css`
  .score table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  .score :is(td, th) { padding: 0.3em 0 0.3em 0.7em; border-bottom: 1px solid var(--rule); text-align: right; }
  .score tr > :first-child { padding-left: 0; text-align: left; }
  .score tbody th { width: 45%; font-weight: inherit; overflow-wrap: anywhere; }
  .score .stone { margin-right: 0.45em; vertical-align: -0.08em; }
  .score input { width: 5.2em; min-height: 30px; padding: 0 0.4em; border: 1px solid var(--outline); border-radius: 6px; background: var(--raised); font-size: 16px; text-align: right; }
  .score input[aria-invalid="true"] { border-color: var(--alert); outline-color: var(--alert); }
`;

/** Captures, and the score by area with its komi. Without `concludes` it does not say who leads. */
export function score(reply: PlayReply, komi: number, box: KomiBox, concludes: boolean): TemplateResult {
  const row = (color: Color): TemplateResult => html`<tr>
    <th scope="row">${stoneIcon(color)}${colorNames[color]} <bdi class="note">${nameOf(reply, color)}</bdi></th>
    <td>${formatInteger(reply.captures[color])}</td>
    <td>${formatInteger(reply.score[color])}</td>
    <td>${color === "white" ? box.render(komi) : ""}</td>
  </tr>`;
  return html`<section class="score stack">
    <div class="heading row"><h3>Score</h3><strong ?hidden=${!concludes}>${result(reply)}</strong></div>
    <table>
      <thead><tr>${["Player", "Captures", "Area", "Komi"].map((name) => html`<th class="label" scope="col">${name}</th>`)}</tr></thead>
      <tbody>${colors.map(row)}</tbody>
    </table>
    <p class="note refusal" role="alert" ?hidden=${!box.refusal}>${box.refusal}</p>
    <p class="note">
      Area is a colour's stones and the regions that it scores; captures add nothing. Komi makes up for White's moving second.
      ${reply.dead.length > 0 ? `The count leaves out ${plural(reply.dead.length, "dead stone")}.` : reply.end ? "" : "Two passes end the game."}
    </p>
  </section>`;
}
