import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { define, emit } from "../../../ui/define";
import { answersFor } from "../answers";
import { Part, partStyles } from "../part";

/** Clears a shared computer for the next pupil, after asking. It then sends `cleared`. */
export class StartAfresh extends Part {
  static override properties: PropertyDeclarations = { asking: { state: true } };
  declare private asking: boolean | undefined;

  static override styles = partStyles;

  protected override render(): TemplateResult | typeof nothing {
    const answers = answersFor(this.input.state);
    if (answers.isEmpty) return nothing;
    // The second click of a double click is no answer to the question.
    const clear = ({ detail: clicks }: MouseEvent): void => {
      if (clicks > 1) return;
      answers.clear();
      this.asking = false;
      emit(this, "cleared", null);
    };
    const toggle = (): void => {
      this.asking = !this.asking;
    };
    return html`<p class="tools row">
      <button class="link" @click=${toggle}>${this.asking ? "Keep the answers" : "Not your work? Start afresh"}</button>
      <span role="status">${this.asking ? "This erases the answers to every lesson on this computer." : nothing}</span>
      ${this.asking ? html`<button @click=${clear}>Erase all answers</button>` : nothing}
    </p>`;
  }
}

define("atlas-start-afresh", StartAfresh);
