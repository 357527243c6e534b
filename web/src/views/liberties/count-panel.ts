import { html, nothing, type TemplateResult } from "lit";
import type { PanelWork } from "../../jobs/panel-work";
import { type Want, want } from "../../jobs/want";
import { jobStatus } from "../../ui/job-status";
import { citation } from "../../ui/oeis";
import { nameOf } from "../../ui/surface-look";
import { offer, shouldTake, tooLarge } from "../offers";
import type { View } from "../view";
import { bestGroupsText } from "./words";

/** In forecast seconds: the longest count that starts by itself. */
const brief = 1.5;

/** Counts the best groups of the chosen board: by itself if that is cheap, and otherwise when asked. */
export class CountPanel {
  private begun = "";

  constructor(
    private readonly view: View,
    private readonly work: PanelWork,
  ) {}

  private get count(): Want<"liberties"> {
    return want("liberties", { ...this.view.input.board, count: true });
  }

  /** Nothing starts by itself until it is `due`: someone would see the count, and the search before it is over. */
  update(due: boolean): void {
    const { count } = this;
    if (due) this.begun = count.key;
    const wants = this.begun === count.key ? [{ ...count, within: brief }] : [];
    this.work.want(wants[0]?.key ?? "", () => ({ wants }));
  }

  render(): TemplateResult | typeof nothing {
    const { work, count } = this;
    const best = work.result(count);
    if (best?.bestGroups)
      return html`<p class="note best-groups">${bestGroupsText(best.bestGroups)} ${citation(best.oeis, ["bestGroups"])}</p>`;
    const { status } = work.job;
    const doing = `Counting the best groups of the ${nameOf(this.view.input.board)}`;
    if (work.asked && status !== "stopped") return jobStatus(work.job, doing);
    const cost = work.costOf(count);
    if (cost?.fits)
      return offer(`Counting the best groups ${shouldTake(cost)}.`, "Count them", () =>
        work.ask(doing, { wants: [count] }),
      );
    // Where there is no proof, the search's own note has said that the board is too large.
    const provenHere = best?.basis === "search" || best?.basis === "bound";
    return cost && provenHere ? tooLarge("This board is too large to count its best groups here.", cost) : nothing;
  }
}
