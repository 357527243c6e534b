import { css, html, type TemplateResult } from "lit";
import { mostLinesBeyond } from "../../state/params";
import { choice } from "../../ui/choice";

export const seamLineStyles = css`
  .beyond { display: var(--options-display, flex); justify-content: center; margin-top: 0.5em; }
  .beyond legend { float: left; margin: 0 0.7em 0 0; font: 400 var(--small) / var(--control) var(--sans); letter-spacing: 0; text-transform: none; }
  .beyond .choice label { padding: 0 0.8em; }
  @container (width < 420px) { .beyond .choice label { padding: 0 0.65em; } }
`;

const counts = Object.fromEntries(Array.from({ length: mostLinesBeyond + 1 }, (_, lines) => [lines, String(lines)]));

/** The choice of how many lines the flat board shows beyond each seam. */
export const seamLines = (lines: number, choose: (lines: number) => void): TemplateResult =>
  html`<div class="beyond">${choice("Lines beyond a seam", counts, String(lines), (chosen) => choose(Number(chosen)))}</div>`;
