import { css, html, nothing, type TemplateResult } from "lit";
import { initialState } from "../../state/params";
import { define } from "../../ui/define";
import { View } from "../view";
import "./equal-areas";
import { Fold } from "../fold";
import { panelStyles } from "./panel";
import "./paper-tables";
import "./ratio";
import "./recurrence";
import "./wide-limit";
import "./widths";

/** The Growth view. Its panels are `ratio`, `widths`, `areas`, `neighbours`, `limit`, `recurrence` and `paper`. */
export default class GrowthView extends View {
  private readonly limit = new Fold(this, "Predict the 19×19 count from small boards");
  private readonly recurrence = new Fold(this, "Find the recipe that makes the ratio settle", () =>
    this.change({ recurrences: "surface" }, true),
  );
  private readonly paper = new Fold(this, "Check the paper’s tables");

  static override styles = [
    panelStyles,
    css`
      article { outline: 0; }
      article > * + * { margin-top: 1.8em; padding-top: 1.8em; border-top: 1px solid var(--rule); }
      article > .fold { padding-top: 0; }
      article > .fold + .fold { margin-top: 0; }
      article > .fold:last-child { margin-bottom: -2em; }
      article > .fold > summary { width: auto; padding: 0.7em 0; font: 500 1.05em var(--serif); }
      article > .fold[open] { padding-bottom: 2em; }
    `,
  ];

  protected override render(): TemplateResult {
    const { input } = this;
    const { fit, recurrence, recurrences, at } = input.state;
    const only = (panel: string, drawn: TemplateResult): TemplateResult | typeof nothing =>
      this.shows(panel) ? drawn : nothing;
    return html`<article tabindex="-1">
      ${only("ratio", html`<atlas-growth-ratio .input=${input}></atlas-growth-ratio>`)}
      ${only("widths", html`<atlas-growth-widths .input=${input}></atlas-growth-widths>`)}
      ${this.shows("areas") || this.shows("neighbours") ? html`<atlas-equal-areas .input=${input}></atlas-equal-areas>` : nothing}
      ${only(
        "limit",
        this.limit.around(
          () => html`<atlas-wide-limit .input=${input}></atlas-wide-limit>`,
          fit !== initialState.fit || at === "limit",
        ),
      )}
      ${only(
        "recurrence",
        this.recurrence.around(
          () => html`<atlas-recurrence .input=${input}></atlas-recurrence>`,
          recurrence > 0 || recurrences === "surface" || at === "recurrence",
        ),
      )}
      ${only(
        "paper",
        this.paper.around(() => html`<atlas-paper-tables .input=${input}></atlas-paper-tables>`, at === "paper"),
      )}
    </article>`;
  }
}

define("atlas-growth-view", GrowthView);
