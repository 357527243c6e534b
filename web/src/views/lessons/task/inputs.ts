// The three ways to give an answer: on a board, by picking boards, and in cells.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import "../../../board/board";
import type { BoardReply, TaskReply } from "../../../engine/index";
import { nameOf } from "../../../ui/surface-look";
import type { BoardInput, NumbersInput, PickInput, Verdict } from "../course/task";
import { picture } from "../drawing";
import { sketch, spanOf, spoken } from "../sketch";
import { afterStroke, afterTap, tapHelp, withPick } from "./edits";
import { verdictLayers, verdictNotes } from "./marks";

export interface Attempt {
  given: TaskReply;
  answer: string;
  /** Of this very answer, once it is checked. */
  verdict: Verdict | undefined;
  edit(answer: string): void;
}

export function boardInput({ single }: BoardInput, layout: BoardReply, attempt: Attempt): TemplateResult {
  const { given, answer, verdict, edit } = attempt;
  const { min, max } = layout;
  // With no groups, the board tells neither the eye nor a screen reader which stones lack a liberty.
  const position = { stones: answer, legal: true, groups: [] };
  return html`<div class="board" style=${styleMap({ "--aspect": (max.x - min.x + 1.6) / (max.y - min.y + 1.6) })}>
      <atlas-board
        .layout=${layout}
        .position=${position}
        .layers=${verdictLayers(given, answer, verdict)}
        .notes=${verdictNotes(verdict)}
        .paints=${given.colors === "X" && !single}
        label="Your answer, on the ${nameOf(layout)}"
        @pick=${({ detail }: CustomEvent<number>) => edit(afterTap(given, answer, detail, single))}
        @paint=${({ detail }: CustomEvent<number[]>) => edit(afterStroke(answer, detail))}
      ></atlas-board>
    </div>
    <p class="note help">${tapHelp(given)}</p>`;
}

export function pickInput(
  { tag }: PickInput,
  layout: BoardReply,
  { given, answer, verdict, edit }: Attempt,
): TemplateResult {
  const choice = (stones: string, index: number): TemplateResult => {
    const shown = verdict?.faults[0] === index ? verdict : undefined;
    const board = { layout, stones, crossed: shown?.smothered, dotted: shown?.liberties };
    const description = `Board ${index + 1}${shown ? ", in the red frame" : ""}: ${spoken(board)}`;
    const { width, height } = spanOf(layout);
    return html`<button class=${shown ? "fault" : ""} aria-pressed=${answer[index] === "1"} @click=${() => edit(withPick(answer, index))}>
      ${picture({ width: 50 * width, height: 50 * height, art: sketch(board, 0, 0, 50), description })}
      ${answer[index] === "1" ? html`<span class="tag" aria-hidden="true">${tag}</span>` : nothing}
    </button>`;
  };
  return html`<div class="choices" role="group" aria-label="Boards to pick from">${given.choices.map(choice)}</div>`;
}

/** `cells` is the text as typed, which the answer holds only where it is a whole number. */
export function numbersInput(
  { columns, rows }: NumbersInput,
  cells: readonly string[],
  verdict: Verdict | undefined,
  type: (cell: number, text: string) => void,
): TemplateResult {
  const row = (name: string | undefined, y: number): TemplateResult => {
    const cell = (column: string, x: number): TemplateResult => {
      const index = y * columns.length + x;
      // A phone's number pad may have no minus sign, so these are plain text fields.
      return html`<td><input type="text" autocomplete="off" maxlength="10" enterkeyhint="done"
        aria-label=${name ? `${name}, ${column}` : column}
        aria-invalid=${verdict?.right === false && verdict.faults.includes(index)}
        .value=${live(cells[index] ?? "")}
        @input=${({ target }: Event) => type(index, (target as HTMLInputElement).value)} /></td>`;
    };
    return html`<tr>${name ? html`<th scope="row">${name}</th>` : nothing}${columns.map(cell)}</tr>`;
  };
  return html`<table class="cells">
    <tr>${rows ? html`<td></td>` : nothing}${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
    ${(rows ?? [undefined]).map(row)}
  </table>`;
}
