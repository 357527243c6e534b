import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { define } from "../../ui/define";
import { baseStyles } from "../../ui/styles";

/** Copies a formula in either notation. If the browser forbids that, it shows the text, selected. */
export class CopyFormula extends LitElement {
  static override properties = { label: {}, text: {}, latex: {}, copied: { state: true }, refused: { state: true } };
  /** What the formula is, for the buttons' accessible names. */
  declare label: string;
  declare text: string;
  declare latex: string;
  declare private copied: string;
  declare private refused: string;

  static override styles = [
    baseStyles,
    css`
      .row { gap: 0 0.3em; }
      textarea { width: 100%; margin-top: 0.3em; border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised); color: var(--ink); }
    `,
  ];

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("text")) this.copied = this.refused = "";
  }

  private async copy(formula: string, notation: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(formula);
      [this.copied, this.refused] = [`Copied as ${notation}`, ""];
    } catch {
      [this.copied, this.refused] = ["Selected: now use your browser’s Copy", formula];
      await this.updateComplete;
      this.renderRoot.querySelector("textarea")?.focus();
      this.renderRoot.querySelector("textarea")?.select();
    }
  }

  protected override render(): TemplateResult {
    const button = (notation: string, formula: string): TemplateResult =>
      html`<button class="quiet" aria-label="Copy ${this.label} as ${notation}" @click=${() => this.copy(formula, notation)}>${notation}</button>`;
    return html`<div class="row note">
        <span>Copy as</span>${button("plain text", this.text)}<span>or</span>${button("LaTeX", this.latex)}
        <span role="status">${this.copied}</span>
      </div>
      ${this.refused ? html`<textarea readonly rows="3" aria-label=${this.label} .value=${this.refused}></textarea>` : nothing}`;
  }
}

define("atlas-copy-formula", CopyFormula);
