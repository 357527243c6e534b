import { css, html, nothing, type TemplateResult } from "lit";
import type { Formulas, RecurrenceReply } from "../../engine/index";
import { type ResultOf, range, want } from "../../jobs/want";
import { offers } from "../../state/controls";
import { choice } from "../../ui/choice";
import { define } from "../../ui/define";
import { citation } from "../../ui/oeis";
import { surfaceLook } from "../../ui/surface-look";
import { View } from "../view";
import { ChosenWidth } from "./chosen-width";
import "./copy-formula";
import { panelStyles } from "./panel";
import { abridged, mostShown, sum, sumStyles, termsOf } from "./sum";

/** Unless a link names the width, it follows the size only this far. Wider ones take a while. */
const widestFollowed = 4;

const earlierCount = (index: number): TemplateResult => html`<i>L</i>(<i>n</i>−${index + 1})`;

const powerOfX = (power: number): TemplateResult | undefined =>
  power === 0 ? undefined : html`<i>x</i>${power > 1 ? html`<sup>${power}</sup>` : nothing}`;

/** The linear recurrence that the counts of a narrow board obey, and their generating function. */
export class Recurrence extends View {
  private readonly chosen = new ChosenWidth<"recurrence">(this);
  private found: ResultOf<"recurrence"> | undefined;
  /** Hundreds of long terms are drawn only for a reader who asks. */
  private listsAll = false;

  static override styles = [
    panelStyles,
    sumStyles,
    css`
      .formula { font-size: 1.15em; line-height: 1.7; font-variant-numeric: lining-nums; }
      .choice label { padding: 0 0.8em; }
      .folds { --gap: 0; }
      details > * + * { margin-top: 0.5em; }
      .fraction { width: fit-content; line-height: 1.7; text-align: center; font-variant-numeric: lining-nums; }
      .fraction > p { padding: 0.2em 0.4em; }
      .fraction > p + p { border-top: 1px solid; }
      .all { max-height: 24em; overflow-y: auto; font-size: 0.85em; font-variant-numeric: lining-nums tabular-nums; }
      .all .term { display: block; padding-left: 1em; text-indent: -1em; }
    `,
  ];

  private get surface(): string {
    const { state, board } = this.input;
    return state.recurrences === "surface" ? board.surface : "disk";
  }

  private get widths(): number[] {
    const { minSide = 1, widestRecurrence = minSide } =
      this.input.surfaces.find(({ name }) => name === this.surface) ?? {};
    return range(minSide, widestRecurrence);
  }

  private get width(): number {
    const { state, board } = this.input;
    const asked = state.recurrence || (board.width <= widestFollowed ? board.width : 0);
    return this.widths.includes(asked) ? asked : Math.min(...this.widths);
  }

  protected override willUpdate(): void {
    const goal = want("recurrence", { surface: this.surface, width: this.width });
    this.found = this.chosen.pursue(goal, (limited) => [limited], "");
  }

  private readonly toggleAll = (event: Event): void => {
    this.listsAll = (event.target as HTMLDetailsElement).open;
    this.requestUpdate();
  };

  private copier(
    { text, latex }: RecurrenceReply,
    key: keyof Formulas,
    label: string,
  ): TemplateResult | typeof nothing {
    if (!offers(this.input.state, "data")) return nothing;
    return html`<atlas-copy-formula label=${label} .text=${text[key]} .latex=${latex[key]}></atlas-copy-formula>`;
  }

  private rule(found: RecurrenceReply): TemplateResult {
    const { recurrence, order, from, spareTerms, oeis } = found;
    return html`<p class="formula"><i>L</i>(<i>n</i>) = ${sum(abridged(termsOf(recurrence)), earlierCount)}</p>
      <p class="note" data-provenance="counted">
        It looks back ${order} rows, and holds from <i>n</i>&nbsp;=&nbsp;${from}. Found here from exact counts, and checked on ${spareTerms} more.
        ${citation(oeis, ["legal"], { published: "Published in", beyond: "The first counts are in" })}
      </p>
      ${this.copier(found, "recurrence", "the recurrence")}`;
  }

  private folds(found: RecurrenceReply): TemplateResult {
    const terms = termsOf(found.recurrence);
    const polynomial = (coefficients: string[]): TemplateResult[] => sum(abridged(termsOf(coefficients)), powerOfX);
    return html`<div class="stack folds">
      <details>
        <summary>The generating function</summary>
        <p class="note">One fraction holds every count: multiplied out, it has <i>L</i>(<i>n</i>) in front of <i>x</i><sup><i>n</i></sup>.</p>
        <div class="fraction"><p>${polynomial(found.numerator)}</p><p><span class="unseen">divided by </span>${polynomial(found.denominator)}</p></div>
        ${this.copier(found, "generatingFunction", "the generating function")}
      </details>
      <details ?hidden=${terms.length <= mostShown} .open=${this.listsAll} @toggle=${this.toggleAll}>
        <summary>All ${terms.length} terms of the recurrence</summary>
        ${this.listsAll ? html`<div class="all" role="group" aria-label="All the terms" tabindex="0">${sum(terms, earlierCount)}</div>` : nothing}
      </details>
    </div>`;
  }

  private chosenSurfaceButton(): TemplateResult | typeof nothing {
    const { surface } = this.input.board;
    if (surface === this.surface) return nothing;
    return html`<p><button class="quiet" @click=${() => this.change({ recurrences: "surface" })}>Show it for the ${surfaceLook(surface).noun}</button></p>`;
  }

  protected override render(): TemplateResult {
    const { found, widths } = this;
    const { limits } = this.input;
    const { noun } = surfaceLook(this.surface);
    const options = Object.fromEntries(widths.map((width) => [width, `${width}`]));
    return html`<section class="stack">
      <div class="columns">
        <div class="stack">
          <h2>Each count follows from the ones before</h2>
          <p>Write <i>L</i>(<i>n</i>) for the legal positions of a ${noun} <i>n</i> rows tall. At any one width, a fixed recipe, a <em>linear recurrence</em>, gives it exactly from lower boards. That is why the ratio settles. The recipe soon gets long: at width ${Math.max(...widths) + 1} it looks back more than ${limits.recurrenceOrder} rows.</p>
          ${this.chosenSurfaceButton()}
        </div>
        <div class="stack">
          ${choice(`Width of the ${noun}`, options, String(this.width), (width) => this.change({ recurrence: Number(width) }))}
          ${found ? this.rule(found) : this.chosen.status()}
        </div>
      </div>
      ${found ? this.folds(found) : nothing}
    </section>`;
  }
}

define("atlas-recurrence", Recurrence);
