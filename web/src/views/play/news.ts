// What the status says about the computer and about a game that was started here.
import { html, type TemplateResult } from "lit";
import type { PlayReply } from "../../engine/index";
import type { State } from "../../state/params";
import { plural } from "../../ui/format";
import { once } from "../../ui/once";
import { answerSentence } from "./answers";
import type { Computer } from "./computer";
import { isComputersTurn, isOver, type Match, readerOf } from "./match";
import type { Shown } from "./session";
import type { News } from "./status";
import { colorNames, levelNames } from "./words";

interface Extras {
  /** What became of a move that was sent. */
  sent: string | undefined;
  /** Gives the computer the next move. */
  playFromHere(): void;
}

const link = (words: string, act: () => void): TemplateResult =>
  html`<button class="quiet" @click=${once(act)}>${words}</button>`;

/** News that comes with no change of the position. */
export function spokenNews(
  { layout, reply }: Shown,
  { asked, answer, error }: Computer,
  sent?: string,
): string | undefined {
  if (error) return `The computer could not think: ${error.message}.`;
  if (reply.refusal) return undefined;
  if (sent) return sent;
  return asked && (answer ? answerSentence(asked, answer, layout) : "Thinking…");
}

function playerOf(reply: PlayReply, match: Match, { doing }: Computer): string | undefined {
  const reader = readerOf(match);
  if (!reader) return undefined;
  const ending = reply.result ?? reply.end;
  if ((ending ? ending.winner : reply.toPlay) === reader) return "you";
  return doing === "move" ? "thinking…" : "the computer";
}

function lineOf(shown: Shown, state: State, computer: Computer, { sent, playFromHere }: Extras): News["line"] {
  const { reply, firstCapture, komi } = shown;
  const reader = readerOf(state);
  const spoken = spokenNews(shown, computer, sent);
  if (computer.error) return html`<span class="refusal">${spoken}</span> ${link("Try again", computer.retry)}`;
  if (reply.refusal) return undefined;
  if (spoken) return spoken;
  if (computer.doing === "mark") return "Both passed. Looking for dead stones…";
  if (reply.end && !reply.result && reply.dead.length > 0)
    return `Both passed, with ${plural(reply.dead.length, "stone")} marked dead. Click a group to correct that.`;
  if (isComputersTurn(reply, reader) && reply.undone > 0)
    return html`You are looking back. ${link("Let the computer play from here", playFromHere)}.`;
  if (isOver(reply) || reply.passes > 0 || (!reader && state.mode !== "play")) return undefined;
  if (!reader && reply.moves === 1 && reply.steps === 1 && reply.undone === 0)
    return html`Play on for both sides, or ${link(`let the computer play ${colorNames[reply.toPlay]}`, playFromHere)}.`;
  if (firstCapture) return "The first capture wins. Take a group's last liberty to capture it.";
  if (reader && reply.moves < 2)
    return `You are ${colorNames[reader]}, against the ${levelNames[state.level]} level. White gets ${komi} points of komi.`;
  return undefined;
}

export const newsOf = (shown: Shown, state: State, computer: Computer, extras: Extras): News => ({
  headline: computer.doing === "mark" ? "Counting" : undefined,
  player: playerOf(shown.reply, state, computer),
  line: lineOf(shown, state, computer, extras),
});
