// The computer's answers to the reader's questions, as marks on the boards and in words.
import { pointName } from "../../board/grid";
import type { Marks } from "../../board/marks";
import type { BoardReply, ThinkReply } from "../../engine/index";
import { plural } from "../../ui/format";
import type { Question } from "./computer";
import { colors } from "./marks";
import { colorNames } from "./words";

type Tints = NonNullable<Marks["tints"]>;

/** From no shade to the deepest. */
const shades = [1, 2, 3, 4];
const shadeOf = (owner: number): number => Math.round(owner * shades.length);

export function answerTints(question: Question, { point, owners }: ThinkReply): Tints {
  if (question === "hint") {
    const points = point == null ? [] : [point];
    return [
      { points, color: "rgba(0, 160, 180, 0.6)", shape: "wash" },
      { points, color: "#ffffff", shape: "dot" },
    ];
  }
  return colors.flatMap((color) =>
    shades.map((shade) => ({
      points: owners.flatMap((owner, p) => (shadeOf(color === "black" ? owner : -owner) === shade ? [p] : [])),
      color: color === "black" ? `rgba(24, 28, 44, ${shade * 0.15})` : `rgba(255, 255, 255, ${shade * 0.2})`,
    })),
  );
}

/** What a screen reader says of a point in place of its tint. */
export function answerNotes(question: Question, { point, owners }: ThinkReply): [point: number, words: string][] {
  if (question === "hint") return point == null ? [] : [[point, "the hint"]];
  return owners.flatMap((owner, p): [number, string][] =>
    shadeOf(Math.abs(owner)) > 0 ? [[p, `likely ${owner > 0 ? "black" : "white"}'s`]] : [],
  );
}

export function answerSentence(question: Question, { decision, point, lead }: ThinkReply, layout: BoardReply): string {
  if (question === "hint") {
    if (point != null) return `Hint: ${pointName(layout, point).toLowerCase()}, marked on the board.`;
    return decision === "pass"
      ? "Hint: pass. There is nothing left to gain."
      : "Hint: no move seems to save this game.";
  }
  const by = Math.round(Math.abs(lead));
  const leader = colorNames[lead > 0 ? "black" : "white"];
  return `An estimate: ${by < 2 ? "the game is close" : `${leader} is about ${plural(by, "point")} ahead`}. Shading shows likely owners.`;
}
