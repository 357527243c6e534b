import { css, html, LitElement, type TemplateResult } from "lit";
import type { BoardRequest, SequencesReply } from "../engine/index";
import type { QuickEngine } from "../engine/methods";
import { Job } from "../jobs/job";
import { define } from "../ui/define";
import { type CitationWords, citation } from "../ui/oeis";
import { baseStyles } from "../ui/styles";

/** Cites the OEIS for a number that came with no reply of its own to say where it is published. */
export class Source extends LitElement {
  static override properties = { engine: {}, board: {}, quantities: {}, words: {} };
  declare engine: QuickEngine;
  declare board: BoardRequest | { graph: string };
  declare quantities: string[];
  declare words: CitationWords | undefined;

  private readonly entries = new Job<SequencesReply>(this);
  private asked = "";

  static override styles = [baseStyles, css`:host { display: inline; }`];

  protected override willUpdate(): void {
    const { engine, board } = this;
    const key = JSON.stringify(board);
    if (key === this.asked) return;
    this.asked = key;
    // Each branch picks its own overload.
    this.entries.start(() => ("graph" in board ? engine.sequences(board) : engine.sequences(board)));
  }

  protected override render(): TemplateResult {
    return html`${citation(this.entries.value?.oeis, this.quantities, this.words)}`;
  }
}

define("atlas-source", Source);
