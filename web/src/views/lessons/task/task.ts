import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { BoardReply, TaskReply } from "../../../engine/index";
import { Job, refusalCode } from "../../../jobs/job";
import { mayScroll } from "../../../state/controls";
import { define, emit } from "../../../ui/define";
import { jobStatus } from "../../../ui/job-status";
import { type Answers, answersFor } from "../answers";
import { type NumbersInput, type Task, type Verdict, verdictWords } from "../course/task";
import { type Drawing, picture } from "../drawing";
import { Part, partStyles } from "../part";
import { stepStyles } from "../step-styles";
import { prose } from "../words";
import "./afresh";
import { cellsAnswer } from "./edits";
import { boardInput, numbersInput, pickInput } from "./inputs";
import { taskStyles } from "./styles";

interface SetOut {
  given: TaskReply;
  layout: BoardReply | undefined;
  /** It opened with work already done, which on a shared computer may be someone else's. */
  resumed: boolean;
}

/** Runs one task, and sends `progress` when it is solved or cleared. Another task needs another element. */
export class LessonTask extends Part {
  static override properties: PropertyDeclarations = {
    task: { attribute: false },
    answer: { state: true },
    cells: { state: true },
    hinted: { state: true },
  };
  declare task: Task;
  declare private answer: string;
  /** The text in each cell of a task in numbers. */
  declare private cells: string[];
  declare private hinted: boolean | undefined;
  /** The answer that Start again wiped, until the next edit. */
  private wiped: string | undefined;

  private readonly setOut = new Job<SetOut>(this);
  private readonly verdict = new Job<Verdict>(this);
  private readonly drawing = new Job<Drawing>(this);

  static override styles = [partStyles, stepStyles, taskStyles];

  private get answers(): Answers {
    return answersFor(this.input.state);
  }

  private get live(): boolean {
    const { input } = this.task;
    return input.kind === "board" && input.live === true;
  }

  protected override willUpdate(): void {
    const { input } = this.task;
    if (this.differs("task", this.task)) this.setOut.start(() => this.load());
    const figure = input.kind === "numbers" && input.figure;
    if (figure && this.differs("drawing", this.verdict.value))
      this.drawing.start(() => figure(this.input.engine, this.verdict.value), { keep: true });
  }

  private async load(): Promise<SetOut> {
    const { engine } = this.input;
    const { name: task } = this.task;
    const given = await engine.task({ task });
    const layout = given.board ? await engine.board(given.board) : undefined;
    let answer = this.answers.draft(task) ?? this.answers.solution(task) ?? given.start;
    try {
      await engine.checkTask({ task, answer });
    } catch (error) {
      if (!refusalCode(error)) throw error;
      // What was stored is damaged, and could not be drawn.
      answer = given.start;
    }
    this.show(answer, given);
    return { given, layout, resumed: answer !== given.start };
  }

  private show(answer: string, given: TaskReply, cells = answer.split(",")): void {
    this.answer = answer;
    this.cells = cells;
    if (answer === this.answers.solution(this.task.name) || (this.live && answer !== given.start)) this.check();
    else this.verdict.reset();
  }

  private edit(answer: string, cells?: string[]): void {
    const given = this.setOut.value?.given;
    if (!given || (answer === this.answer && !cells)) return;
    this.wiped = undefined;
    this.answers.setDraft(this.task.name, answer === given.start ? undefined : answer);
    this.show(answer, given, cells);
  }

  private check(asked = false): void {
    const { answer, answers } = this;
    const { name: task } = this.task;
    const judge = async (): Promise<Verdict> => {
      const verdict = await this.input.engine.checkTask({ task, answer });
      if (verdict.right) {
        answers.setSolution(task, answer);
        emit(this, "progress", task);
      }
      if (asked) requestAnimationFrame(() => this.bringIntoSight());
      return verdict;
    };
    this.verdict.start(judge, { keep: this.live });
  }

  /** On a phone the verdict, or the marks on the board, may lie off the screen. */
  private bringIntoSight(): void {
    if (!mayScroll(this.input.state)) return;
    for (const part of this.renderRoot.querySelectorAll("figure, .answer")) part.scrollIntoView({ block: "nearest" });
  }

  /** The second click of a double click would undo the first. */
  private startAgain({ detail: clicks }: MouseEvent): void {
    const { answer, wiped } = this;
    const start = this.setOut.value?.given.start;
    if (start === undefined || clicks > 1) return;
    const next = wiped ?? start;
    this.edit(next, next.split(","));
    if (next === start && answer !== start) this.wiped = answer;
  }

  private cleared(): void {
    this.wiped = undefined;
    this.setOut.start(() => this.load(), { keep: true });
    emit(this, "progress", this.task.name);
  }

  private numbers(input: NumbersInput): TemplateResult {
    const { value: drawing, error } = this.drawing;
    const type = (cell: number, text: string): void => {
      const cells = this.cells.map((old, index) => (index === cell ? text : old));
      this.edit(cellsAnswer(cells), cells);
    };
    const press = ({ key }: KeyboardEvent): void => {
      if (key === "Enter") this.check(true);
    };
    return html`<div class="numbers" style=${styleMap({ "--aspect": drawing && drawing.width / drawing.height, "--rows": input.rows?.length ?? 1 })} @keydown=${press}>
      ${drawing ? picture(drawing) : error ? jobStatus(this.drawing, "Drawing the figure") : nothing}
      ${numbersInput(input, this.cells, this.verdict.value, type)}
    </div>`;
  }

  private workspace(): unknown {
    if (!this.setOut.value) return this.setOut.error ? jobStatus(this.setOut, "Setting out the task") : nothing;
    const { given, layout } = this.setOut.value;
    const { input } = this.task;
    if (input.kind === "numbers") return this.numbers(input);
    const attempt = { given, answer: this.answer, verdict: this.verdict.value, edit: (to: string) => this.edit(to) };
    return layout && (input.kind === "pick" ? pickInput(input, layout, attempt) : boardInput(input, layout, attempt));
  }

  private reply(): unknown {
    const { value: verdict, error } = this.verdict;
    if (error) return jobStatus(this.verdict, "Checking");
    if (!verdict)
      return this.answers.isSolved(this.task.name)
        ? html`<p class="note">You have solved this one, and that answer is kept.</p>`
        : nothing;
    const quiet = this.live || verdict.reason === "blank";
    return html`${verdict.right ? html`<p class="headline">✓ Right.</p>` : quiet ? nothing : html`<p class="headline wrong">Not yet.</p>`}
      <p>${prose(verdictWords(this.task, verdict))}</p>`;
  }

  protected override render(): TemplateResult {
    const hinted = this.hinted === true && !this.verdict.value?.right;
    const unsaved = this.answers.atRisk && this.input.state.embed !== "1" && !this.presenting;
    // A hint and a verdict take turns, so that there is always room. A running score stays.
    const check = (): void => {
      this.hinted = false;
      if (this.setOut.value) this.check(true);
    };
    const hint = (): void => {
      this.hinted = !hinted;
      if (!this.live || this.verdict.value?.right) this.verdict.reset();
    };
    return html`<div class="task ${this.presenting ? "presenting" : ""}">
      <figure>${this.workspace()}</figure>
      <div class="reply stack">
        <div class="actions row">
          ${this.live ? nothing : html`<button class="check ${this.verdict.value?.right ? "" : "primary"}" @click=${check}>Check</button>`}
          <button aria-expanded=${hinted} @click=${hint}>Hint</button>
          <button @click=${this.startAgain}>${this.wiped === undefined ? "Start again" : "Put it back"}</button>
        </div>
        <div class="answer stack" aria-live="polite">
          ${hinted && !this.live ? nothing : this.reply()}${hinted ? html`<p class="hint">${prose(this.task.hint)}</p>` : nothing}
        </div>
        ${this.setOut.value?.resumed && !this.presenting ? html`<atlas-start-afresh .input=${this.input} @cleared=${this.cleared}></atlas-start-afresh>` : nothing}
        ${unsaved ? html`<p class="note">This browser will not save your work. Hand it in before you close the page.</p>` : nothing}
      </div>
    </div>`;
  }
}

define("atlas-lesson-task", LessonTask);
