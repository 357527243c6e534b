// What the status says about the computer and about a game that was started here.
import { html, type TemplateResult } from "lit";
import type { State } from "../../state/params";
import { once } from "../../ui/once";
import { answerSentence } from "./answers";
import type { Computer } from "./computer";
import { isComputersTurn, isFreePlay, isOver, readerOf } from "./match";
import { countLine, matchHeadline, matchLine } from "./match-words";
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

function lineOf(shown: Shown, state: State, computer: Computer, { sent, playFromHere }: Extras): News["line"] {
  const { reply, firstCapture, komi } = shown;
  const reader = readerOf(state);
  const spoken = spokenNews(shown, computer, sent);
  if (computer.error) return html`<span class="refusal">${spoken}</span> ${link("Try again", computer.retry)}`;
  if (reply.refusal) return undefined;
  if (spoken) return spoken;
  if (computer.doing === "mark") return "Both passed. Looking for dead stones…";
  if (reply.end && !reply.result && !reply.end.byCapture && (reply.dead.length > 0 || !isFreePlay(state)))
    return countLine(reply, komi);
  if (isComputersTurn(reply, reader) && reply.undone > 0)
    return html`You are looking back. ${link("Let the computer play from here", playFromHere)}.`;
  const told = reader && matchLine(shown, reader);
  if (told) return told;
  if (isOver(reply) || reply.passes > 0 || (!reader && state.mode !== "play")) return undefined;
  if (!reader && reply.moves === 1 && reply.steps === 1 && reply.undone === 0)
    return html`Play on for both sides, or ${link(`let the computer play ${colorNames[reply.toPlay]}`, playFromHere)}.`;
  if (firstCapture) return "The first capture wins. Take a group's last liberty to capture it.";
  if (reader && reply.moves < 2)
    return `You are ${colorNames[reader]}, against the ${levelNames[state.level]} level. White gets ${komi} points of komi.`;
  return undefined;
}

export function newsOf(shown: Shown, state: State, computer: Computer, extras: Extras): News {
  const reader = readerOf(state);
  const { doing } = computer;
  return {
    headline: doing === "mark" ? { words: "Counting" } : reader && matchHeadline(shown.reply, reader, doing === "move"),
    line: lineOf(shown, state, computer, extras),
  };
}
