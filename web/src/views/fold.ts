import { html, nothing, type TemplateResult } from "lit";
import { offers } from "../state/controls";
import type { View } from "./view";

/** Something that few readers want. It is neither drawn nor computed until it is opened. The host styles its `summary`. */
export class Fold {
  private open: boolean | undefined;

  constructor(
    private readonly panel: View,
    private readonly title: string,
    /** Called when the reader opens it, and not when a link does. */
    private readonly onOpen?: () => void,
  ) {}

  /** Panels that were chosen by name, as a figure's always are, are shown whole. */
  get applies(): boolean {
    const { state } = this.panel.input;
    return state.panels === "" && state.embed === "0" && offers(state, "data");
  }

  private toggle(event: Event, wasOpen: boolean): void {
    this.open = (event.target as HTMLDetailsElement).open;
    if (this.open && !wasOpen) this.onOpen?.();
    this.panel.requestUpdate();
  }

  /** It starts open if the link is `aboutIt`. */
  around(content: () => TemplateResult, aboutIt = false): TemplateResult {
    if (!this.applies) return content();
    const open = this.open ?? aboutIt;
    return html`<details class="fold" .open=${open} @toggle=${(event: Event) => this.toggle(event, open)}>
      <summary>${this.title}</summary>${open ? content() : nothing}
    </details>`;
  }
}
