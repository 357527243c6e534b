import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Job } from "../../../jobs/job";
import { copyText } from "../../../ui/clipboard";
import { define } from "../../../ui/define";
import { jobStatus } from "../../../ui/job-status";
import { allTasks, answersFor } from "../answers";
import { backward, forward, lessons, type Move, opening, openingTask, placeOf } from "../course/course";
import type { Lesson } from "../course/lesson";
import type { Task } from "../course/task";
import { partStyles } from "../part";
import "../task/afresh";
import { ShowsAnswers } from "./answer-dialog";
import { type Fault, faultWords, type HandIn, longestName, moreWords, tidyName, writeCode } from "./code";
import { keptFor } from "./kept";
import { hasUnknownTasks, markerFor, markLooks, shortName } from "./marking";
import { type Found, readPile } from "./pile";
import { type Marker, score } from "./roll";
import { stamp } from "./stamp";
import { handInStyles } from "./styles";

const keptStamp = keptFor("goban-atlas.stamp", () => localStorage);

/** The pupil's tasks and the code to hand in. With `handin` in the link, it shows that work and stores nothing. */
export class Summary extends ShowsAnswers {
  static override properties: PropertyDeclarations = { copied: { state: true } };
  /** What came of the last Copy, and for which code. */
  declare private copied: { code: string; words: string } | undefined;

  private linked: Found | Fault | undefined;
  private answers: HandIn["answers"] = new Map();
  private readonly marker = new Job<Marker>(this);

  static override styles = [
    partStyles,
    handInStyles,
    css`
      article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.1em 2.4em; }
      .top { justify-content: space-between; align-items: baseline; gap: 0 2em; }
      h2 { overflow-wrap: anywhere; }
      h3 { font-size: 1.15em; }
      label.stack { --gap: 0.25em; }
      label input[type="text"] { font-size: 1em; font-weight: 400; padding-inline: 0.6em; }
      textarea { resize: none; }
      .tasks > li { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(13em, 45%)), 1fr)); gap: 0.3em 1em; padding: 0.6em 0; border-top: 1px solid var(--rule); font-size: 0.92em; line-height: 1.3; }
      .tasks p { display: grid; grid-template-columns: 1.2em 1.9em 1fr; align-items: baseline; color: var(--muted); }
      nav.row { justify-content: space-between; padding-top: 0.8em; border-top: 1px solid var(--rule); }
      .presenting .tasks > li { padding: 0.35em 0; font-size: 0.85em; }
      .presenting .tasks .link { min-height: 0; }
      @container (width >= 760px) {
        article { grid-template-columns: minmax(0, 1fr) minmax(0, 1.7fr); }
        .top, nav { grid-column: 1 / -1; }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { state, engine } = this.input;
    if (this.differs("link", state.handin)) {
      const { found, faults } = readPile(state.handin);
      this.linked = state.handin ? (found[0] ?? faults[0] ?? { fault: "damaged" }) : undefined;
    }
    const answers = this.linked ? ("answers" in this.linked ? this.linked.answers : new Map()) : this.ownAnswers();
    if (!this.differs("answers", JSON.stringify([...answers]))) return;
    this.answers = answers;
    this.marker.start(({ signal }) => markerFor(engine, [{ answers }], signal));
  }

  private ownAnswers(): HandIn["answers"] {
    const own = answersFor(this.input.state);
    return new Map(allTasks.flatMap(({ name }) => (own.answer(name) ? [[name, own.answer(name) ?? ""]] : [])));
  }

  private ownCode(): string {
    const { state } = this.input;
    const { name } = answersFor(state);
    const answers = this.ownAnswers();
    return tidyName(name) && writeCode({ name, answers, ...stamp(keptStamp(state), answers) });
  }

  /** The code is made afresh, since another tab may have solved a task. */
  private async copy(before: string): Promise<void> {
    const code = this.ownCode();
    const box = this.renderRoot.querySelector("textarea");
    if (!code || !box) return this.renderRoot.querySelector("input")?.focus();
    try {
      await copyText(before + code);
      this.copied = { code, words: `${before ? "Link" : "Code"} copied. Paste it where your teacher asked.` };
    } catch {
      this.copied = { code, words: "The code is selected: now use your browser’s Copy." };
      await this.updateComplete;
      box.select();
    }
  }

  private handIn(): TemplateResult {
    const { state, page } = this.input;
    const own = answersFor(state);
    const code = this.ownCode();
    const rename = ({ target }: Event): void => {
      own.name = (target as HTMLInputElement).value;
      this.requestUpdate();
    };
    const link = /^https?:/.test(page) && `${page}#view=lessons&sheet=summary&handin=`;
    return html`<label class="stack"><span class="label">Your name</span>
        <input type="text" dir="auto" autocomplete="off" maxlength=${longestName} .value=${live(own.name)} @input=${rename} />
      </label>
      <label class="stack"><span class="label">Your code</span>
        <textarea readonly rows="4" placeholder="Type your name first." .value=${code} @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>
      </label>
      <p class="row">
        <button class="primary" aria-disabled=${!code} @click=${() => this.copy("")}>Copy the code</button>
        ${link ? html`<button aria-disabled=${!code} @click=${() => this.copy(link)}>Copy a link</button>` : nothing}
      </p>
      <p class="note" role="status">${this.copied?.code === code ? this.copied.words : "It holds your name and answers. If you do more, hand in the new one."}</p>
      ${own.isEmpty || this.presenting ? nothing : html`<atlas-start-afresh .input=${this.input} @cleared=${() => this.requestUpdate()}></atlas-start-afresh>`}`;
  }

  private aboutLinked(linked: Found): TemplateResult {
    return html`<p>These answers came in the link, and have been checked again here. Choose one to see it.</p>
      <p class="note">${hasUnknownTasks(linked) ? `The code ${moreWords} ` : ""}Your own work is untouched.</p>`;
  }

  private task(lesson: Lesson, task: Task, marker: Marker): TemplateResult {
    const answer = this.answers.get(task.name);
    const mark = marker(task.name, answer);
    const { sign, words } = markLooks[mark];
    const theirs =
      answer === undefined
        ? task.title
        : html`<button class="link" @click=${() => this.show({ pupil: this.linked?.name ?? "", task, answer })}>${task.title}</button>`;
    return html`<p><span class="mark ${mark}" role="img" aria-label=${words}>${sign}</span><span class="note">${shortName(task)}</span>
      <span>${this.linked ? theirs : this.link(task.title, openingTask(lesson, task))}</span></p>`;
  }

  private navigation(): TemplateResult | typeof nothing {
    const place = placeOf(this.input.state);
    if (!place || this.linked) return nothing;
    const button = ({ words, patch }: Move): TemplateResult =>
      html`<button @click=${() => this.change(patch)}>${words}</button>`;
    return html`<nav class="row" aria-label="Lessons">${button(backward(place))}${button(forward(place))}</nav>`;
  }

  protected override render(): TemplateResult {
    const { linked, answers } = this;
    const tools = html`<p class="tools row">${this.link("All lessons", opening())}${linked ? this.link("Your own work", { ...opening(), sheet: "summary" }) : nothing}</p>`;
    if (linked && "fault" in linked)
      return html`<div class="stack"><p class="notice" role="alert">The code in this link${linked.name ? html`, which seems to be from <bdi>${linked.name}</bdi>,` : ""} ${faultWords[linked.fault]}</p>${tools}</div>`;
    const marker = this.marker.value;
    const tally = marker ? `: ${score({ answers }, marker)} of ${allTasks.length} tasks solved` : "";
    const tasks = marker
      ? html`<ol class="tasks">${lessons.map((lesson) => html`<li>${lesson.tasks.map((task) => this.task(lesson, task, marker))}</li>`)}</ol>`
      : html`<div>${this.marker.error ? jobStatus(this.marker, "Checking") : nothing}</div>`;
    return html`<article class=${this.presenting ? "presenting" : ""}>
        <div class="top row"><h2>${linked ? html`<bdi>${linked.name}</bdi>` : "Your work"}${tally}</h2>${this.presenting ? nothing : tools}</div>
        <div class="stack">${linked ? this.aboutLinked(linked) : this.handIn()}</div>
        ${tasks}${this.navigation()}
      </article>
      ${this.answerDialog()}`;
  }
}

define("atlas-lesson-summary", Summary);
