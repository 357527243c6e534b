// A game against the computer in sentences, told to the reader as "you".
import type { Color, PlayReply } from "../../engine/index";
import { plural } from "../../ui/format";
import { otherColor } from "./match";
import type { Shown } from "./session";

const decimal = (value: number): string => value.toLocaleString("en");

export function matchHeadline(
  { end, result, lead, toPlay }: PlayReply,
  reader: Color,
  thinking: boolean,
): { words: string; stone: Color } | undefined {
  const ending = result ?? end;
  if (!ending)
    return { stone: toPlay, words: toPlay === reader ? "Your move" : thinking ? "Thinking…" : "The computer's move" };
  if (!ending.winner) return undefined;
  const by = result || end?.byCapture ? "" : ` by ${decimal(Math.abs(lead))}`;
  return { stone: reader, words: `${ending.winner === reader ? "You win" : "You lose"}${by}` };
}

/** What has just happened, if the board does not show it. */
export function matchLine({ reply, before }: Shown, reader: Color): string | undefined {
  const { end, result, lastMover } = reply;
  const name = (color?: Color): string => (color === reader ? "You" : "The computer");
  if (end?.byCapture) return `${name(end.winner)} made the first capture.`;
  if (result?.kind === "resignation" && result.winner) return `${name(otherColor(result.winner))} resigned.`;
  if (end || result || lastMover !== otherColor(reader)) return undefined;
  if (reply.passes > 0) return "The computer passed. Pass too to end the game, or play on.";
  if (before?.moves !== reply.moves - 1) return undefined;
  const taken = reply.captures[lastMover] - before.captures[lastMover];
  if (taken > 0) return `The computer captured ${plural(taken, "stone")}.`;
  return before.passes > 0 ? "The computer played on. The game ends when both of you pass." : undefined;
}

/** How the result came about, and how to correct it. It serves between people too. */
export function countLine({ score, dead }: PlayReply, komi: number): string {
  const count = `Black ${decimal(score.black)}, White ${decimal(score.white + komi)}${komi ? " with komi" : ""}.`;
  return `${count} ${dead.length > 0 ? "Faded stones are dead; a click corrects that." : "Click a group if it is dead."}`;
}
