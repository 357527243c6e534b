// What the controls do when one colour is the computer's. This module knows no DOM.
import type { Color, PlayReply } from "../../engine/index";
import type { State } from "../../state/params";
import type { Command } from "./session";

/** The choices that a game starts with. */
export type Match = Pick<State, "computer" | "level" | "handicap" | "rules">;

/** The choices of a game that was not started here, such as an example or a file. */
export const freePlay = { computer: "off", handicap: 0, rules: "area" } as const satisfies Partial<Match>;

export const isFreePlay = ({ computer, handicap, rules }: Match): boolean =>
  computer === freePlay.computer && handicap === freePlay.handicap && rules === freePlay.rules;

export const otherColor = (color: Color): Color => (color === "black" ? "white" : "black");

/** The reader's colour, in a game against the computer. */
export const readerOf = ({ computer }: Pick<Match, "computer">): Color | undefined =>
  computer === "off" ? undefined : otherColor(computer);

export const isOver = ({ end, result }: PlayReply): boolean => Boolean(end ?? result);

export const isComputersTurn = (reply: PlayReply, reader: Color | undefined): boolean =>
  reader !== undefined && reply.toPlay !== reader && !isOver(reply);

/** Lets the reader move or pass only in turn. The computer then answers afresh, even a move that was undone. */
export const inTurn =
  (reader: Color | undefined, command: Command): Command =>
  (reply) => {
    const asked = command(reply);
    if (!reader || (asked?.action !== "move" && asked?.action !== "pass")) return asked;
    return reply.toPlay === reader && !isOver(reply) ? { ...asked, dropUndone: true } : undefined;
  };

/** Goes forward by so many steps, or back, as far as there are any. */
export const stepBy =
  (steps: number): Command =>
  (reply) => ({ undone: Math.min(reply.steps, Math.max(0, reply.undone - steps)) });

/** Against the computer, these go from one of the reader's turns to the next. */
export const undo = (player?: Color): Command => (player ? () => ({ action: "undo", player }) : stepBy(-1));
export const redo = (player?: Color): Command => (player ? () => ({ action: "redo", player }) : stepBy(1));

export const canUndo = (reply: PlayReply, reader: Color | undefined): boolean =>
  reader ? reply.moves > 1 || reply.lastMover === reader || isOver(reply) : reply.undone < reply.steps;

export const resign =
  (player: Color | undefined): Command =>
  (reply) =>
    isOver(reply) ? undefined : { action: "resign", player };

/** In milliseconds. */
export const doubleClickTime = 450;

/** Tells the second half of a double click on a point, which would take a mark off again. */
export class DoubleClick {
  private last: { point: number; time: number } | undefined;

  repeats(point: number, time: number): boolean {
    const { last } = this;
    this.last = { point, time };
    return last?.point === point && time - last.time < doubleClickTime;
  }
}
