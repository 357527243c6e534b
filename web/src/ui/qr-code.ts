import { css, html, LitElement, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { define } from "./define";
import { reloadAdvice } from "./job-status";
import { baseStyles } from "./styles";

/** Past this many modules a side, a camera needs the code large and close. */
const dense = 100;

/** A link as a QR code, as wide as the element. */
export class QrCode extends LitElement {
  static override properties: PropertyDeclarations = { link: {}, code: { state: true } };
  declare link: string;
  declare private code: boolean[][] | "too long" | "not loaded" | undefined;

  // Dark on white in either theme, since some scanners read nothing else.
  static override styles = [baseStyles, css`svg { display: block; width: 100%; border-radius: var(--radius); }`];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("link")) return;
    import("./qr").then(
      ({ qrModules }) => {
        this.code = qrModules(this.link) ?? "too long";
      },
      () => {
        this.code = "not loaded";
      },
    );
  }

  protected override render(): unknown {
    const { code } = this;
    if (!code) return nothing;
    if (code === "too long")
      return html`<p class="note" role="status">This link is too long for a QR code. Copy it instead.</p>`;
    if (code === "not loaded")
      return html`<p class="note" role="alert">The QR code did not download. ${reloadAdvice}</p>`;
    const side = code.length;
    const path = code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    return html`<svg viewBox="0 0 ${side} ${side}" role="img" aria-label="QR code of the link" shape-rendering="crispEdges">
        <rect width=${side} height=${side} fill="#fff" /><path d=${path} fill="#000" />
      </svg>
      ${side > dense ? html`<p class="note">A long link makes a fine code, so hold the camera close.</p>` : nothing}`;
  }
}

define("atlas-qr-code", QrCode);
