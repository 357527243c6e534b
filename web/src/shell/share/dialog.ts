import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Job } from "../../jobs/job";
import { linksToOfflineFile, siteLink } from "../../state/address";
import { type Control, offers, usualControls } from "../../state/controls";
import { views } from "../../state/figures";
import { listed, type State, toFragment } from "../../state/params";
import { obstacles, type Target, targetOf, typedSite, typedTarget } from "../../state/target";
import { choice, choiceStyles } from "../../ui/choice";
import { copyText } from "../../ui/clipboard";
import { define, emit } from "../../ui/define";
import { jobStyles } from "../../ui/job-status";
import "../../ui/qr-code";
import { saveFile } from "../../ui/save-file";
import { baseStyles } from "../../ui/styles";
import { View } from "../../views/view";
import { asList, controlsOf, tidied } from "./figure-state";
import { type Pictured, picturedIn, pictureOf } from "./pictures";
import "./preview";
import type { Snapshot } from "./preview";
import { elementSnippet, frameSnippet } from "./snippets";
import { dialogStyles } from "./styles";
import { titleOf } from "./title";

type Text = "Link" | "Element" | "Iframe";

const savable = { "atlas-board": ["the board", ""], "atlas-solid": ["the 3D board", "-3d"] };

/** A modal dialog with the link, the element and the iframe for a view, and its pictures. It sends `closed`. */
export class ShareDialog extends View {
  static override properties: PropertyDeclarations = {
    view: { attribute: false },
    figure: { state: true },
    snapshot: { state: true },
    outcome: { state: true },
    showsQr: { state: true },
  };
  declare view: View | undefined;
  /** The state of the figure that the snippets make. */
  declare private figure: State;
  declare private snapshot: Snapshot | undefined;
  /** What came of the last button, and which one it was. */
  declare private outcome: { about: string; words: string } | undefined;
  declare private showsQr: boolean | undefined;

  private readonly copying = new Job<void>(this);
  private copied: Text | undefined;
  /** Tells a Copy that is waiting of the next snapshot. */
  private wake: ((snapshot: Snapshot) => void) | undefined;

  static override styles = [baseStyles, choiceStyles, jobStyles, dialogStyles];

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector("dialog");
  }

  private get target(): Target {
    return typedTarget() ?? this.ownTarget;
  }

  private get ownTarget(): Target {
    return targetOf(this.input.page, linksToOfflineFile);
  }

  protected override willUpdate(): void {
    const { state, board } = this.input;
    // Back can change the view behind the dialog.
    if (!this.differs("state", toFragment(state), board)) return;
    const { leading = [] } = views.get(state.view) ?? {};
    const panels = state.panels ? asList(listed(state.panels), leading) : "";
    const size = `${board.width}x${board.height}`;
    this.figure = { ...tidied(state), surface: board.surface, size, panels, embed: "1" };
  }

  protected override firstUpdated(): void {
    this.dialog?.showModal();
  }

  private choose(patch: Partial<State>): void {
    this.figure = { ...this.figure, ...patch };
    this.outcome = undefined;
  }

  /** A snippet has no text until the figure has been drawn. */
  private textOf(name: Text): string | undefined {
    const { figure, snapshot, input } = this;
    const { page, folder } = this.target;
    if (!page) return undefined;
    if (name === "Link")
      return input.state.embed === "1" ? siteLink(page, tidied(input.state)) : page + toFragment(tidied(input.state));
    if (!folder || snapshot?.state !== figure) return undefined;
    const title = this.view?.subject ?? titleOf(figure, this.nameOf()) ?? snapshot.label ?? "A chart of Go positions";
    return name === "Element"
      ? elementSnippet(folder, figure, { ...snapshot, title })
      : frameSnippet(page, figure, title, snapshot.height);
  }

  private async awaitText(name: Text, signal: AbortSignal): Promise<string> {
    for (;;) {
      signal.throwIfAborted();
      const text = this.textOf(name);
      if (text) return text;
      await new Promise((resolve) => {
        this.wake = resolve;
        signal.addEventListener("abort", resolve);
      });
    }
  }

  private learn({ detail }: CustomEvent<Snapshot>): void {
    this.snapshot = detail;
    this.wake?.(detail);
  }

  private copy(name: Text): void {
    this.outcome = undefined;
    this.copied = name;
    this.copying.start(async ({ signal }) => {
      try {
        await copyText(this.textOf(name) ?? this.awaitText(name, signal));
        const hasty = name !== "Link" && !this.snapshot?.finished;
        this.outcome = { about: name, words: hasty ? "Copied, though the figure has not finished." : "Copied." };
      } catch {
        await this.awaitText(name, signal);
        await this.updateComplete;
        this.renderRoot.querySelector<HTMLTextAreaElement>(`#${name}`)?.select();
        this.outcome = { about: name, words: "Selected: now use your browser’s Copy." };
      }
    });
  }

  private async save(source: Pictured, suffix: string): Promise<void> {
    const own = "layout" in source ? source.layout : "board" in source ? source.board : undefined;
    const { surface, width, height } = own ?? this.input.board;
    const name = `${surface}-${width}x${height}${suffix}.png`;
    const picture = await pictureOf(source).catch(() => null);
    if (picture) saveFile(picture, name);
    const failed = "The image could not be made. Try again once the board is drawn, or take a screenshot.";
    this.outcome = { about: "picture", words: picture ? `Saved as ${name}.` : failed };
  }

  private status(about: string): TemplateResult {
    const waits = this.copying.status === "running" && this.copied === about && !this.textOf(this.copied);
    const words = this.outcome?.about === about ? this.outcome.words : "";
    return html`<span class="note" role="status">${waits ? "Waiting to copy…" : words}</span>`;
  }

  private text(name: Text, use: string, rows: number): TemplateResult {
    return html`<div class="text stack">
      <p class="head row"><span class="note"><label class="label" for=${name}>${name}</label> ${use}</span>${this.status(name)}</p>
      <div class="row">
        <textarea id=${name} readonly rows=${rows} placeholder="Drawing the figure…" .value=${this.textOf(name) ?? ""} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
        <button class=${name === "Link" ? "primary" : ""} ?autofocus=${name === "Link"} aria-label="Copy the ${name.toLowerCase()}" @click=${() => this.copy(name)}>Copy</button>
      </div>
    </div>`;
  }

  private warning(): TemplateResult | typeof nothing {
    if (!this.ownTarget.obstacle) return nothing;
    const type = (event: Event): void => {
      typedSite.text = (event.target as HTMLInputElement).value;
      this.outcome = undefined;
      this.requestUpdate();
    };
    const { obstacle, folder } = this.target;
    const [what, why] = obstacle ? obstacles[obstacle] : [];
    return html`<div class="notice note stack">
      <p aria-live="polite">${
        obstacle
          ? html`<strong>${what}</strong> ${why} If the atlas is published somewhere, give its address, beginning with https://.`
          : `These links now point to ${folder}`
      }</p>
      <label class="row">Public address <input type="text" inputmode="url" spellcheck="false" placeholder="https://example.com/atlas/" .value=${typedSite.text} @input=${type} /></label>
    </div>`;
  }

  /** The link as a QR code, and the boards as images. */
  private pictures(): TemplateResult | typeof nothing {
    const showing = picturedIn(this.view);
    const buttons = Object.entries(savable).flatMap(([tag, [what, suffix = ""]]) => {
      const source = showing.find(({ localName }) => localName === tag);
      return source ? [html`<button @click=${() => this.save(source, suffix)}>Save ${what} as an image</button>`] : [];
    });
    const link = this.textOf("Link");
    const toggle = (): void => {
      this.showsQr = !this.showsQr;
    };
    if (link) buttons.unshift(html`<button aria-expanded=${Boolean(this.showsQr)} @click=${toggle}>QR code</button>`);
    if (buttons.length === 0) return nothing;
    return html`<div class="row">${buttons}${this.status("picture")}</div>
      ${link && this.showsQr ? html`<atlas-qr-code .link=${link}></atlas-qr-code>` : nothing}`;
  }

  private ticks(
    legend: string,
    titles: Record<string, string>,
    ticked: (name: string) => boolean,
    keep: (names: string[]) => void,
  ): TemplateResult {
    const names = Object.keys(titles);
    const toggle = (toggled: string): void => keep(names.filter((name) => ticked(name) !== (name === toggled)));
    return html`<fieldset>
      <legend class="label">${legend}</legend>
      <div class="ticks row note">${names.map((name) => html`<label><input type="checkbox" .checked=${live(ticked(name))} @change=${() => toggle(name)} />${titles[name]}</label>`)}</div>
    </fieldset>`;
  }

  private settings(): TemplateResult {
    const { figure } = this;
    const { panels, leading = [] } = views.get(figure.view) ?? {};
    const controls = controlsOf(figure.view);
    const usual = usualControls.filter((control) => control in controls);
    const shown = figure.panels ? listed(figure.panels) : leading;
    // A figure needs one panel, so the last stays ticked.
    const keepPanels = (names: string[]): void =>
      this.choose(names.length > 0 ? { panels: asList(names, leading) } : {});
    const keepControls = (names: string[]): void => this.choose({ controls: asList(names, usual) });
    return html`${panels && leading.length > 0 ? this.ticks("Panels", panels, (name) => shown.includes(name), keepPanels) : nothing}
      ${this.ticks("Controls", controls, (name) => offers(figure, name as Control), keepControls)}
      <div class="row">
        ${choice("Explanations", { on: "Shown", off: "Hidden" }, figure.text, (text) => this.choose({ text }))}
        ${choice("Theme", { auto: "Reader’s", light: "Light", dark: "Dark" }, figure.theme, (theme) => this.choose({ theme }))}
      </div>`;
  }

  private embedding(): TemplateResult {
    if (!this.target.folder)
      return html`<p class="note">A post needs a published atlas to load from. Give its address above.</p>`;
    return html`<div class="columns">
      <div class="stack">
        ${this.text("Element", "with a picture for feed readers", 4)}
        ${this.text("Iframe", "for hosts that forbid scripts", 1)}
        <details class="settings"><summary>Choose what the figure shows</summary>${this.settings()}</details>
      </div>
      <div class="preview" role="img" tabindex="0" aria-label="Preview of the figure"><atlas-share-preview .input=${this.input} .state=${this.figure} @snapshot=${this.learn}></atlas-share-preview></div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const clickOutside = (event: Event): void => (event.target === this.dialog ? this.dialog?.close() : undefined);
    // Keys and pastes here are not meant for the view behind.
    const keep = (event: Event): void => event.stopPropagation();
    return html`<dialog aria-labelledby="title" @close=${() => emit(this, "closed", undefined)} @click=${clickOutside} @keydown=${keep} @paste=${keep}>
      <div class="sheet stack">
        <header class="row"><h2 id="title">Share this view</h2><button @click=${() => this.dialog?.close()}>Close</button></header>
        ${this.warning()}
        ${this.target.page ? this.text("Link", "", 1) : nothing}
        ${this.pictures()}
        <section class="stack"><h3>Put it in a post</h3>${this.embedding()}</section>
      </div>
    </dialog>`;
  }
}

define("atlas-share", ShareDialog);
