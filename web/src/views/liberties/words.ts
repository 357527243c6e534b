// The puzzle in sentences.

import { digitGroups, formatInteger, plural } from "../../ui/format";
import type { Turn } from "./answers";
import type { Known } from "./best";
import type { Standing } from "./standing";

/** What things are called in one picture. */
export interface Terms {
  group: string;
  count(liberties: number): string;
  /** What to do on an empty board, and about a split. */
  begin: string;
  join: string;
}

export const goTerms: Terms = {
  group: "group",
  count: (liberties) => plural(liberties, "liberty", "liberties"),
  begin: "Pick any point to put down a stone.",
  join: "Join them along the lines, not diagonally.",
};

export const carTerms: Terms = {
  group: "lane",
  count: (cars) => plural(cars, "car"),
  begin: "Pick any square to start a lane.",
  join: "Join them side to side, to reach the exit.",
};

export const bestTitle = ({ proven, basis }: Known): string =>
  proven ? "Best possible" : basis === "found" ? "Best found" : "Best known";

export interface Verdict {
  mood: "open" | "split" | "won";
  headline: string;
  detail: string;
}

/** What the player has besides the score: a board, and an address that follows it, which a figure lacks. */
export interface Beside {
  board: boolean;
  address: boolean;
}

function victory(
  liberties: number,
  best: Known,
  { count }: Terms,
  { address }: Beside,
): Pick<Verdict, "headline" | "detail"> {
  if (best.proven) return { headline: "You found the best!", detail: `Nobody can do better than ${count(liberties)}.` };
  const rival = best.basis === "conjecture" ? "the formula" : "the computer";
  if (liberties === best.liberties)
    return { headline: `You matched ${rival}!`, detail: "More may yet be possible. Can you find one?" };
  const proof = liberties === best.upperBound ? "That meets the bound, so it is the best possible. " : "";
  return {
    headline: `You beat ${rival} by ${formatInteger(liberties - best.liberties)}!`,
    detail: `${proof}${address ? "The link to this page holds your answer." : ""}`,
  };
}

/** How the player is doing. While the search runs, its best so far is not yet worth a cheer. */
export function verdictOf(
  standing: Standing,
  best: Known | undefined,
  searching: boolean,
  terms: Terms,
  beside: Beside,
): Verdict {
  const { pieces, wasted } = standing;
  const liberties = standing.liberties.length;
  if (pieces.length === 0)
    return { mood: "open", headline: "The board is empty.", detail: beside.board ? terms.begin : "" };
  if (pieces.length > 1) {
    return {
      mood: "split",
      headline: `Your ${terms.group} is in ${pieces.length} pieces.`,
      detail: beside.board ? `Those marked in red do not count. ${terms.join}` : "",
    };
  }
  if (!best || (liberties >= best.liberties && searching && !best.proven))
    return {
      mood: "open",
      headline: "Keep going.",
      detail: searching ? "The computer is still looking for its best." : "",
    };
  if (liberties >= best.liberties) return { mood: "won", ...victory(liberties, best, terms, beside) };
  return {
    mood: "open",
    headline: `${formatInteger(best.liberties - liberties)} more to find.`,
    detail:
      wasted.length > 0
        ? `Your ${terms.group} leaves ${plural(wasted.length, "point")} untouched.`
        : `Your ${terms.group} touches every point. Could a shorter one do that too?`,
  };
}

/** A number of best groups, which may be too long for a `number`. */
const formatCount = (digits: string): string => digitGroups(digits).join(",");

export const bestGroupsText = (count: string): string =>
  count === "1"
    ? "Only one best group touches every point. Counted here."
    : `${formatCount(count)} best groups touch every point, mirror images included. Counted here.`;

function answerHeadline({ basis, proven, bestGroups }: Known, turn: Turn | undefined): string {
  if (bestGroups === "1") return "The only best answer that touches every point.";
  switch (turn?.outcome) {
    case "none":
      return "No other answer as good was found.";
    case "repeated":
      return `You have seen all ${formatInteger(turn.shown)}${String(turn.shown) === bestGroups ? "" : " that were found"}.`;
    case "new":
      return `Answer ${formatInteger(turn.shown)}: different, and just as good.`;
  }
  if (basis === "player") return "The best answer known is yours.";
  return proven ? "One of the best answers." : "The best answer so far.";
}

export const answerVerdict = ({ pieces, liberties }: Standing, best: Known, terms: Terms, turn?: Turn): Verdict => ({
  mood: "open",
  headline: answerHeadline(best, turn),
  detail: `A ${terms.group} on ${plural(pieces[0]?.stones.length ?? 0, "point")}, with ${terms.count(liberties.length)}. Your own is kept.`,
});
