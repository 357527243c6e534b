import { html, nothing, type TemplateResult } from "lit";
import { Job } from "../../jobs/job";
import type { PanelWork } from "../../jobs/panel-work";
import type { Cost } from "../../jobs/scheduler";
import { type Want, want } from "../../jobs/want";
import { roughDuration } from "../../ui/format";
import { jobStatus } from "../../ui/job-status";
import { nameOf } from "../../ui/surface-look";
import { offer, shouldTake, tooLarge } from "../offers";
import type { View } from "../view";
import { type Best, type Known, stepsFor } from "./best";
import { basis } from "./meter";

/** In forecast seconds: the longest search that starts by itself, and the first that is asked for. */
const brief = 2;
const longer = 15;
/** And what counts as no wait at all. */
const instant = 0.05;

/** Looks for the best group on the chosen board: briefly by itself, and for longer or for a proof when asked. */
export class SearchPanel {
  private readonly work: PanelWork;
  private readonly costs: Job<{ proof: Cost; stepsPerSecond: number }>;
  private topic = "";
  /** The longer searches so far. Each has a new seed, and twice the time. */
  private rounds = 0;

  constructor(private readonly view: View) {
    this.work = view.work;
    this.costs = new Job(view);
  }

  private search(effort: { search?: true; seed?: number; steps?: number } = {}): Want<"liberties"> {
    return want("liberties", { ...this.view.input.board, ...effort });
  }

  get best(): Best | undefined {
    return this.work.result(this.search());
  }

  get busy(): boolean {
    return this.work.job.status === "running";
  }

  update(revealing: boolean): void {
    const { jobs, board } = this.view.input;
    const [usual, proof] = [this.search(), this.search({ search: true })];
    this.work.want(usual.key, async () => {
      const steps = await stepsFor(jobs, board, brief);
      return {
        wants: [
          { ...usual, within: brief },
          { ...want("liberties", { ...board, steps }), unless: [usual] },
        ],
      };
    });
    const stopped = this.work.job.status === "stopped" && this.view.isConnected;
    if (revealing && stopped && !this.best) this.supplyAnswer();
    if (this.topic === usual.key) return;
    this.topic = usual.key;
    this.rounds = 0;
    this.costs.start(async () => ({
      proof: await jobs.forecast(proof),
      stepsPerSecond: await stepsFor(jobs, board, 1),
    }));
  }

  /** Gets the group that needs no search: a formula's, or the pattern that a search starts from. */
  private supplyAnswer(): void {
    const usual = { ...this.search(), within: instant };
    this.work.ask("Finding an answer", { wants: [usual, { ...this.search({ steps: 0 }), unless: [usual] }] });
  }

  private offers(best: Known | undefined): TemplateResult | typeof nothing {
    const { work } = this;
    if (!this.costs.value) return nothing;
    const { proof, stepsPerSecond } = this.costs.value;
    const name = nameOf(this.view.input.board);
    const seconds = longer * 2 ** Math.min(this.rounds, 5);
    const time = roughDuration(seconds * this.view.input.jobs.pace.factor(this.search()));
    const searchLonger = (): void =>
      work.ask(`Looking for a better group on the ${name}`, {
        wants: [this.search({ seed: ++this.rounds, steps: seconds * stepsPerSecond })],
      });
    const prove = (): void =>
      work.ask(`Proving the ${name} by exact search`, { wants: [this.search({ search: true })] });
    const proofOffer = proof.fits
      ? offer(`An exact search ${shouldTake(proof)}.`, "Prove it here", prove)
      : tooLarge(`This board is too large to prove ${best?.proven ? "again " : ""}here.`, proof);
    return html`${best?.proven ? nothing : offer(`Look for a better group for about ${time}.`, "Search longer", searchLonger)}
      ${best?.basis === "search" || best?.basis === "bound" ? nothing : proofOffer}`;
  }

  /** How the best value is known, the search under way, and what more can be asked for. `count` is about the best groups. */
  render(best: Known | undefined, count: TemplateResult | typeof nothing): TemplateResult {
    const { busy, work } = this;
    return html`<section class="search stack" aria-label="How the best is known">
      <div ?hidden=${!best} aria-live="polite" aria-busy=${busy}>${best ? basis(best) : nothing}</div>
      ${count}
      ${work.job.status === "stopped" ? nothing : jobStatus(work.job, work.asked?.doing ?? "Looking for a better group")}
      ${busy ? nothing : this.offers(best)}
    </section>`;
  }
}
