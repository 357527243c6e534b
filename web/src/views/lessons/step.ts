import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Job } from "../../jobs/job";
import { mayScroll } from "../../state/controls";
import { initialState } from "../../state/params";
import { define } from "../../ui/define";
import { keepInSight } from "../../ui/in-sight";
import { jobStatus } from "../../ui/job-status";
import { answersFor } from "./answers";
import {
  backward,
  forward,
  lessonTitle,
  type Move,
  opening,
  openingTask,
  type Place,
  stopsOf,
  taskLetter,
} from "./course/course";
import { type Answer, type Figure, rightGuess, type Step } from "./course/lesson";
import type { Task } from "./course/task";
import { type Drawing, picture } from "./drawing";
import { Part, partStyles } from "./part";
import "./piles";
import "./scene";
import { stepStyles } from "./step-styles";
import { still } from "./still";
import "./task/task";
import { prose } from "./words";

/** One question, and then its answer; or one task. */
export class LessonStep extends Part {
  static override properties: PropertyDeclarations = { place: { attribute: false } };
  declare place: Place;

  private readonly answer = new Job<Answer>(this);
  private readonly drawing = new Job<Drawing>(this);
  private readonly guesses = new Map<Step, number>();
  private stopScrolling: (() => void) | undefined;

  static override styles = [partStyles, stepStyles];

  private get figure(): Figure {
    const { step, revealed } = this.place;
    return revealed ? step.revealed : step.figure;
  }

  protected override willUpdate(): void {
    if (this.place.task) return;
    const { figure } = this;
    const { jobs } = this.input;
    const { step } = this.place;
    const newStep = this.differs("step", step);
    if (this.differs("figure", figure)) {
      if (figure.kind === "scene" || figure.kind === "piles") this.drawing.reset();
      // The question's figure may stand until the answer's is ready, but never the other way round.
      else
        this.drawing.start(({ signal }) => still(jobs.engine(signal), figure), {
          keep: !newStep && this.place.revealed,
        });
    }
    // Worked out while the class is guessing, so that the reveal does not wait.
    if (newStep) this.answer.start(({ signal }) => step.answer(jobs.engine(signal)));
  }

  /** On a phone the answer lies under the figure, perhaps off the screen. A link opens at the top all the same. */
  protected override updated(): void {
    const { step, revealed } = this.place;
    if (!this.differs("in sight", step, revealed)) return;
    const opened = this.stopScrolling === undefined;
    this.stopScrolling?.();
    const wanted = ["nav", ".answer"].flatMap((part) => this.renderRoot.querySelector(part) ?? []);
    this.stopScrolling = revealed && !opened && mayScroll(this.input.state) ? keepInSight(this, wanted) : () => {};
  }

  private guessButtons(): TemplateResult {
    const { step, revealed } = this.place;
    const right = revealed && this.answer.value ? rightGuess(step, this.answer.value) : undefined;
    const guessed = this.guesses.get(step);
    const button = (words: string, index: number): TemplateResult => {
      const guess = (): void => {
        if (revealed) return;
        if (guessed === index) this.guesses.delete(step);
        else this.guesses.set(step, index);
        this.requestUpdate();
      };
      return html`<button class=${index === right ? "right" : ""} aria-pressed=${index === guessed} aria-disabled=${revealed} @click=${guess}>${index === right ? "✓ " : ""}${words}</button>`;
    };
    return html`<div class="guesses row" role="group" aria-label="Your guess">${step.guesses.map(([words], index) => button(words, index))}</div>`;
  }

  private reply(): TemplateResult | typeof nothing {
    const { step, revealed, lesson, number } = this.place;
    const answer = this.answer.value;
    if (!revealed)
      return html`<p class="note">${this.guesses.has(step) ? "Now see whether you are right." : "Make a guess first."}</p>`;
    if (!answer) return jobStatus(this.answer, "Working it out");
    const guessed = this.guesses.get(step);
    const { theme, embed, controls, present } = this.input.state;
    const further = { ...initialState, theme, embed, controls, present, ...lesson.further.state };
    return html`${guessed === undefined ? nothing : html`<p class="unseen">${guessed === rightGuess(step, answer) ? "You guessed right." : "Not what you guessed."}</p>`}
      <p class="headline">${prose(answer.headline)}</p>
      <p>${prose(answer.why)}</p>
      <p class="note source">${prose(answer.source)}.</p>
      ${number === lesson.steps.length && embed !== "1" && !this.presenting ? html`<p class="tools">${this.link(`${lesson.further.words} →`, further)}</p>` : nothing}`;
  }

  private illustration(): unknown {
    const { figure, input, drawing } = this;
    if (figure.kind === "scene")
      return html`<atlas-lesson-scene .input=${input} .figure=${figure}></atlas-lesson-scene>`;
    if (figure.kind === "piles") return html`<atlas-piles .input=${input} .figure=${figure}></atlas-piles>`;
    if (drawing.value) return picture(drawing.value);
    return drawing.error ? jobStatus(drawing, "Drawing the figure") : nothing;
  }

  private navigation(): TemplateResult {
    const { place } = this;
    const button = ({ words, patch, minor }: Move, look: string): TemplateResult =>
      html`<button class=${look} @click=${() => this.change(patch, minor)}>${words}</button>`;
    // Until a task is solved, its own button leads.
    const leads = !place.task || answersFor(this.input.state).isSolved(place.task.name);
    const stops = stopsOf(place.lesson).map((stop) => html`<li>${this.stopLink(stop)}</li>`);
    return html`<nav aria-label="Questions of ${lessonTitle(place.lesson)}">${button(backward(place), "")}<ol>${stops}</ol>${button(forward(place), leads ? "next primary" : "next")}</nav>`;
  }

  private stopLink(stop: number | Task): TemplateResult {
    const { lesson, task, number } = this.place;
    const current = stop === (task ?? number);
    if (typeof stop === "number") return this.link(stop, opening(lesson, stop), { name: `Question ${stop}`, current });
    const [letter, solved] = [taskLetter(lesson, stop), answersFor(this.input.state).isSolved(stop.name)];
    const name = `Task ${letter}: ${stop.title}${solved ? ", solved" : ""}`;
    return this.link(letter, openingTask(lesson, stop), { name, current, look: solved ? "to-task solved" : "to-task" });
  }

  private figureAndReply(): unknown {
    const { task } = this.place;
    if (task)
      return keyed(
        task,
        html`<atlas-lesson-task .input=${this.input} .task=${task} @progress=${() => this.requestUpdate()}></atlas-lesson-task>`,
      );
    return html`<figure>${this.illustration()}</figure>
      <div class="reply stack">${this.guessButtons()}<div class="answer stack" aria-live="polite">${this.reply()}</div></div>`;
  }

  protected override render(): TemplateResult {
    const { lesson, step, task, revealed } = this.place;
    const { setting, question } = task ?? step;
    const asked = this.input.state.task;
    const lost =
      asked && !task
        ? html`<p class="note" role="alert">This lesson has no task called “${asked.slice(0, 40)}”.</p>`
        : nothing;
    const tools = html`<p class="tools row">
      ${this.link("All lessons", opening())}${this.link("Worksheet", { ...opening(lesson), sheet: "worksheet" })}${this.presentButton()}
    </p>`;
    return html`<article class="${this.presenting ? "presenting" : ""} ${revealed ? "revealed" : ""}">
      <div class="top row"><h2>${lessonTitle(lesson)}</h2>${this.presenting ? nothing : tools}</div>
      <div class="ask stack" aria-live="polite" aria-atomic="true">${lost}<p class="setting">${prose(setting)}</p><h3>${prose(question)}</h3></div>
      ${this.figureAndReply()}
      ${this.navigation()}
    </article>`;
  }
}

define("atlas-lesson-step", LessonStep);
