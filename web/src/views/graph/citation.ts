import { html, nothing, type TemplateResult } from "lit";
import type { Quantity, Sequence } from "../../engine/index";
import { Job } from "../../jobs/job";
import { citation } from "../../ui/oeis";
import type { View } from "../view";

/** Names the entry of the OEIS that a graph's result belongs to, if there is one. */
export class GraphCitation {
  private readonly entries: Job<Sequence[]>;
  private graph: string | undefined;

  constructor(
    private readonly host: View,
    private readonly quantities: Quantity[],
  ) {
    this.entries = new Job(host);
  }

  /** Call it before every drawing, with the graph once it has a result. */
  follow(graph: string | undefined): void {
    if (graph === this.graph) return;
    this.graph = graph;
    if (graph === undefined) this.entries.reset();
    else this.entries.start(async () => (await this.host.input.engine.sequences({ graph })).oeis);
  }

  render(): TemplateResult | typeof nothing {
    const entry = this.entries.value?.find(({ quantity }) => this.quantities.includes(quantity));
    if (!entry) return nothing;
    // A domination number counts the group's stones, and not its liberties.
    const subject = entry.quantity === "domination" ? "The number of stones is" : "It is";
    const words = { published: `${subject} published in`, beyond: `${subject} past the last term listed in` };
    return html`<p class="note">${citation([entry], this.quantities, words)}</p>`;
  }
}
