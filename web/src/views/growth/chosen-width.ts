import { html, nothing, type TemplateResult } from "lit";
import { type ResultOf, range, type Want, withStandIns } from "../../jobs/want";
import { jobStatus } from "../../ui/job-status";
import { offer, shouldTake, tooLarge } from "../offers";
import type { View } from "../view";

/** No budget reaches past this width, on any surface. */
export const widestCountable = 16;

/** In forecast seconds, what may start by itself: the chosen width, and whatever stands in for it. */
export const unasked = { goal: 2, standIn: 0.5 };

/** The result for one width: at once if it is cheap, or else on a click, with something cheap meanwhile. */
export class ChosenWidth<Call extends "growth" | "limit" | "recurrence"> {
  private goal: Want<Call> | undefined;
  /** What shows in its place, as a sentence. */
  private meanwhile = "";

  constructor(private readonly panel: View) {}

  /** Returns the result for that width, or else, if it has to wait for a click, the widest cheap one. */
  choose(wantOf: (width: number) => Want<Call>, least: number, width: number): ResultOf<Call> | undefined {
    const { work } = this.panel;
    const goal = wantOf(width);
    const narrower = range(least, Math.min(width - 1, widestCountable)).map((each) => ({
      ...wantOf(each),
      within: unasked.standIn,
    }));
    const result = this.pursue(goal, (limited) => withStandIns(limited, narrower), "");
    if (result || !(work.asked || work.costOf(goal))) return result;
    const standIn = narrower.findLast((each) => work.result(each));
    if (standIn) this.meanwhile = `Width ${standIn.request.width} stands in for it.`;
    return standIn && work.result(standIn);
  }

  /** The same, for a panel that has stand-ins of its own, and `lists` the goal among them. */
  pursue(goal: Want<Call>, lists: (goal: Want<Call>) => Want[], meanwhile: string): ResultOf<Call> | undefined {
    this.goal = goal;
    this.meanwhile = meanwhile;
    this.panel.work.want(goal.key, () => ({ wants: lists({ ...goal, within: unasked.goal }) }));
    return this.panel.work.result(goal);
  }

  /** What stands between the reader and the width that they chose, if anything. The host needs `jobStyles`. */
  status(): TemplateResult | typeof nothing {
    const { goal, meanwhile } = this;
    const { work } = this.panel;
    if (!goal || work.result(goal)) return nothing;
    const { width } = goal.request;
    const doing = `Counting width ${width}`;
    const cost = work.costOf(goal);
    if (work.asked || !cost) return jobStatus(work.job, doing);
    const count = (): void => work.ask(doing, { wants: [goal] });
    const obstacle = cost.fits
      ? offer(`Width ${width} ${shouldTake(cost)}. ${meanwhile}`, `Count width ${width}`, count, true)
      : tooLarge(`Width ${width} is too wide to count in full here. ${meanwhile}`, cost);
    return html`<div class="notice" role=${cost.fits ? nothing : "alert"}>${obstacle}</div>
      ${jobStatus(work.job, "Counting smaller boards")}`;
  }
}
