import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { mayScroll } from "../../state/controls";
import type { Change } from "../../state/params";
import { define } from "../../ui/define";
import { type Slides, turnOf } from "../../ui/slide-keys";
import { baseStyles } from "../../ui/styles";
import { View } from "../view";
import { opening, placeOf, subjectOf, turned } from "./course/course";
import "./class/summary";
import "./class/teacher";
import "./contents";
import { forgetEdits } from "./scene-edits";
import "./sheet";
import "./step";

/** The Lessons view: the list of lessons, one step, a lesson on paper, the pupil's summary or the teacher's page. */
export default class LessonsView extends View implements Slides {
  /** Each restart makes a new step element, with no guesses and untouched figures. */
  private restarts = 0;
  private navigated = false;

  static override styles = baseStyles;

  constructor() {
    super();
    this.addEventListener("atlas-change", (event) => {
      this.navigated = !(event as CustomEvent<Change>).detail.minor;
    });
  }

  override get subject(): string {
    return subjectOf(this.input.state);
  }

  turn(by: 1 | -1): boolean {
    const place = placeOf(this.input.state);
    const { sheet } = this.input.state;
    if (place ? !place.summary && sheet !== "none" : sheet === "teacher" || sheet === "summary") return false;
    const { patch, minor } = turned(place, by);
    this.change(patch, minor);
    return true;
  }

  restart(): void {
    this.restarts++;
    forgetEdits(this.input.jobs);
    this.requestUpdate();
    this.change(opening(placeOf(this.input.state)?.lesson));
  }

  /** Outside a presentation the keys work only while the focus is in a step, and Page Down still scrolls. */
  private press(event: KeyboardEvent): void {
    const by = turnOf(event);
    if (by && this.turn(by)) event.preventDefault();
  }

  protected override updated(): void {
    // On a phone the link that led here may lie a screen below the top of what it opens.
    if (this.navigated && mayScroll(this.input.state) && this.getBoundingClientRect().top < 0) this.scrollIntoView();
    this.navigated = false;
  }

  protected override render(): unknown {
    const { input } = this;
    const place = placeOf(input.state);
    if (input.state.sheet === "teacher") return html`<atlas-teacher-page .input=${input}></atlas-teacher-page>`;
    if (input.state.sheet === "summary")
      return html`<atlas-lesson-summary .input=${input} @keydown=${this.press}></atlas-lesson-summary>`;
    if (!place) return html`<atlas-lesson-list .input=${input}></atlas-lesson-list>`;
    if (input.state.sheet !== "none")
      return html`<atlas-lesson-sheet .input=${input} .lesson=${place.lesson}></atlas-lesson-sheet>`;
    const step: TemplateResult = html`<atlas-lesson-step ?own-page=${input.state.embed === "0"} .input=${input} .place=${place} @keydown=${this.press}></atlas-lesson-step>`;
    return keyed(this.restarts, step);
  }
}

define("atlas-lessons-view", LessonsView);
