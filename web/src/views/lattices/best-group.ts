import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import "../../board/board";
import { libertyLayer } from "../../board/stone-layers";
import type { JudgeReply } from "../../engine/index";
import { Job } from "../../jobs/job";
import type { ResultOf, Want } from "../../jobs/want";
import { define } from "../../ui/define";
import { formatInteger, plural, sentence } from "../../ui/format";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { citation } from "../../ui/oeis";
import { baseStyles } from "../../ui/styles";
import { graphWant } from "../graph/share";
import { offer, shouldTake } from "../offers";
import { View } from "../view";
import type { Drawing } from "./drawing";

/** A short search, for a graph whose usual one would wait for a click. */
const briefSteps = 200_000;

const stonesWords = { published: "That number of stones is in", beyond: "Its stones are past the last term listed in" };

/** The group with the most liberties on a graph. */
export class BestGroup extends View {
  static override properties: PropertyDeclarations = { graph: { attribute: false }, drawing: { attribute: false } };
  declare graph: string;
  /** A graph that is too large to draw has none. */
  declare drawing: Drawing | undefined;

  private readonly judged = new Job<{ drawing: Drawing; position: JudgeReply }>(this);
  private usual!: Want<"liberties">;
  private proof!: Want<"liberties">;

  static override styles = [baseStyles, jobStyles, css`atlas-board { margin: 0.4em 0; --tallest-board: 20em; }`];

  private get best(): ResultOf<"liberties"> | undefined {
    return this.work.result(this.usual);
  }

  protected override willUpdate(): void {
    const { graph, drawing } = this;
    if (this.differs("graph", graph)) {
      this.usual = graphWant("liberties", { graph });
      this.proof = graphWant("liberties", { graph, search: true });
    }
    const { usual, proof } = this;
    this.work.want(usual.key, () => ({
      wants: [
        usual,
        graphWant("liberties", { graph, steps: briefSteps }, { unless: [usual] }),
        { ...proof, within: 0 },
      ],
    }));
    const stones = this.best?.arrangement;
    if (!this.differs("group", drawing, stones)) return;
    if (!stones || !drawing) this.judged.reset();
    else {
      const judge = (): Promise<JudgeReply> => this.input.engine.judgeGraph({ graph: drawing.graph, stones });
      this.judged.start(async () => ({ drawing, position: await judge() }), { keep: true });
    }
  }

  private picture(): TemplateResult | typeof nothing {
    if (!this.judged.value) return nothing;
    const { drawing, position } = this.judged.value;
    const points = position.groups[0]?.liberties ?? [];
    const notes = new Map(points.map((point) => [point, "a liberty"]));
    return html`<atlas-board label="The best group on ${drawing.name}" .layout=${drawing.layout} .position=${position} .under=${[libertyLayer(points)]} .notes=${notes}></atlas-board>`;
  }

  private answer({ liberties, arrangement, proven, upperBound, oeis }: ResultOf<"liberties">): TemplateResult {
    const stones = plural(arrangement.replaceAll(".", "").length, "stone");
    return html`<p role="status" aria-busy=${this.work.job.status === "running"}>
        ${proven ? "The best group" : "The best group found"} has <strong>${plural(liberties, "liberty", "liberties")}</strong>, with ${stones}.
      </p>
      ${this.picture()}
      <p class="note">${proven ? "Proven here" : `Found here, and not proven. No group can have more than ${formatInteger(upperBound)}`}. ${citation(oeis, ["domination"], stonesWords)}</p>`;
  }

  private offerProof(): TemplateResult | typeof nothing {
    const { work, proof } = this;
    const cost = work.costOf(proof);
    if (!cost?.fits) return nothing;
    return offer(`A proof ${shouldTake(cost)}.`, "Prove it here", () =>
      work.ask("Searching the lattice", { wants: [proof] }),
    );
  }

  protected override render(): TemplateResult {
    const { best, work } = this;
    const refusal = work.costOf(this.usual)?.refusal;
    return html`<div class="stack">
      <h3>The most liberties of one group</h3>
      ${best ? this.answer(best) : refusal ? html`<p class="note">${sentence(refusal.message)}</p>` : nothing}
      ${work.job.status === "done" ? this.offerProof() : jobStatus(work.job, "Searching the lattice")}
    </div>`;
  }
}

define("atlas-best-group", BestGroup);
