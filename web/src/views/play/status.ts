import { css, html, type TemplateResult } from "lit";
import type { Color, PlayReply } from "../../engine/index";
import type { State } from "../../state/params";
import { notableGroups } from "./marks";
import { groupSentence, headline, passHint, refusals, resignation } from "./words";

export const statusStyles = css`
  .stone { display: inline-block; flex: none; width: 0.85em; height: 0.85em; border-radius: 50%; box-shadow: 0 0 0 1px var(--outline); }
  .stone.black { background: radial-gradient(circle at 32% 28%, #6b6b6e, #151517 60%); }
  .stone.white { background: radial-gradient(circle at 32% 28%, #fff 30%, #cfcabd); }
  .status { flex: 1 1 20em; min-width: 0; }
  .status h2 { display: flex; align-items: center; gap: 0.4em; font-size: 1.35em; white-space: nowrap; }
  .status h2 .note { overflow: hidden; text-overflow: ellipsis; letter-spacing: 0; margin-top: 0.2em; }
  /* Room for the longest message, so that the board never moves under the pointer. */
  .status p { height: 1.5em; margin-top: 0.3em; }
  .status button.quiet { min-height: 0; padding: 0; font: inherit; text-decoration: underline; text-underline-offset: 0.15em; }
  .refusal { color: var(--alert); font-weight: 500; }
  @container (width < 55.5em) { .status p { height: 3em; margin-bottom: 0.3em; } }
`;

export const stoneIcon = (color: Color): TemplateResult => html`<span class="stone ${color}"></span>`;

export const nameOf = (reply: PlayReply, color: Color): string | undefined =>
  color === "black" ? reply.blackName : reply.whiteName;

const modeHints: Record<Exclude<State["mode"], "play">, string> = {
  black: "Setting up: a click places a black stone, and captures nothing.",
  white: "Setting up: a click places a white stone, and captures nothing.",
  erase: "Setting up: a click takes a stone off.",
  dead: "Click a group to mark it dead, or alive again.",
};

/** What is showing beside the status. A hint asks only for what it lets the reader do. */
export interface Beside {
  board: boolean;
  controls: boolean;
}

export function hint(
  reply: PlayReply,
  mode: State["mode"],
  example: (() => void) | undefined,
  { board, controls }: Beside,
): TemplateResult | string {
  if (reply.refusal) return html`<span class="refusal">${refusals[reply.refusal]}</span>`;
  if (mode !== "play" && board) return modeHints[mode];
  if (reply.end?.byCapture) return "The first capture wins this game.";
  if (reply.result)
    return resignation(reply) ?? "The result is the one recorded in the game's file, and is not counted here.";
  if (reply.end) return board ? `Both passed. ${modeHints.dead}` : "Both passed.";
  if (reply.passes === 1) return passHint(reply);
  const [group] = notableGroups(reply);
  if (group) return groupSentence(group);
  if (!board) return "";
  if (reply.steps > 0)
    return `Take a group's last liberty to capture it.${controls ? " Pass when there is nothing left to gain." : ""}`;
  return html`Click a point to place a stone${example ? html`, or <button class="quiet" @click=${example}>see an example</button>` : ""}.`;
}

/** What the status says in place of its usual words. */
export interface News {
  headline?: { words: string; stone?: Color };
  line?: TemplateResult | string;
}

/** Whose turn it is, and one line of help or news. `example` opens an example of this surface. */
export function status(
  reply: PlayReply,
  mode: State["mode"],
  example: (() => void) | undefined,
  beside: Beside,
  news: News = {},
): TemplateResult {
  const ending = reply.result ?? reply.end;
  const color = news.headline ? news.headline.stone : ending ? ending.winner : reply.toPlay;
  return html`<div class="status">
    <h2>${color && stoneIcon(color)}${news.headline?.words ?? headline(reply)} <bdi class="note">${color && !news.headline ? nameOf(reply, color) : ""}</bdi></h2>
    <p class="note">${news.line ?? hint(reply, mode, example, beside)}</p>
  </div>`;
}
