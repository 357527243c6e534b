import { html, type nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import "../../ui/big-number";
import type { ResultOf, Want } from "../../jobs/want";
import { define } from "../../ui/define";
import { plural } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { countedHere, provenance } from "../../ui/provenance";
import { baseStyles } from "../../ui/styles";
import { graphWant } from "../graph/share";
import { offer, shouldTake, startOrContinue, tooLarge } from "../offers";
import { View } from "../view";

/** A graph's legal positions up to its symmetries. */
export class GraphClasses extends View {
  static override properties: PropertyDeclarations = { graph: { attribute: false } };
  declare graph: string;

  private wanted!: Want<"count">;

  static override styles = [baseStyles, jobStyles];

  protected override willUpdate(): void {
    const { graph } = this;
    if (this.differs("graph", graph)) this.wanted = graphWant("count", { graph, symmetry: true });
    this.work.need(this.wanted);
  }

  private answer(counted: ResultOf<"count">): TemplateResult {
    const { symmetries = 1, classes, classesWithSwap } = counted;
    const lead =
      symmetries === 1
        ? "It has no symmetry, so all its legal positions differ:"
        : `It has ${plural(symmetries, "symmetry", "symmetries")}. If positions that they turn into each other count once, that leaves`;
    return html`<p role="status">${lead}</p>
      <atlas-number label="the number of positions up to symmetry" .value=${classes}></atlas-number>
      <p>If black and white may also change places, it leaves</p>
      <atlas-number label="the number of positions up to symmetry and colour" .value=${classesWithSwap}></atlas-number>
      ${provenance(countedHere(counted))}`;
  }

  private status(): TemplateResult | typeof nothing {
    const { work, wanted } = this;
    const doing = "Counting the lattice up to symmetry";
    const cost = work.costOf(wanted);
    if (work.asked || !cost) return jobStatus(work.job, doing);
    if (!cost.fits) return tooLarge("This one is too large to count up to symmetry here.", cost);
    return offer(`This count ${shouldTake(cost)}.`, startOrContinue(cost, "Count up to symmetry"), () =>
      work.ask(doing, { wants: [wanted] }),
    );
  }

  protected override render(): TemplateResult {
    const counted = this.work.result(this.wanted);
    return html`<div class="stack">
      <h3>How many positions are really different?</h3>
      ${counted ? this.answer(counted) : this.status()}
    </div>`;
  }
}

define("atlas-graph-classes", GraphClasses);
