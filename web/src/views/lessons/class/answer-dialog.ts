import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { Job } from "../../../jobs/job";
import { define, emit } from "../../../ui/define";
import { jobStatus } from "../../../ui/job-status";
import { type Task, verdictWords } from "../course/task";
import { picture } from "../drawing";
import { Part, partStyles } from "../part";
import { boardInput, numbersInput, pickInput } from "../task/inputs";
import { taskStyles } from "../task/styles";
import { prose } from "../words";
import { shortName, verdictOn } from "./marking";

export interface ShownAnswer {
  pupil: string;
  task: Task;
  answer: string;
}

/** Somebody's answer to a task, to look at and not to change. It sends `closed`. */
export class AnswerDialog extends Part {
  static override properties: PropertyDeclarations = { shown: { attribute: false } };
  declare shown: ShownAnswer;

  private readonly content = new Job<TemplateResult>(this);

  static override styles = [
    partStyles,
    taskStyles,
    css`
      dialog { --room: clamp(13em, 100dvh - 16em, 24em); width: min(32em, 100% - 16px); max-width: none; padding: 0; border: 1px solid var(--outline); border-radius: 12px; background: var(--paper); color: var(--ink); }
      dialog::backdrop { background: #19171499; }
      dialog > .stack { padding: 0.9em 1.1em 1.1em; }
      header.row { justify-content: space-between; flex-wrap: nowrap; }
      h2 { font-size: 1.15em; overflow-wrap: anywhere; }
      fieldset { min-width: 0; margin: 0; padding: 0; border: 0; pointer-events: none; }
      .help { display: none; }
    `,
  ];

  protected override willUpdate(): void {
    if (this.differs("shown", this.shown)) this.content.start(() => this.draw());
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  private async draw(): Promise<TemplateResult> {
    const { engine } = this.input;
    const { task, answer } = this.shown;
    const given = await engine.task({ task: task.name });
    const verdict = await verdictOn(engine, task.name, answer);
    if (!verdict)
      return html`<p><strong>Not right.</strong> This answer does not fit the task, so it cannot be drawn.</p>`;
    const attempt = { given, answer, verdict, edit: () => {} };
    const { input } = task;
    let figure: unknown;
    if (input.kind === "numbers") {
      const drawing = await input.figure?.(engine, verdict);
      figure = html`<div class="numbers" style=${styleMap({ "--aspect": drawing && drawing.width / drawing.height, "--rows": input.rows?.length ?? 1 })}>
        ${drawing ? picture(drawing) : nothing}${numbersInput(input, answer.split(","), verdict, attempt.edit)}
      </div>`;
    } else if (given.board) {
      const layout = await engine.board(given.board);
      figure = input.kind === "pick" ? pickInput(input, layout, attempt) : boardInput(input, layout, attempt);
    }
    return html`<fieldset disabled>${figure}</fieldset>
      <p><strong>${verdict.right ? "✓ Right." : "Not right."}</strong> ${prose(verdictWords(task, verdict))}</p>`;
  }

  protected override render(): TemplateResult {
    const { pupil, task } = this.shown;
    const close = (): void => this.renderRoot.querySelector("dialog")?.close();
    // The second click of the double click that opened it may land outside.
    const clickOutside = ({ target, currentTarget, detail: clicks }: MouseEvent): void =>
      target === currentTarget && clicks < 2 ? close() : undefined;
    return html`<dialog aria-labelledby="title" @close=${() => emit(this, "closed", undefined)} @click=${clickOutside} @keydown=${(key: Event) => key.stopPropagation()}>
      <div class="stack">
        <header class="row"><h2 id="title"><bdi>${pupil}</bdi></h2><button @click=${close}>Close</button></header>
        <p class="note">Task ${shortName(task)}: ${prose(task.question)}</p>
        ${this.content.value ?? (this.content.error ? jobStatus(this.content, "Checking") : nothing)}
      </div>
    </dialog>`;
  }
}

define("atlas-answer-dialog", AnswerDialog);

/** A screen from which an answer can be opened. */
export abstract class ShowsAnswers extends Part {
  static override properties: PropertyDeclarations = { shown: { state: true } };
  declare private shown: ShownAnswer | undefined;

  protected show(shown: ShownAnswer | undefined): void {
    this.shown = shown;
  }

  protected answerDialog(): TemplateResult | typeof nothing {
    if (!this.shown) return nothing;
    return html`<atlas-answer-dialog .input=${this.input} .shown=${this.shown} @closed=${() => this.show(undefined)}></atlas-answer-dialog>`;
  }
}
