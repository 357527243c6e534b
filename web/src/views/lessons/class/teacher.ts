import { css, html, nothing, type TemplateResult } from "lit";
import type { State } from "../../../state/params";
import { define } from "../../../ui/define";
import { printAlone } from "../../../ui/isolate";
import { lightTheme } from "../../../ui/tokens";
import { lessons, lessonTitle, opening } from "../course/course";
import type { Lesson } from "../course/lesson";
import { Part, partStyles } from "../part";
import { prose } from "../words";
import { type Activity, type Plan, period, plans, timetable } from "./plans";
import "./room";
import { teachersPage, wayTo } from "./stops";
import "./table";

const sections: Record<State["section"], string> = {
  school: "School plan",
  course: "University plan",
  room: "QR code",
  keys: "Answer keys",
  table: "Hand-ins",
};

/** The teacher's page, one section at a time. */
export class Teacher extends Part {
  static override styles = [
    partStyles,
    css`
      .top { justify-content: space-between; align-items: baseline; gap: 0 2em; }
      nav.row { gap: 0 1.5em; margin: 0.3em 0 1.2em; border-bottom: 1px solid var(--rule); font: 500 var(--small) / 1.2 var(--sans); }
      nav .link, nav button.link { padding: 0.8em 0; border-radius: 0; color: var(--muted); }
      nav .link[aria-current="step"] { color: var(--accent); box-shadow: 0 2px var(--accent); }
      .plan, .keys { max-width: 44em; }
      .plan { --gap: 0.7em; }
      .title { justify-content: space-between; flex-wrap: nowrap; }
      h3 { font-size: 1.3em; }
      h3:focus-visible { outline: 0; }
      h4 { margin: 0; font-size: 1em; font-weight: 620; }
      .plan > h4 { margin-top: 0.6em; font-size: 1.1em; }
      ol > li { padding: 0.6em 0; border-top: 1px solid var(--rule); break-inside: avoid; }
      .keys li { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 2em; }
      .keys h4 { font-weight: 450; }
      .plan ol > li { display: grid; grid-template-columns: 3.6em minmax(0, 1fr); align-items: baseline; }
      .plan li p:not(.tools), .plan ul { font-size: 0.94em; line-height: 1.4; }
      .plan ul li + li { margin-top: 0.4em; }
      @media print {
        :host { ${lightTheme} --ink: #000; --accent: #333; --muted: #444; --paper: #fff; background: #fff; color: #000; }
        .top, nav.row, .title button { display: none; }
        .plan { --small: 8.5pt; --gap: 0.4em; max-width: none; font-size: 10pt; line-height: 1.3; }
        .plan .tools { line-height: 1.4; }
        ol > li { padding: 0.3em 0; }
      }
    `,
  ];

  private plan(plan: Plan): TemplateResult {
    const starts = timetable(plan);
    const activity = ({ title, words, stops }: Activity, i: number): TemplateResult => html`<li>
      <span class="note">${starts[i]}–${starts[i + 1]}</span>
      <div>
        <h4>${title}</h4><p>${prose(words)}</p>
        <p class="tools row">${stops.map(wayTo).map(({ words, patch }) => this.link(words, patch))}</p>
      </div>
    </li>`;
    return html`<article class="plan stack">
      <div class="title row"><h3>${plan.title}</h3><button @click=${() => printAlone(this)}>Print</button></div>
      <p>${prose(plan.aim)}</p>
      <p><strong>They need:</strong> ${prose(plan.needs)}</p>
      <h4>The ${period} minutes</h4>
      <ol>${plan.activities.map(activity)}</ol>
      <h4>The usual mistakes</h4>
      <ul>${plan.mistakes.map(([mistake, remedy]) => html`<li><strong>${mistake}</strong> ${prose(remedy)}</li>`)}</ul>
    </article>`;
  }

  private keys(): TemplateResult {
    const item = (lesson: Lesson, index: number): TemplateResult => {
      const sheet = (words: string, sheet: State["sheet"]): TemplateResult =>
        this.link(words, { ...opening(lesson), sheet }, { name: `${words} for lesson ${index + 1}` });
      return html`<li><h4>${lessonTitle(lesson)}</h4><p class="tools row">${sheet("Answer key", "key")}${sheet("Worksheet", "worksheet")}</p></li>`;
    };
    return html`<div class="keys stack">
      <h3 class="unseen">Answer keys</h3>
      <p>A key answers a lesson’s questions, and gives one right answer to each of its tasks.</p>
      <ol>${lessons.map(item)}</ol>
    </div>`;
  }

  private section(): TemplateResult {
    const { section } = this.input.state;
    if (section === "room") return html`<atlas-class-room .input=${this.input}></atlas-class-room>`;
    if (section === "table") return html`<atlas-class-table .input=${this.input}></atlas-class-table>`;
    return section === "keys" ? this.keys() : this.plan(plans[section]);
  }

  protected override render(): TemplateResult {
    const { section } = this.input.state;
    const tabs = (Object.keys(sections) as State["section"][]).map((name) =>
      this.link(sections[name], teachersPage(name), { current: name === section }),
    );
    const top = html`<div class="top row"><h2>For teachers</h2><p class="tools">${this.link("All lessons", opening())}</p></div>
      <nav class="row" aria-label="For teachers">${tabs}</nav>`;
    return html`${this.presenting && section === "room" ? nothing : top}${this.section()}`;
  }
}

define("atlas-teacher-page", Teacher);
