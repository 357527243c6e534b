// Code generated from wasm/calls.go by ./build.sh types. DO NOT EDIT.
import type { Call } from "./protocol.js";

/** The queue of each of the engine's methods, and the method that forecasts it, if one does. */
export const calls = {
  surfaces: { queue: "quick", noRequest: true },
  parseBoard: { queue: "quick" },
  board: { queue: "quick" },
  judge: { queue: "quick" },
  shuffle: { queue: "quick" },
  carry: { queue: "quick" },
  fold: { queue: "quick" },
  savedByGluing: { queue: "quick" },
  arrangements: { queue: "quick" },
  known: { queue: "quick" },
  sequences: { queue: "planning" },
  extrapolate: { queue: "quick" },
  piles: { queue: "quick" },
  solid: { queue: "quick" },
  play: { queue: "quick" },
  newGame: { queue: "quick" },
  examples: { queue: "quick", noRequest: true },
  saveGame: { queue: "quick" },
  openGame: { queue: "reading" },
  inspect: { queue: "reading" },
  graphText: { queue: "reading" },
  task: { queue: "quick" },
  checkTask: { queue: "quick" },
  lattice: { queue: "quick" },
  judgeGraph: { queue: "quick" },
  drawGraph: { queue: "planning" },
  count: { queue: "long", forecast: "forecast" },
  forecast: { queue: "planning" },
  neighbours: { queue: "long" },
  classes: { queue: "long", forecast: "classesForecast" },
  classesForecast: { queue: "planning" },
  listClasses: { queue: "quick" },
  estimate: { queue: "long", forecast: "estimateForecast" },
  estimateForecast: { queue: "planning" },
  heat: { queue: "long" },
  think: { queue: "long" },
  table: { queue: "planning" },
  histogram: { queue: "long" },
  randomLegal: { queue: "long", forecast: "randomLegalForecast" },
  randomLegalForecast: { queue: "planning" },
  growth: { queue: "long", forecast: "growthForecast" },
  growthForecast: { queue: "planning" },
  limit: { queue: "long", forecast: "limitForecast" },
  limitForecast: { queue: "planning" },
  paper: { queue: "long" },
  recurrence: { queue: "long", forecast: "recurrenceForecast" },
  recurrenceForecast: { queue: "planning" },
  lineRecurrence: { queue: "quick", noRequest: true },
  liberties: { queue: "long", forecast: "libertiesForecast" },
  libertiesForecast: { queue: "planning" },
  libertiesBounds: { queue: "planning" },
  anotherGroup: { queue: "planning" },
} as const;

export interface EngineCalls {
  /** Lists every surface, in the order in which to present them. */
  surfaces(): ReturnType<Call<"surfaces">>;
  /** Reads a board, checks it against the limits, and returns it with the surface's own name. */
  parseBoard: Call<"parseBoard">;
  /** Lays a board out flat. */
  board: Call<"board">;
  /** Finds an arrangement's groups and their liberties. */
  judge: Call<"judge">;
  /** Draws random arrangements and judges each. */
  shuffle: Call<"shuffle">;
  /** Moves stones to another board, each to the same column and row. */
  carry: Call<"carry">;
  /** Tells which stones lack a liberty as Solid bends their board and its sides meet. */
  fold: Call<"fold">;
  /** Shuffles until an arrangement is legal only because the board's sides are glued. */
  savedByGluing: Call<"savedByGluing">;
  /** Lists and judges every arrangement of a board. */
  arrangements: Call<"arrangements">;
  /** Looks up counts that are too costly to repeat on a page. */
  known: Call<"known">;
  /** Names the entries of the OEIS that a board's results belong to. */
  sequences: Call<"sequences">;
  /** Gives the legal share of a board whose sides are 9 or more, from a law fitted to our own exact counts. */
  extrapolate: Call<"extrapolate">;
  /** Shows how the rows method counts a disk. */
  piles: Call<"piles">;
  /** Bends a board of a size for play into its surface. */
  solid: Call<"solid">;
  /** Replays a game, takes an action if one is given, and describes the result. */
  play: Call<"play">;
  /** Sets out any handicap stones, and gives the fair komi. */
  newGame: Call<"newGame">;
  /** Lists positions to open with Play. */
  examples(): ReturnType<Call<"examples">>;
  /** Writes a game as SGF, or its last position as a text diagram. */
  saveGame: Call<"saveGame">;
  /** Reads an SGF file or a text diagram as a game for Play. */
  openGame: Call<"openGame">;
  /** Describes the position at the end of an SGF file's main line, or in a text diagram. */
  inspect: Call<"inspect">;
  /** Decodes a file for CountRequest.Graph. */
  graphText: Call<"graphText">;
  /** Sets one of the lessons' tasks, with a worked example. */
  task: Call<"task">;
  /** Judges an answer to a task by the rules. */
  checkTask: Call<"checkTask">;
  /** Builds a patch of the honeycomb, square, triangular or king lattice. */
  lattice: Call<"lattice">;
  /** Finds the groups and liberties of an arrangement on a graph. */
  judgeGraph: Call<"judgeGraph">;
  /** Places a graph's points in the plane, the same way each time. */
  drawGraph: Call<"drawGraph">;
  /** Counts the legal positions of a board or a graph exactly. */
  count: Call<"count">;
  /** Tells what Count would take. */
  forecast: Call<"forecast">;
  /** Counts the boards of an area, in every shape and on every surface. */
  neighbours: Call<"neighbours">;
  /** Finishes a count up to symmetry, given the plain count. */
  classes: Call<"classes">;
  /** Is to Classes as Forecast is to Count. */
  classesForecast: Call<"classesForecast">;
  /** Sorts the legal positions of a tiny board into classes. */
  listClasses: Call<"listClasses">;
  /** Estimates the legal share of a board or a graph. */
  estimate: Call<"estimate">;
  /** Tells roughly how long an estimate would take: in a browser, on one worker. */
  estimateForecast: Call<"estimateForecast">;
  /** Tells how often each point holds a stone without a liberty, in random arrangements. */
  heat: Call<"heat">;
  /** Chooses a move by tree search. */
  think: Call<"think">;
  /** Writes the results for several boards as CSV, a b-file or a grid. */
  table: Call<"table">;
  /** Counts the groups without a liberty in each of many random arrangements, flat and glued. */
  histogram: Call<"histogram">;
  /** Draws a legal position, with exactly the same chance for each. */
  randomLegal: Call<"randomLegal">;
  /** Tells roughly how long RandomLegal takes on average. */
  randomLegalForecast: Call<"randomLegalForecast">;
  /** Counts every height of one width, until the ratio from row to row has settled to 12 significant digits. */
  growth: Call<"growth">;
  /** Is to Growth as Forecast is to Count. */
  growthForecast: Call<"growthForecast">;
  /** Fits the growth of very wide disks to exact counts, and extrapolates to 19×19. */
  limit: Call<"limit">;
  /** Is to Limit as Forecast is to Count. */
  limitForecast: Call<"limitForecast">;
  /** Computes every figure of Paper 945 afresh, and sets it beside the printed one. */
  paper: Call<"paper">;
  /** Finds the linear recurrence and the generating function of the counts of one width. */
  recurrence: Call<"recurrence">;
  /** Is to Recurrence as Forecast is to Count. */
  recurrenceForecast: Call<"recurrenceForecast">;
  /** Derives the recurrence of the 1×n disk from its transfer matrix. */
  lineRecurrence(): ReturnType<Call<"lineRecurrence">>;
  /** Finds the group with the most liberties on an empty board or a connected graph. */
  liberties: Call<"liberties">;
  /** Is to Liberties as Forecast is to Count. */
  libertiesForecast: Call<"libertiesForecast">;
  /** Gives the upper bound, and on disks the formula, for a run of sizes. */
  libertiesBounds: Call<"libertiesBounds">;
  /** Looks for a different group with as many liberties, if it can one that is no mirror image of any seen. */
  anotherGroup: Call<"anotherGroup">;
}

/** The bound on the komi, either way. A link is read before the engine has loaded. */
export const largestKomi = 10000;
