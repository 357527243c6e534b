import { css, html, nothing, type TemplateResult } from "lit";
import type { BoardReply, Example } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import { Job } from "../../jobs/job";
import { boardKey } from "../../jobs/want";
import { openBoard } from "../../state/boards";
import type { State } from "../../state/params";
import { define } from "../../ui/define";
import { jobStatus, jobStyles } from "../../ui/job-status";
import { once } from "../../ui/once";
import { baseStyles } from "../../ui/styles";
import { View } from "../view";
import { freePlay } from "./match";
import { thumbnail } from "./thumbnail";

interface Card {
  example: Example;
  picture: TemplateResult;
}

export const openExample = (example: Example): Partial<State> => ({
  ...openBoard(example),
  ...freePlay,
  game: example.game,
  undone: 0,
  komi: 0,
  mode: "play",
  marks: "on",
  shift: "",
});

let drawn: Card[] | undefined;

/** One call at a time, so that a move never waits behind them all. */
async function drawCards(engine: QuickEngine): Promise<Card[]> {
  const cards: Card[] = [];
  const layouts = new Map<string, BoardReply>();
  for (const example of (await engine.examples()).examples) {
    const { surface, width, height, game } = example;
    const layout = layouts.get(boardKey(example)) ?? (await engine.board({ surface, width, height }));
    layouts.set(boardKey(example), layout);
    cards.push({ example, picture: thumbnail(layout, (await engine.play({ surface, width, height, game })).stones) });
  }
  drawn = cards;
  return cards;
}

/** Every example as a picture to click, the present surface's first. */
export class Examples extends View {
  private readonly cards = new Job<Card[]>(this);

  static override styles = [
    baseStyles,
    jobStyles,
    css`
      .surfaces { display: flex; flex-wrap: wrap; gap: 1.1em 1.8em; margin-top: 0.6em; }
      .cards { display: flex; flex-wrap: wrap; gap: 2px; margin: 0.2em -6px 0; }
      button { display: grid; justify-items: center; align-content: start; gap: 0.5em; width: min-content; padding: 6px; border-color: transparent; background: none; font-size: calc(var(--small) * 0.92); white-space: normal; }
      button:hover { background: var(--sunken); border-color: transparent; }
      button[aria-current="true"] { background: var(--raised); border-color: var(--accent); }
      svg { --side: 7.4em; height: var(--side); width: calc(var(--side) * var(--aspect)); }
      .here { color: var(--accent); }
      @container (width < 640px) {
        .surfaces { column-gap: 1.2em; }
        svg { --side: 5.2em; }
      }
    `,
  ];

  protected override willUpdate(): void {
    const { engine } = this.input;
    if (this.differs("cards", engine)) this.cards.start(async () => drawn ?? drawCards(engine));
  }

  private card({ example, picture }: Card): TemplateResult {
    const { board, state } = this.input;
    const open = (): void => this.change(openExample(example));
    const current = boardKey(board) === boardKey(example) && state.game === example.game;
    return html`<button aria-current=${current} @click=${once(open)}>${picture}${example.title}</button>`;
  }

  protected override render(): TemplateResult {
    const { surfaces, board } = this.input;
    const here = ({ name }: { name: string }): boolean => name === board.surface;
    const groups = [...surfaces.filter(here), ...surfaces.filter((surface) => !here(surface))].map((surface) => {
      const cards = this.cards.value?.filter(({ example }) => example.surface === surface.name) ?? [];
      if (cards.length === 0) return nothing;
      return html`<div role="group" aria-label=${surface.title}>
        <h3 class="label ${here(surface) ? "here" : ""}">${surface.title}</h3>
        <div class="cards">${cards.map((card) => this.card(card))}</div>
      </div>`;
    });
    return html`<section class="stack">
      <h2>Which loops enclose anything?</h2>
      <p class="prose">
        On the ordinary board every closed loop has an inside. Glue the sides, and some loops have none. ${this.shows("board") || this.shows("solid") ? "Open a position and play on from it." : nothing}
        Most follow the pictures of the essay “Playing Go in Five Topologies”.
      </p>
      ${this.cards.error ? jobStatus(this.cards, "Drawing the examples") : nothing}
      <div class="surfaces">${groups}</div>
    </section>`;
  }
}

define("atlas-play-examples", Examples);
