import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Color } from "../../engine/index";
import { range } from "../../jobs/want";
import { choice, choiceStyles } from "../../ui/choice";
import { define, emit } from "../../ui/define";
import { once } from "../../ui/once";
import { baseStyles } from "../../ui/styles";
import { type Match, otherColor, readerOf } from "./match";
import { colorNames, levelNames } from "./words";

/** The choices for a new game, in a dialog. It sends `start` with a `Match`. */
export class NewGameDialog extends LitElement {
  static override properties = { match: { state: true } };
  declare private match: Match | undefined;
  private mostHandicap = 0;

  static override styles = [
    baseStyles,
    choiceStyles,
    css`
      dialog { width: min(21em, 100% - 16px); max-width: none; max-height: calc(100dvh - 16px); padding: 1.1em 1.2em; border: 1px solid var(--outline); border-radius: 12px; background: var(--paper); color: var(--ink); box-shadow: 0 12px 48px #0005; }
      /* Held by its top, so that no choice moves when others appear below it. */
      dialog { margin-top: max(8px, 50dvh - 15.5em); }
      dialog::backdrop { background: #19171499; }
      .stack { --gap: 0.8em; }
      h2 { font-size: 1.25em; }
      .choice { width: 100%; }
      .choice label { flex: 1; padding: 0 0.5em; }
      .handicap { justify-content: space-between; }
      .rule { flex-wrap: nowrap; min-height: 26px; color: var(--ink); cursor: pointer; }
      .rule input { width: 1.15em; height: 1.15em; margin: 0; accent-color: var(--accent); }
      .ends { justify-content: end; }
    `,
  ];

  async open({ computer, level, handicap, rules }: Match, mostHandicap: number): Promise<void> {
    this.mostHandicap = mostHandicap;
    this.match = { computer, level, rules, handicap: Math.min(handicap, mostHandicap) };
    await this.updateComplete;
    this.dialog?.showModal();
  }

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector("dialog");
  }

  private start(): void {
    emit(this, "start", this.match);
    this.dialog?.close();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { match, mostHandicap } = this;
    if (!match) return nothing;
    const choose = (patch: Partial<Match>): void => {
      this.match = { ...match, ...patch };
    };
    const reader = readerOf(match);
    const opponents = { computer: "The computer", person: "A person" };
    const capture = match.rules === "capture";
    return html`<dialog aria-labelledby="title"><div class="stack">
      <h2 id="title">New game</h2>
      ${choice("Against", opponents, reader ? "computer" : "person", (who) => choose({ computer: who === "person" ? "off" : "white" }))}
      ${reader && choice<Color>("You play", colorNames, reader, (color) => choose({ computer: otherColor(color) }))}
      ${reader && choice<string>("Level", levelNames, String(match.level), (level) => choose({ level: Number(level) }))}
      <label class="handicap row" ?hidden=${mostHandicap === 0}>
        <span class="label">Handicap for Black</span>
        <select @change=${(event: Event) => choose({ handicap: Number((event.target as HTMLSelectElement).value) })}>
          ${[0, ...range(2, Math.max(1, mostHandicap))].map((stones) => html`<option value=${stones} .selected=${live(stones === match.handicap)}>${stones ? `${stones} stones` : "None"}</option>`)}
        </select>
      </label>
      <label class="rule row note">
        <input type="checkbox" .checked=${live(capture)} @change=${() => choose({ rules: capture ? "area" : "capture" })} />
        First capture wins
      </label>
      <div class="ends row">
        <button @click=${once(() => this.dialog?.close())}>Cancel</button>
        <button class="primary" autofocus @click=${once(() => this.start())}>Start</button>
      </div>
    </div></dialog>`;
  }
}

define("atlas-new-game", NewGameDialog);
