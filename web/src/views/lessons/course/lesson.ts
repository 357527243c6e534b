// What a lesson is made of. Words may hold *a term* between stars. No result is written in them: answers ask the engine.

import type { BoardRequest } from "../../../engine/index";
import type { StoreEngine } from "../../../jobs/jobs";
import type { State } from "../../../state/params";
import type { Task } from "./task";

export interface Lesson {
  /** Its name in links, which never changes. */
  name: string;
  title: string;
  summary: string;
  /** Its picture in the list of lessons. It gives no answer away. */
  cover: Figure;
  /** Where to go on from it. */
  further: { words: string; state: Partial<State> };
  steps: Step[];
  /** In the order in which they come. */
  tasks: Task[];
}

export interface Step {
  setting: string;
  question: string;
  guesses: Guess[];
  figure: Figure;
  /** What takes the figure's place with the answer. */
  revealed: Figure;
  answer(engine: StoreEngine): Promise<Answer>;
}

/** The right guess is the one whose value is nearest to the answer's. */
export type Guess = [words: string, value: number];

export interface Answer {
  value: number;
  headline: string;
  why: string;
  /** Where its figures came from. */
  source: string;
}

/** One of the atlas's own views, live. */
export interface Scene {
  kind: "scene";
  state: Partial<State>;
  /** The name of one of the engine's examples, which supplies the board and the game. */
  example?: string;
  /** The view's panels, side by side, each with its share of the width. */
  panes: Record<string, number>;
  caption?: string;
  /** On paper, a game's groups are numbered and not its empty pieces. */
  numbered?: "groups";
}

export interface SmallBoard extends BoardRequest {
  stones?: string;
  label?: string;
}

export interface Bar {
  label: string;
  /** Left out while it is the question. */
  share?: number | undefined;
  /** Significant digits, if more than two. */
  digits?: number;
  board?: BoardRequest;
}

/** A stage in deriving the recurrence of the 1×n board. */
export interface Working {
  kind: "working";
  show:
    | "counts"
    | "growing"
    | "states"
    | "merged"
    | "matrix"
    | "ahead"
    | "equations"
    | "recurrence"
    | "ratios"
    | "root";
  /** The points of the line that it is about. */
  length?: number | undefined;
  /** What the question asks for is left out. */
  asked?: boolean;
}

export type Drawn =
  | Working
  /** Boards side by side. */
  | { kind: "boards"; boards: SmallBoard[]; show?: "liberties" | "arrangements"; unasked?: number }
  /** Every arrangement of a tiny board, or those with so many empty points. */
  | { kind: "census"; board: BoardRequest; judged?: boolean; empty?: number }
  /** Unfinished boards two points wide, and perhaps every last row under each. */
  | { kind: "endings"; boards: Record<string, string>; finished?: boolean }
  /** The states of the rows method. */
  | { kind: "states" }
  | { kind: "bars"; title: string; full: number; bars(engine: StoreEngine): Promise<Bar[]> }
  | { kind: "numbers"; title: string; numbers(engine: StoreEngine): Promise<{ label: string; digits?: string }[]> };

/** The rows method, which waits at one height or runs on to another. */
export interface Piles {
  kind: "piles";
  from: number;
  to?: number;
}

export type Figure = Scene | Piles | Drawn;

export const disk = (width: number, height = width): BoardRequest => ({ surface: "disk", width, height });

export const numbers = (...values: number[]): Guess[] => values.map((value) => [value.toLocaleString("en"), value]);

export const percentages = (...values: number[]): Guess[] => values.map((value) => [`About ${value}%`, value / 100]);

export const yesOrNo: Guess[] = [
  ["Yes", 1],
  ["No", 0],
];

/** For an answer whose value is the sign of a difference. */
export const lessSameMore = (less: string, same: string, more: string): Guess[] => [
  [less, -1],
  [same, 0],
  [more, 1],
];

export function rightGuess({ guesses }: Step, { value }: Answer): number {
  const distances = guesses.map(([, guess]) => Math.abs(guess - value));
  return distances.indexOf(Math.min(...distances));
}
