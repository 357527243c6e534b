import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { Job } from "../../jobs/job";
import { range } from "../../jobs/want";
import { define } from "../../ui/define";
import { printAlone } from "../../ui/isolate";
import { jobStatus } from "../../ui/job-status";
import { lightTheme } from "../../ui/tokens";
import { teachersPage } from "./class/stops";
import { lessonTitle, opening, taskLetter } from "./course/course";
import { type Answer, type Lesson, rightGuess, type Step } from "./course/lesson";
import { type Drawing, picture } from "./drawing";
import { Part, partStyles } from "./part";
import { still } from "./still";
import { type Example, exampleOf } from "./task/example";
import { prose } from "./words";

interface Item {
  step: Step;
  drawing: Drawing;
  /** Only the key has it. */
  answer: Answer | undefined;
}

/** The most ruled lines under a question, and the most questions on a side that leave the figures half of it. */
const [mostLines, roomySide] = [8, 3];

const figureOf = (drawing: Drawing, look = ""): TemplateResult =>
  html`<figure class=${look}>${picture(drawing)}${drawing.key ? html`<figcaption class="note">${drawing.key}</figcaption>` : nothing}</figure>`;

/** A lesson on paper: the worksheet, or its answer key. */
export class Sheet extends Part {
  static override properties: PropertyDeclarations = { lesson: { attribute: false } };
  declare lesson: Lesson;

  private readonly items = new Job<Item[]>(this);
  private readonly examples = new Job<Example[]>(this);

  static override styles = [
    partStyles,
    css`
      .bar { justify-content: space-between; max-width: 46em; margin: 0 auto 1em; }
      /* Black on white in either theme, as it will print. */
      .paper {
        ${lightTheme}
        --ink: #000; --muted: #444; --accent: #333; --outline: #888; --rule: #aaa; --sunken: #fff;
        --wood: #fff; --wood-rim: #999; --grid: #000; --mark: #000; --light-mark: #fff; --unlit: #ccc; --shine: 0;
        --small: 0.82em;
        container-type: inline-size;
        max-width: 52em; margin-inline: auto; padding: clamp(1em, 5cqi, 3em);
        background: #fff; color: #000; font-size: 0.89em; line-height: 1.38; box-shadow: 0 0 0 1px #0002, 0 6px 24px #0002;
      }
      .head { padding-bottom: 0.8em; --gap: 0.3em; }
      .blanks { margin-top: 1em; gap: 1em; flex-wrap: nowrap; }
      .blanks span { flex: 1; display: flex; gap: 0.4em; }
      .blanks span:first-child { flex: 2; }
      .blanks span::after { content: ""; flex: 1; border-bottom: 1px solid #555; }
      .item { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em 1.8em; padding: 0.9em 0; border-top: 1px solid #000; break-inside: avoid; }
      .words { display: flex; flex-direction: column; gap: 0.5em; }
      h3 { font-size: 1.1em; font-weight: 650; line-height: 1.25; }
      ul.row { gap: 0.3em 1.3em; }
      ul li::before { content: ""; display: inline-block; width: 0.85em; height: 0.85em; margin-right: 0.4em; border: 1px solid #000; vertical-align: -0.08em; }
      .why { display: flex; gap: 0.4em; align-items: end; height: 1.9em; }
      .why::after { content: ""; flex: 1; margin-bottom: 0.2em; border-bottom: 1px solid #999; }
      /* As many whole lines as there is room for: the rest wrap into a column that is cut off. */
      .ruled { flex: 1 0 3.7em; min-height: 0; display: flex; flex-flow: column wrap; margin-top: -0.5em; overflow: hidden; contain: size; }
      .ruled div { width: 100%; height: 1.8em; border-bottom: 1px solid #999; }
      .drawing { max-width: calc(15.8em * var(--aspect)); margin-inline: auto; }
      .paper .piles .drawing { max-width: calc(20.5em * var(--aspect)); }
      figure { align-self: center; }
      figcaption { margin-top: 0.3em; text-align: center; }
      @container (width >= 500px) { .item { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
      @media print {
        .bar { display: none; }
        .paper { max-width: none; padding: 0; box-shadow: none; font-size: 10pt; line-height: 1.3; }
        .item { padding: 0.6em 0; column-gap: 1.2em; }
        .words { gap: 0.35em; }
        /* Letter with one-inch margins leaves 6.5 by 9 inches, and A4 6.27 by 9.69. */
        .paper:not(.key) .side { display: flex; flex-direction: column; min-height: 8.9in; }
        .paper:not(.key) .side + .side { break-before: page; }
        .side ol { flex: 1; display: flex; flex-direction: column; }
        .side .item { flex: auto; }
        .ruled { flex-basis: 0; margin-top: -0.35em; }
        .side { --tall: 16.3em; }
        .side + .side { --tall: 18.5em; }
        .solution { --tall: 14em; }
        .drawing { max-width: calc(var(--tall) * var(--aspect)); }
        .drawing:has(+ figcaption) { max-width: calc((var(--tall) - 1.5em) * var(--aspect)); }
        .paper .piles .drawing { max-width: calc(22em * var(--aspect)); }
        .crowded .side { --tall: 12em; }
        .crowded .side .item { grid-template-columns: minmax(0, 1.8fr) minmax(0, 1fr); }
      }
    `,
  ];

  private get isKey(): boolean {
    return this.input.state.sheet === "key";
  }

  protected override willUpdate(): void {
    const { lesson, isKey } = this;
    if (!this.differs("items", lesson, isKey)) return;
    const tasks = isKey ? lesson.tasks : [];
    this.examples.start(() => Promise.all(tasks.map((task) => exampleOf(this.input.engine, task))));
    this.items.start(async ({ signal, report }) => {
      const engine = this.input.jobs.engine(signal);
      const items: Item[] = [];
      for (const step of lesson.steps) {
        const [drawing, answer] = await Promise.all([
          still(engine, isKey ? step.revealed : step.figure),
          isKey ? step.answer(engine) : undefined,
        ]);
        signal.throwIfAborted();
        report(items.push({ step, drawing, answer }) / lesson.steps.length);
      }
      return items;
    });
  }

  private item({ step, drawing, answer }: Item, index: number): TemplateResult {
    const question = html`<h3>${index + 1}. ${prose(step.question)}</h3>`;
    const words = answer
      ? html`${question}
          <p class="note">Right guess: ${step.guesses[rightGuess(step, answer)]?.[0]}</p>
          <p><strong class="headline">${prose(answer.headline)}</strong> ${prose(answer.why)}</p>
          <p class="note">${prose(answer.source)}.</p>`
      : html`<p>${prose(step.setting)}</p>
          ${question}
          <ul class="row">${step.guesses.map(([words]) => html`<li>${words}</li>`)}</ul>
          <p class="why note">Why?</p>
          <div class="ruled">${range(1, mostLines).map(() => html`<div></div>`)}</div>`;
    return html`<li class="item"><div class="words">${words}</div>${figureOf(drawing, step.figure.kind)}</li>`;
  }

  private example({ task, drawing, why }: Example): TemplateResult {
    return html`<section class="item solution">
      <div class="words">
        <p class="label">Task ${taskLetter(this.lesson, task)} · on screen after question ${task.after}</p>
        <p class="note">${prose(task.setting)}</p>
        <h3>${prose(task.question)}</h3>
        <p><strong>${task.input.kind === "board" ? "One right answer" : "The answer"} is shown.</strong> ${prose(why)}</p>
      </div>
      ${figureOf(drawing)}
    </section>`;
  }

  private head(): TemplateResult {
    const forPupils = html`<p class="blanks row"><span>Name</span><span>Date</span></p>
      <p class="note">Each question builds on the last, so cover the ones below until you have ticked your guess.</p>`;
    return html`<div class="head stack">
      <p class="label">Goban Atlas · ${this.isKey ? "Answer key" : "Worksheet"}</p>
      <h2>${lessonTitle(this.lesson)}</h2>
      ${this.isKey ? nothing : forPupils}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { lesson, isKey } = this;
    const items = this.items.value;
    const ready = items && this.examples.value;
    const questions = items?.map((item, index) => this.item(item, index)) ?? [];
    const front = Math.ceil(lesson.steps.length / 2);
    return html`<div class="bar row">
        <p class="tools row">
          ${this.link("All lessons", opening())}${this.link("Take the lesson", opening(lesson))}
          ${isKey ? [this.link("Worksheet", { sheet: "worksheet" }), this.link("All keys", teachersPage("keys"))] : nothing}
        </p>
        <button class="primary" aria-disabled=${!ready} @click=${() => ready && printAlone(this)}>Print</button>
      </div>
      <article class="paper ${isKey ? "key" : ""} ${front > roomySide ? "crowded" : ""}">
        <div class="side">${this.head()}<ol>${questions.slice(0, front)}</ol></div>
        <div class="side"><ol start=${front + 1}>${questions.slice(front)}</ol></div>
        ${items && this.examples.value?.map((example) => this.example(example))}
      </article>
      ${this.examples.error ? jobStatus(this.examples, "Solving the tasks") : nothing}
      ${jobStatus(this.items, "Drawing the figures")}`;
  }
}

define("atlas-lesson-sheet", Sheet);
