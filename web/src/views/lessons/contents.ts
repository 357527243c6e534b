import { css, html, nothing, type TemplateResult } from "lit";
import { Job } from "../../jobs/job";
import { define } from "../../ui/define";
import { jobStatus } from "../../ui/job-status";
import { answersFor } from "./answers";
import { teachersPage } from "./class/stops";
import { lessons, opening } from "./course/course";
import type { Lesson } from "./course/lesson";
import { type Drawing, picture } from "./drawing";
import { Part, partStyles } from "./part";
import { still } from "./still";
import "./task/afresh";
import { prose } from "./words";

/** The list of lessons, each with its picture. */
export class Contents extends Part {
  private readonly covers = new Job<Drawing[]>(this);

  static override styles = [
    partStyles,
    css`
      .top { justify-content: space-between; align-items: baseline; gap: 0 2em; }
      ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 16em), 1fr)); gap: 1.1em; margin-top: 1.2em; }
      li { position: relative; display: flex; flex-direction: column; gap: 0.35em; padding: 0 1.1em 0.7em; border: 1px solid var(--rule); border-radius: var(--radius); background: var(--raised); overflow: hidden; }
      li:hover { border-color: var(--accent); }
      .cover { display: flex; justify-content: center; height: 10em; margin: 0 -1.1em 0.6em; padding: 1em; background: var(--sunken); }
      .cover .drawing { height: 100%; }
      h3 { font-size: 1.15em; }
      h3 .link { color: var(--ink); }
      /* The whole card opens the lesson. */
      h3 .link::after { content: ""; position: absolute; inset: 0; }
      .summary { flex: 1; font-size: 0.92em; line-height: 1.4; }
      .tools .link { position: relative; }
      .presenting ol { margin-top: 0.3em; gap: 0.7em; }
      .presenting .cover { height: max(5em, var(--stage) / 2 - 6.6em); padding: 0.5em; margin-bottom: 0.2em; }
      .presenting h3 { font-size: 1em; }
      @container (width >= 820px) { ol { grid-template-columns: repeat(3, minmax(0, 1fr)); } .presenting ol { grid-template-columns: repeat(4, minmax(0, 1fr)); } }
      @container (width >= 1000px) { ol { grid-template-columns: repeat(4, minmax(0, 1fr)); } }
    `,
  ];

  protected override willUpdate(): void {
    const { jobs } = this.input;
    if (this.differs("covers", jobs))
      this.covers.start(({ signal }) => Promise.all(lessons.map(({ cover }) => still(jobs.engine(signal), cover))));
  }

  private card(lesson: Lesson, index: number): TemplateResult {
    const cover = this.covers.value?.[index];
    const name = `Worksheet for lesson ${index + 1}`;
    const solved = lesson.tasks.filter(({ name }) => answersFor(this.input.state).isSolved(name)).length;
    const tasks = `${solved > 0 ? `✓ ${solved} of ` : ""}${lesson.tasks.length} tasks`;
    return html`<li>
      <div class="cover" aria-hidden="true">${cover && picture(cover)}</div>
      <p class="label">Lesson ${index + 1} · ${tasks}</p>
      <h3>${this.link(lesson.title, opening(lesson))}</h3>
      ${
        this.presenting
          ? nothing
          : html`<p class="summary">${prose(lesson.summary)}</p>
              <p class="tools row">${this.link("Worksheet", { ...opening(lesson), sheet: "worksheet" }, { name })}</p>`
      }
    </li>`;
  }

  private tools(): TemplateResult {
    const begun = !answersFor(this.input.state).isEmpty;
    return html`<p class="tools row">
      ${begun ? this.link("Hand in your work", { ...opening(), sheet: "summary" }) : nothing}${this.link("For teachers", teachersPage())}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { lesson } = this.input.state;
    return html`<section class="stack ${this.presenting ? "presenting" : ""}">
      ${lesson ? html`<p class="notice" role="alert">There is no lesson called “${lesson.slice(0, 40)}”. These are the ones there are.</p>` : nothing}
      <div class="top row"><h2>Guess first, then find out</h2>${this.presenting ? nothing : this.tools()}</div>
      ${this.presenting ? nothing : html`<p class="prose">Seven lessons of a few minutes each, for anyone who has never played Go. Each has questions to guess at, and tasks in which you make something. Take them alone, present them to a class, or print them.</p>`}
      ${this.input.state.embed === "1" ? html`<p class="tools row">${this.presentButton()}</p>` : nothing}
      ${this.covers.error ? jobStatus(this.covers, "Drawing the pictures") : nothing}
      ${this.presenting ? nothing : html`<atlas-start-afresh .input=${this.input} @cleared=${() => this.requestUpdate()}></atlas-start-afresh>`}
      <ol>${lessons.map((lesson, index) => this.card(lesson, index))}</ol>
    </section>`;
  }
}

define("atlas-lesson-list", Contents);
