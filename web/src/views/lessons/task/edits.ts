// How a tap, a stroke or typed text changes an answer. This module knows no DOM.
import { nextStone, stoneAt, withStone } from "../../../board/stones";
import type { TaskReply } from "../../../engine/index";

type Given = Pick<TaskReply, "start" | "colors" | "removes">;

/** A `single` stone moves to the tapped point. */
export function afterTap({ start, colors, removes }: Given, answer: string, point: number, single = false): string {
  const [first, now] = [stoneAt(start, point), stoneAt(answer, point)];
  if (first !== ".") return removes ? withStone(answer, point, now === "." ? first : ".") : answer;
  return withStone(single ? start : answer, point, colors.includes(nextStone[now]) ? nextStone[now] : ".");
}

export const afterStroke = (answer: string, points: readonly number[]): string =>
  [...answer].map((stone, point) => (stone === "." && points.includes(point) ? "X" : stone)).join("");

export function tapHelp({ colors, removes }: Given): string {
  if (removes) return "Tap a stone to take it off, and again to put it back.";
  return colors.includes("O")
    ? "Tap a point for black, again for white, again to clear it."
    : "Tap to add or remove a black stone.";
}

export const withPick = (answer: string, index: number): string =>
  answer.slice(0, index) + (answer[index] === "1" ? "0" : "1") + answer.slice(index + 1);

/** A cell that holds no whole number counts as empty, so that checking marks it. */
export function cellsAnswer(cells: readonly string[]): string {
  const plain = cells.map((text) =>
    text
      .replace(/[０-９－]/g, (wide) => wide.normalize("NFKC"))
      .trim()
      .replace(/^[−–]/, "-")
      .replace(/^\+(?=\d)/, ""),
  );
  return plain.map((text) => (/^-?\d{1,9}$/.test(text) ? text : "")).join();
}
