// Code generated from core/api by ./build.sh types. DO NOT EDIT.

/** Spot is a place in the flat drawing. Grid lines are 1 apart, and y runs down. */
export interface Spot {
  x: number;
  y: number;
}

/** Side is a side of a sheet. */
export type Side = "top" | "right" | "bottom" | "left";

/** BoardPoint is one point. Other replies refer to it by its index in the board's points. */
export interface BoardPoint {
  /** its column; a second sheet starts at width */
  x: number;
  /** its row; the north and south poles are [0,height] and [1,height] */
  y: number;
  at: Spot;
  pole?: boolean;
  neighbours: number[];
}

/** Border is one side of one sheet. A hard edge, or a row beside a pole, runs along the outermost points. A seam runs half a cell beyond them, and its arrow points from "from" to "to". */
export interface Border {
  sheet: number;
  side: Side;
  gluing: Gluing;
  /** shared with the opposite side: 2·sheet for left and right, else one more */
  pair: number;
  from: Spot;
  to: Spot;
}

/** Ghost is a cell just beyond a seam, which shows a point of the far side. */
export interface Ghost {
  at: Spot;
  /** the point that it shows */
  copies: number;
  /** the point on this side of the seam */
  beside: number;
  /** its border's pair */
  pair: number;
}

/** Tile is one copy of a sheet in a Tiling. */
export interface Tile {
  /** its columns run from right to left */
  mirrorX: boolean;
  /** its rows run from bottom to top */
  mirrorY: boolean;
}

/** Tiling says how copies of each sheet go on beyond its seams. Cells that touch in it are neighbours, so a drawing can slide over it. */
export interface Tiling {
  /** it repeats to the left and right */
  across: boolean;
  /** it repeats upwards and downwards */
  down: boolean;
  /** the rows of copies that repeat, the sheet itself first */
  tiles: Tile[][];
}

/** BoardReply is all that is needed to draw a board flat. */
export interface BoardReply {
  surface: string;
  width: number;
  height: number;
  sheets: number;
  /** row by row across all sheets, then the poles */
  points: BoardPoint[];
  /** the top left of the box round the centres of all points and ghosts */
  min: Spot;
  /** its bottom right */
  max: Spot;
  /** pairs of points joined by a grid line */
  lines: [number, number][];
  /** pairs of a point and its pole */
  spokes: [number, number][];
  /** pairs of points linked from one sheet's gap to the other's */
  necks: [number, number][];
  /** each sheet's missing centre */
  gaps: Spot[];
  borders: Border[];
  ghosts: Ghost[];
  tiling: Tiling;
  /** the star points, which only the disk has */
  stars: number[];
}

/** CarryRequest asks for the stones of one board to be set out on another. */
export interface CarryRequest {
  from: BoardRequest;
  to: BoardRequest;
  /** on the first board; by default those that Shuffle draws from the seed and fill */
  stones?: string;
  seed: number;
  fill?: number | null;
}

/** CarryReply is the arrangement on the second board. */
export interface CarryReply {
  stones: string;
  /** whether Shuffle draws just these from the seed and fill */
  seeded: boolean;
}

/** CombineRequest holds every part of one count, in any order. */
export interface CombineRequest {
  parts: Part[];
}

/** ClassesRequest asks for the count up to symmetry of a board that has been counted already. */
export interface ClassesRequest {
  surface: string;
  width: number;
  height: number;
  /** the board's plain count */
  legal: string;
  /** this job's budget, in place of the default */
  memory?: Bytes;
  /** every core by default */
  threads?: number;
}

/** ClassesReply is the keys that symmetry adds to a count. */
export interface ClassesReply {
  symmetries: number;
  classes: string;
  classesWithSwap: string;
}

/** PositionClass is the legal positions that a board's symmetries take to each other. */
export interface PositionClass {
  members: string[];
  /** the index of the class with the colours exchanged, which may be its own */
  swapped: number;
}

/** ListClassesReply is every class of a tiny board. */
export interface ListClassesReply {
  /** by rising number of stones */
  classes: PositionClass[];
}

/** GraphRequest is the keys of a CountRequest for a graph. */
export interface GraphRequest {
  /** an edge list: the names of two points on each line */
  graph: string;
  /** auto by default */
  method?: Method;
  /** also count each number of stones apart */
  byStones?: boolean;
  /** this job's budget, in place of the default */
  memory?: Bytes;
  /** every core by default */
  threads?: number;
  /** also count the positions up to the graph's symmetries */
  symmetry?: boolean;
}

/** GraphReply is the keys of a CountReply for a graph. */
export interface GraphReply {
  points: number;
  /** without repeats and self-links */
  edges: number;
  legal: string;
  arrangements: string;
  share: number;
  method: Method;
  byStones?: string[];
  arrangementsByStones?: string[];
  shareByStones?: number[];
  /** when the list may not say what was meant */
  warning?: string;
  symmetries?: number;
  classes?: string;
  classesWithSwap?: string;
}

/** CountPartRequest asks for one part of a count, of a board or of a graph. */
export interface CountPartRequest {
  surface?: string;
  width?: number;
  height?: number;
  /** an edge list, if there is no surface */
  graph?: string;
  method?: Method;
  byStones?: boolean;
  /** may refuse the part, but does not change it */
  memory?: Bytes;
  /** does not change the part either */
  threads?: number;
  /** from 1 to parts */
  part: number;
  parts: number;
  /** from the label of a part counted earlier, to split the count as it was */
  plan?: string;
}

/** PartLabel says which part of which count a Part is. */
export interface PartLabel {
  format: string;
  version: number;
  surface?: string;
  width?: number;
  height?: number;
  points: number;
  /** of a graph, which has no surface */
  edges?: number;
  byStones?: boolean;
  /** a fingerprint of how the count is split */
  plan: string;
  /** in the whole count; parts past this number have nothing to do */
  sweeps: number;
  part: number;
  parts: number;
}

/** Part is the result of one part of a count. It holds all that Combine needs to know. */
export interface Part {
  label: PartLabel;
  sums: PartSum[];
  checksum: string;
  warning?: string;
}

/** PartSum is what a part's sweeps add up to, exactly or by one modulus. */
export interface PartSum {
  modulus?: string;
  /** the total, or one for each number of stones; may be negative */
  terms: string[];
}

/** Method is a way of counting exactly. */
export type Method = "auto" | "exhaustive" | "rows" | "transfer";

/** CountRequest asks for the exact number of legal positions of a board. */
export interface CountRequest {
  surface: string;
  width: number;
  height: number;
  /** auto by default */
  method?: Method;
  /** also count each number of stones apart */
  byStones?: boolean;
  /** this job's budget, in place of the default */
  memory?: Bytes;
  /** every core by default */
  threads?: number;
  workers?: number;
  /** also count the positions up to the board's symmetries */
  symmetry?: boolean;
}

/** CountReply is an exact count. */
export interface CountReply {
  surface: string;
  width: number;
  height: number;
  points: number;
  legal: string;
  /** 3 to the power of points */
  arrangements: string;
  /** legal over arrangements */
  share: number;
  /** the one that was used */
  method: Method;
  /** with rows: the states of one row */
  states?: number;
  /** if asked for: the legal positions; the index is the number of stones */
  byStones?: string[];
  /** with byStones: all arrangements of that many stones */
  arrangementsByStones?: string[];
  /** with byStones: the one over the other */
  shareByStones?: number[];
  /** with symmetry: how many automorphisms the board's graph has */
  symmetries?: number;
  /** with symmetry: the legal positions up to those */
  classes?: string;
  /** with symmetry: also up to exchanging the colours */
  classesWithSwap?: string;
  /** the entries that legal belongs to. For a graph, whose parts would not know them, ask sequences */
  oeis?: Sequence[];
}

/** ForecastReply is what a count is expected to take. */
export interface ForecastReply {
  bytes: number;
  seconds: number;
  /** whether bytes is within the budget */
  fits: boolean;
  method: Method;
  /** in bytes */
  budget: number;
  /** when it does not fit: the count's refusal */
  reason?: string;
  /** if several workers were offered and are worth using: how many */
  parts?: number;
  /** when an edge list may not say what was meant */
  warning?: string;
  pieces?: number;
  team?: number;
}

/** DrawGraphRequest asks for a graph to be laid out flat. */
export interface DrawGraphRequest {
  /** its text, as for a count */
  graph: string;
  /** which one, from 0, if the text holds several */
  index?: number;
}

/** GraphPoint is a point of a drawn graph. Other replies refer to it by its index. */
export interface GraphPoint {
  name: string;
  /** the nearest two points are 1 apart */
  at: Spot;
  neighbours: number[];
}

/** DrawGraphReply is all that is needed to draw a graph. */
export interface DrawGraphReply {
  points: GraphPoint[];
  /** the text of this graph alone, with each point named by its index */
  graph: string;
  /** how many the request's text holds */
  graphs: number;
}

/** JudgeGraphRequest asks whether an arrangement on a graph is legal. */
export interface JudgeGraphRequest {
  graph: string;
  /** for each of the graph's points: X black, O white or . empty; random by default */
  stones?: string;
  /** of the random stones */
  seed?: number;
}

/** ErrorCode says why a request was refused. */
export type ErrorCode = "bad-input" | "too-large";

/** Error is a refusal, with a message for people. */
export interface Refusal {
  code: ErrorCode;
  message: string;
}

/** EstimateRequest asks for random arrangements of a board to be tried. */
export interface EstimateRequest {
  surface: string;
  width: number;
  height: number;
  /** a million by default */
  samples?: number | null;
  /** the same seed and samples give the same answer; 0 by default */
  seed?: number;
  /** every core by default */
  threads?: number;
}

/** EstimateReply is an estimate of the legal share. */
export interface EstimateReply {
  surface: string;
  width: number;
  height: number;
  points: number;
  /** hits over samples */
  share: number;
  /** the 95% Clopper-Pearson interval runs from low to high */
  low: number;
  high: number;
  /** the samples that were legal */
  hits: number;
  samples: number;
  seed: number;
}

/** HeatReply says where on a board stones lack liberties. */
export interface HeatReply {
  /** for each of the board's points: the share of samples in which it holds a stone whose group has no liberty */
  rates: number[];
  samples: number;
  seed: number;
}

/** EstimatePlan says how an estimate is split. */
export interface EstimatePlan {
  parts: number;
}

/** EstimatePartRequest names one part of an estimate. */
export interface EstimatePartRequest {
  estimate: EstimateRequest;
  /** from 0 */
  part: number;
}

/** EstimateTally is the legal samples in some parts of an estimate. */
export interface EstimateTally {
  estimate: EstimateRequest;
  hits: number;
}

/** ExtrapolateReply is what the law of large boards gives for one of them. */
export interface ExtrapolateReply {
  surface: string;
  width: number;
  height: number;
  points: number;
  /** above 1e-100 on every board within the limits */
  share: number;
  /** the count itself can be too large for a number */
  log10Legal: number;
  /** of the share and of the count: an estimate from above, not a proof */
  relativeError: number;
}

/** GameInfo is what a file says about a game, each text as it is written there. */
export interface GameInfo {
  blackRank?: string;
  whiteRank?: string;
  blackTeam?: string;
  whiteTeam?: string;
  /** of the game */
  name?: string;
  event?: string;
  round?: string;
  date?: string;
  place?: string;
  rules?: string;
  handicap?: string;
  /** for each player, usually in seconds */
  time?: string;
  overtime?: string;
  opening?: string;
  annotator?: string;
  recorder?: string;
  source?: string;
  copyright?: string;
  summary?: string;
}

/** ResultKind is the way in which a recorded game ended. */
export type ResultKind = "points" | "resignation" | "time" | "forfeit" | "win" | "draw" | "void" | "other";

/** GameResult is the result that a file records. */
export interface GameResult {
  /** as written, such as W+16.5 */
  text: string;
  kind: ResultKind;
  winner?: Color;
  /** for the kind "points" */
  margin?: number;
}

/** FileData is a file's text, or its bytes in any charset. */
export type FileData = string | Uint8Array | ArrayBuffer;

/** FileFormat is a kind of game file. */
export type FileFormat = "sgf" | "diagram";

/** InspectRequest holds an SGF file or a text diagram. */
export interface InspectRequest {
  data: FileData;
  /** overrides the file's */
  surface?: string;
}

/** InspectReply is the position at the end of a file's main line. Points are [x, y]. */
export interface InspectReply {
  surface: string;
  width: number;
  height: number;
  black: [number, number][];
  white: [number, number][];
  legal: boolean;
  groups: InspectGroup[];
  regions: InspectRegion[];
  /** by area, of the stones as they stand, without komi */
  score: Tally;
  /** stones that the file marks as dead */
  dead?: [number, number][];
  /** with those taken off */
  finalScore?: Tally | null;
  komi?: number;
  blackName?: string;
  whiteName?: string;
  /** as the file records it, such as W+16.5 */
  result?: string;
  info?: GameInfo | null;
  /** in a collection */
  games?: number;
  /** what was left out or guessed */
  notices?: string[];
}

/** InspectGroup is a group, and how it lies on the surface. */
export interface InspectGroup {
  color: Color;
  stones: [number, number][];
  liberties: number;
  wraps: boolean;
  separates: boolean;
}

/** InspectRegion is a connected set of empty points. */
export interface InspectRegion {
  points: [number, number][];
  owner: Color | null;
  enclosed: boolean;
  eye: boolean;
}

/** OpenGameRequest holds an SGF file or a text diagram. */
export interface OpenGameRequest {
  data: FileData;
  /** overrides the file's */
  surface?: string;
  /** keep even what is too long for a link */
  whole?: boolean;
}

/** OpenGameReply is a file's first game. Its first five keys are those of a GameRequest. */
export interface OpenGameReply {
  surface: string;
  width: number;
  height: number;
  game: string;
  komi: number;
  format: FileFormat;
  /** the file names its surface */
  marked: boolean;
  /** in the file */
  games: number;
  /** what was left out or guessed */
  notices: string[];
}

/** ConvertGameRequest asks for a file's first game in a format. */
export interface ConvertGameRequest {
  data: FileData;
  /** overrides the file's */
  surface?: string;
  /** SGF by default */
  format?: FileFormat;
}

/** ConvertGameReply is the converted file, and the game that it holds. */
export interface ConvertGameReply {
  text: string;
  /** without its game */
  opened: OpenGameReply;
  /** at the end, without its game and number of steps */
  state: PlayReply;
}

/** SaveGameRequest asks for a game as a file. */
export interface SaveGameRequest {
  surface: string;
  width: number;
  height: number;
  game?: string;
  komi?: number;
  /** how many of the last steps to leave out */
  undone?: number;
  /** SGF by default */
  format?: FileFormat;
}

/** SaveGameReply is a file's text, to be stored as UTF-8. */
export interface SaveGameReply {
  text: string;
}

/** FoldStage holds from its bend until the next stage's. */
export interface FoldStage {
  bend: number;
  /** the stones whose groups have no liberty */
  withoutLiberty: number[];
}

/** FoldReply follows an arrangement from the flat sheet to the closed surface. */
export interface FoldReply {
  /** the first is at a bend of 0 */
  stages: FoldStage[];
}

/** SavedByGluingRequest asks for an example of what gluing does. */
export interface SavedByGluingRequest {
  surface: string;
  width: number;
  height: number;
  seed: number;
  /** how many are to lack a liberty until the sides are glued */
  groups: number;
}

/** SavedByGluingReply is an arrangement that was picked, and so is no fair sample. */
export interface SavedByGluingReply {
  /** judged with no side glued, and without any poles */
  flat: JudgeReply;
  glued: JudgeReply;
  /** the random arrangements drawn, of which this is the last */
  tries: number;
}

/** HistogramRequest asks for random arrangements to be judged before and after gluing. */
export interface HistogramRequest {
  surface: string;
  width: number;
  height: number;
  seed: number;
  samples: number;
}

/** HistogramReply has, at index n, the number of samples in which n groups have no liberty. */
export interface HistogramReply {
  /** with no side glued, and without any poles */
  flat: number[];
  /** the same stones on the surface; as long as flat */
  glued: number[];
  samples: number;
}

/** GraphTextRequest holds a file with a graph. */
export interface GraphTextRequest {
  data: FileData;
}

/** GraphTextReply is the file as text. */
export interface GraphTextReply {
  graph: string;
}

/** RecurrenceRequest asks for the rule that gives each count of one width from those of lower boards. */
export interface RecurrenceRequest {
  surface: string;
  width: number;
  /** search this far on any width; by default one past the surface's widestRecurrence is refused at once */
  maxOrder?: number;
  memory?: Bytes;
  threads?: number;
}

/** RecurrenceReply is the shortest linear recurrence of L(n), the count at height n, and its generating function. */
export interface RecurrenceReply {
  surface: string;
  width: number;
  order: number;
  /** c1, c2, … with L(n) = c1·L(n-1) + c2·L(n-2) + … */
  recurrence: string[];
  /** the least n at which that holds */
  from: number;
  /** the counts before that, from the surface's lowest board */
  initial: string[];
  /** the tallest board counted */
  checkedTo: number;
  /** the counts that obey it, beyond those that fix it */
  spareTerms: number;
  /** of Σ L(n)·xⁿ in lowest terms; the index is the power of x */
  numerator: string[];
  /** likewise */
  denominator: string[];
  text: Formulas;
  latex: Formulas;
  /** the entries that these counts belong to */
  oeis?: Sequence[];
}

/** Formulas is a recurrence and its generating function, written out. */
export interface Formulas {
  recurrence: string;
  generatingFunction: string;
}

/** GrowthRequest asks how the count of a board of one width grows with its height. */
export interface GrowthRequest {
  surface: string;
  width: number;
  /** count at least this far, even if the ratio has settled */
  heights?: number;
  memory?: Bytes;
  threads?: number;
  /** leave out the recurrence, which takes taller boards */
  ratioOnly?: boolean;
}

/** GrowthReply is the limit of the ratio from one height to the next, with the exact counts that it comes from. */
export interface GrowthReply {
  surface: string;
  width: number;
  perRow: number;
  perPoint: number;
  /** perPoint over 3 */
  shareFactor: number;
  period: number;
  relativeError: number;
  heights: GrowthHeight[];
  recurrence?: string[];
  /** with recurrence: it and the generating function, in plain text */
  text?: Formulas | null;
  /** the entries that these counts belong to */
  oeis?: Sequence[];
}

/** GrowthHeight is the exact count at one height. */
export interface GrowthHeight {
  height: number;
  legal: string;
  share: number;
  /** the ratio so far; the first heights have none */
  perRow?: number;
  /** its relative distance from the limit */
  gap?: number;
}

/** LimitRequest asks for the growth of very wide disks, fitted to exact counts. */
export interface LimitRequest {
  /** of the widest disks to count: 3 or more, 9 by default */
  width?: number;
  memory?: Bytes;
  threads?: number;
}

/** LimitReply sets our extrapolation beside the published figures, which play no part in it. */
export interface LimitReply {
  /** the exact counts that were fitted */
  boards: CountReply[];
  extrapolated: WideLimit;
  published: WideLimit;
  difference: WideLimit;
  /** every digit */
  publishedLegal19: string;
  publishedBy: string;
}

/** WideLimit is L(m,n) ≈ A·B^(m+n)·λ^(mn), and what follows from it. */
export interface WideLimit {
  a: number;
  b: number;
  lambda: number;
  /** λ over 3 */
  shareFactor: number;
  /** legal positions on 19×19 */
  legal19: number;
  share19: number;
}

/** PaperRequest asks for the tables of Paper 945 to be computed afresh. */
export type PaperRequest = Record<string, never>;

/** PaperReply is those tables. */
export interface PaperReply {
  /** the author and title */
  source: string;
  /** whether every figure does */
  agrees: boolean;
  tables: PaperTable[];
}

/** PaperTable is one of "counts", "sideways", "states" and "growth". */
export interface PaperTable {
  name: string;
  title: string;
  /** over the rows' labels */
  heading: string;
  columns: string[];
  rows: PaperRow[];
}

/** PaperRow has a figure for each column. */
export interface PaperRow {
  label: string;
  figures: PaperFigure[];
}

/** PaperFigure is a figure computed now, to as many digits as were printed. */
export interface PaperFigure {
  computed: string;
  printed: string;
  agrees: boolean;
}

/** Color is the colour of a stone. */
export type Color = "black" | "white";

/** JudgeRequest asks whether an arrangement is legal. */
export interface JudgeRequest {
  surface: string;
  width: number;
  height: number;
  /** for each of the board's points: X black, O white or . empty */
  stones: string;
}

/** JudgedGroup is a group, with its points as indices in the board's points. */
export interface JudgedGroup {
  color: Color;
  stones: number[];
  liberties: number[];
}

/** JudgeReply is an arrangement with its verdict. */
export interface JudgeReply {
  stones: string;
  /** whether every group has a liberty */
  legal: boolean;
  groups: JudgedGroup[];
}

/** ShuffleRequest asks for random arrangements, all equally likely. */
export interface ShuffleRequest {
  surface: string;
  width: number;
  height: number;
  /** the same seed draws the same arrangements */
  seed: number;
  /** how many to draw; 1 by default */
  samples?: number;
  /** the percentage of points that hold a stone, to the nearest stone; left to chance by default */
  fill?: number | null;
}

/** ShuffleReply is a tally of random arrangements. */
export interface ShuffleReply {
  /** the last one drawn */
  last: JudgeReply;
  samples: number;
  legalSamples: number;
}

/** KnownRequest names one board, or with no keys asks for all that are known. */
export interface KnownRequest {
  surface?: string;
  width?: number;
  height?: number;
}

/** KnownReply lists counts that were made earlier. */
export interface KnownReply {
  /** empty for a board that is not known */
  boards: KnownBoard[];
}

/** KnownBoard is a count from the table of known values. */
export interface KnownBoard {
  surface: string;
  width: number;
  height: number;
  points: number;
  legal: string;
  /** 3 to the power of points */
  arrangements: string;
  /** legal over arrangements */
  share: number;
  /** "goatlas count", or whom to credit */
  source: string;
  /** someone else's count, which we have not repeated */
  published: boolean;
}

/** LatticeRequest names a patch of a lattice. */
export interface LatticeRequest {
  /** honeycomb, square, triangular or king */
  lattice: string;
  /** its columns of points */
  width: number;
  height: number;
  /** link opposite sides, so that there is no rim */
  torus?: boolean;
  /** points to leave out, each as [x, y] */
  without?: [number, number][];
}

/** LatticePoint is a point of a lattice. */
export interface LatticePoint {
  /** in the graph's text */
  name: string;
  /** its column */
  x: number;
  /** its row */
  y: number;
  at: Spot;
  neighbours: number[];
}

/** LatticeReply is a patch of a lattice, to count and to draw. */
export interface LatticeReply {
  lattice: string;
  width: number;
  height: number;
  /** of a point that is not on the rim */
  neighbours: number;
  /** its text, for any call that takes a graph */
  graph: string;
  /** those of the graph, row by row */
  points: LatticePoint[];
  /** those that were left out */
  removed: LatticePoint[];
}

/** ArrangementsReply is every arrangement of a tiny board. */
export interface ArrangementsReply {
  /** the last point changes fastest: empty, black, white */
  arrangements: JudgeReply[];
}

/** PilesRequest asks for the working of the rows method on a narrow disk. */
export interface PilesRequest {
  width: number;
  height: number;
}

/** PileState is what the unfinished boards of one pile share: their last row. */
export interface PileState {
  stones: string;
  /** for each column: its stone's group, from 1, or 0 */
  groups: number[];
  /** the columns whose stones have no liberty yet */
  waiting: number[];
}

/** PileLayer is the piles at one height. Its lists follow the states. */
export interface PileLayer {
  counts: string[];
  /** the stones of one board of each pile; empty if it has none */
  examples: string[];
  /** the sum of the piles in which every stone has a liberty */
  legal: string;
  arrangements: string;
}

/** PilesReply sorts unfinished boards into piles, one for each state of the rows method. */
export interface PilesReply {
  states: PileState[];
  /** one more row takes a board from the first pile to the second */
  moves: [number, number][];
  /** after each row */
  layers: PileLayer[];
}

/** LineRecurrenceReply is the working that leads to the recurrence of L(n), the count of the 1×n disk. Black and white are merged, which leaves three states: empty, safe and waiting, in that order. */
export interface LineRecurrenceReply {
  /** for each state that Piles gives at width 1: its merged state */
  merged: number[];
  /** [to][from]: the ways in which one more point leads from state to state */
  matrix: number[][];
  /** the unfinished boards of 1, 2, … points in each state */
  piles: number[][];
  /** L(1), L(2), … */
  legal: number[];
  /** L(n) to L(n+3), each as multiples of the piles at n */
  ahead: number[][];
  /** c1, c2, c3 with L(n) = c1·L(n-1) + c2·L(n-2) + c3·L(n-3) */
  recurrence: number[];
  /** the least n for which this working proves that */
  from: number;
  /** of x³ = c1·x² + c2·x + c3: the growth per point */
  root: number;
}

/** AnotherGroupRequest asks for a group that is as good as the last of those seen, but not one of them. */
export interface AnotherGroupRequest {
  surface: string;
  width: number;
  height: number;
  /** arrangements, each of one group of X that reaches every point; all with as many stones */
  seen: string[];
}

/** AnotherGroupReply is a different group, if one was found. Only a count can prove that there is none. */
export interface AnotherGroupReply {
  arrangement?: string;
}

/** LibertiesMethod says what produced an answer. */
export type LibertiesMethod = "formula" | "local" | "search";

/** Basis says how it is known that no group has more liberties. */
export type Basis = "search" | "bound" | "hospel" | "conjecture" | "found";

/** LibertiesRequest asks for the group with the most liberties on an empty board. A disk gets the formula, unless search or steps is given. Any other board gets the local search, and then the exact search if that is cheap and steps is not given. */
export interface LibertiesRequest {
  surface: string;
  width: number;
  height: number;
  /** prove the answer by exact search, without the formula */
  search?: boolean;
  /** of the local search: the same seed and steps give the same group; 0 by default */
  seed?: number;
  /** the moves that the local search tries; by default a second or two's worth */
  steps?: number | null;
  /** this job's budget, in place of the default */
  memory?: Bytes;
  /** every core by default */
  threads?: number;
  /** also count the best groups */
  count?: boolean;
  /** with count: take the points in a different order, as a check */
  secondOrder?: boolean;
}

/** LibertiesReply is a group, and what is known about the best possible. */
export interface LibertiesReply {
  surface: string;
  width: number;
  height: number;
  points: number;
  /** of this group */
  liberties: number;
  /** no group has more; equal to liberties when proven */
  upperBound: number;
  proven: boolean;
  method: LibertiesMethod;
  basis: Basis;
  /** each as [x, y] */
  stones: [number, number][];
  /** the same stones as judge reads them: X or . for each of the board's points */
  arrangement: string;
  /** if asked for: how many groups have the most liberties and reach every point */
  bestGroups?: string;
  /** the entries that these results belong to, unless they are only the best found */
  oeis?: Sequence[];
}

/** LibertiesBoundsRequest asks what is known at once about a run of sizes. */
export interface LibertiesBoundsRequest {
  surface: string;
  /** a fixed width, with every height; squares by default */
  width?: number;
  /** where to end the run; by default at the largest board */
  maxHeight?: number;
  /** also give each board the group that needs no search */
  groups?: boolean;
}

/** LibertiesBound is what is known about a board without any search. */
export interface LibertiesBound {
  width: number;
  height: number;
  points: number;
  /** from counting links, whatever else is proven */
  upperBound: number;
  /** on a disk: the formula's liberties */
  formula?: number | null;
  /** with formula: hospel or conjecture */
  basis?: Basis;
}

/** LibertiesBoundsReply has a board for each height, from the least to the greatest allowed. */
export interface LibertiesBoundsReply {
  boards: LibertiesBound[];
  /** if asked for, one for each board: the disk's formula, or where the local search starts */
  groups?: LibertiesReply[];
}

/** Bytes is an amount of memory. As text it reads "512MB", "8GiB" and the like. */
export type Bytes = number | string;

/** NeighboursRequest asks for boards of one area to be compared. */
export interface NeighboursRequest {
  /** columns times rows, over all of a surface's sheets */
  area: number;
}

/** NeighboursReply tests the claim that the fewer neighbours points have, the more of the share each one costs. */
export interface NeighboursReply {
  /** surface by surface, narrow ones first */
  boards: NeighboursBoard[];
  pairs: number;
  agreeing: number;
}

/** NeighboursBoard is an exact count beside the board's neighbours. */
export interface NeighboursBoard {
  count: CountReply;
  meanNeighbours: number;
  /** share = (1-lossPerPoint)^points */
  lossPerPoint: number;
}

/** NewGameRequest asks for the start of a game. */
export interface NewGameRequest {
  surface: string;
  width: number;
  height: number;
  /** black's stones: none, or from 2 to a PlayReply's mostHandicap */
  handicap?: number;
  /** the first capture wins */
  firstCapture?: boolean;
}

/** NewGameReply is a game for Play. */
export interface NewGameReply {
  game: string;
  komi: number;
}

/** GameRequest names a game. */
export interface GameRequest {
  surface: string;
  width: number;
  height: number;
  /** its steps, as a reply gave them; empty for a new game */
  game?: string;
  /** added to white's score */
  komi?: number;
}

/** Action is something that a player does. */
export type Action =
  "move" | "pass" | "black" | "white" | "erase" | "turn" | "dead" | "mark" | "resign" | "undo" | "redo";

/** PlayRequest asks for the state of a game, perhaps after one more action. */
export interface PlayRequest {
  surface: string;
  width: number;
  height: number;
  /** as a reply gave it; empty for a new game */
  game?: string;
  /** added to white's score */
  komi?: number;
  undone?: number;
  action?: Action;
  /** an index in the board's points */
  point?: number;
  /** for the action "mark" */
  dead?: number[] | null;
  /** who resigns, undoes or redoes; by default whoever is to play */
  player?: Color;
  /** forget the undone steps before the action */
  dropUndone?: boolean;
  /** the first capture ends the game, and wins it */
  firstCapture?: boolean;
}

/** PlayReply is the state of a game. Its first three keys are those of a JudgeReply. */
export interface PlayReply {
  stones: string;
  legal: boolean;
  groups: PlayGroup[];
  game: string;
  undone: number;
  /** moves and set-ups, the undone ones included */
  steps: number;
  /** Deprecated: refusal, as an English sentence. */
  refused?: string;
  toPlay: Color;
  /** so far, passes included */
  moves: number;
  /** in a row, up to now, by each colour in turn: two end the game */
  passes: number;
  /** the point just played */
  lastMove?: number | null;
  /** stones that each side has taken */
  captures: Tally;
  dead: number[];
  /** with the dead stones taken off */
  regions: PlayRegion[];
  /** by area, without komi */
  score: Tally;
  /** black's score less white's and the komi */
  lead: number;
  blackName?: string;
  whiteName?: string;
  /** on the last step taken */
  comment?: string;
  /** why the action changed nothing */
  refusal?: PlayRefusal;
  /** who made the latest move or pass */
  lastMover?: Color;
  /** present once the game is over, unless steps are undone */
  end?: GameEnd | null;
  /** what the game's file says about it */
  info?: GameInfo | null;
  /** the file's, at the step where its game ended; it overrules the count */
  result?: GameResult | null;
  /** the largest that NewGame allows on this board */
  mostHandicap?: number;
}

/** PlayRefusal says why the rules forbid an action. */
export type PlayRefusal = "occupied" | "suicide" | "ko" | "superko" | "no-stone" | "not-the-end" | "game-over";

/** GameEnd is the state of a game that two passes in a row have ended, or its first capture. */
export interface GameEnd {
  /** none in a draw */
  winner?: Color;
  /** to play on, undo this many steps: it takes back the passes */
  passSteps: number;
  /** what choosing a point now does, in place of a move */
  pointAction: Action;
  /** the first capture has won it */
  byCapture?: boolean;
}

/** Tally is a number for each colour. */
export interface Tally {
  black: number;
  white: number;
}

/** PlayGroup is a group, and how it lies on the surface. */
export interface PlayGroup {
  color: Color;
  stones: number[];
  liberties: number[];
  /** it holds a loop that cannot shrink to a point */
  wraps: boolean;
  /** the points outside it fall into several pieces */
  separates: boolean;
  /** a loop that shows either, if there is one */
  loop: Hop[];
  /** Deprecated: course, pieces and colorEncloses, in English. */
  words?: string;
  /** it covers a whole hard edge, and so encloses the other points */
  coversEdge?: boolean;
  /** where its loop goes, if it has one */
  course?: Course | null;
  /** into how many the points outside it fall */
  pieces?: number;
  /** with pieces: all the stones of its colour together enclose a region */
  colorEncloses?: boolean;
}

/** CourseKind is the way in which a loop lies on its surface. */
export type CourseKind = "shrinks" | "once" | "twice" | "mirrored" | "holes" | "neck";

/** Course says where a loop goes. */
export interface Course {
  kind: CourseKind;
  /** for the kind "holes": how many the surface has */
  holes?: number;
  /** how many of them the loop goes round */
  round?: number;
  /** how many it goes through */
  through?: number;
}

/** Via is a kind of link. */
export type Via = "line" | "seam" | "spoke" | "neck";

/** Hop is one link of a loop. */
export interface Hop {
  from: number;
  to: number;
  via: Via;
  /** the side of from that it leaves by; a pole has none */
  leaves?: Side;
  /** the side of to that it arrives by */
  arrives?: Side;
}

/** PlayRegion is a connected set of empty points. */
export interface PlayRegion {
  points: number[];
  /** the one colour that it touches, which scores it */
  owner?: Color;
  /** its owner's stones also cut the board apart, or cover a hard edge */
  enclosed: boolean;
  /** it is enclosed, and is not the outside */
  eye: boolean;
}

/** Example is a position that shows how loops and territory work on a surface. */
export interface Example {
  name: string;
  title: string;
  surface: string;
  width: number;
  height: number;
  game: string;
}

/** ExamplesReply lists the examples, surface by surface. */
export interface ExamplesReply {
  examples: Example[];
}

/** Progress tells how far a long job has come. */
export interface Progress {
  /** from 0 to 1 */
  fraction: number;
  /** spent so far */
  seconds: number;
  /** absent until there is enough to go on */
  secondsLeft?: number;
  /** from liberties only: the best group so far, whenever it has changed */
  best?: LibertiesReply | null;
}

/** RandomLegalRequest asks for one legal position. */
export interface RandomLegalRequest {
  surface: string;
  width: number;
  height: number;
  /** the same seed draws the same position */
  seed: number;
}

/** RandomLegalReply is a legal position. */
export interface RandomLegalReply {
  stones: string;
}

/** RangeRequest names several boards: a surface at a range of sizes, or the graphs of a text. */
export interface RangeRequest {
  surface?: string;
  /** such as "1..9" for squares, "2x1..1000" or "1..4x1..6"; the height runs fastest */
  range?: string;
  /** in place of both: graph6 or DOT may hold several graphs */
  graph?: string;
}

/** RangeReply says what boards a RangeRequest names. */
export interface RangeReply {
  /** how many */
  boards: number;
  /** of any one */
  mostPoints: number;
  /** what a b-file's index would be: width, height or graph; absent if no one side varies */
  index?: string;
  /** each graph's line, if the text is graph6 or one of its kin */
  graph6?: string[];
}

/** Quantity is what the terms of a sequence count. */
export type Quantity = "legal" | "fewestLegal" | "liberties" | "domination" | "bestGroups";

/** Sequence is an entry of the OEIS that a result belongs to. */
export interface Sequence {
  /** the A-number */
  id: string;
  url: string;
  title: string;
  quantity: Quantity;
  /** of the board's term: n, or m and n in an array. Empty for all the heights of a width */
  index: number[];
  /** whether the entry lists this term; with no index, whether it gives the recurrence */
  published: boolean;
}

/** SequencesRequest names a board. */
export interface SequencesRequest {
  surface: string;
  width: number;
  height: number;
}

/** SequencesReply lists entries for every quantity. Those that list the board's term come first, and among equals the more particular. */
export interface SequencesReply {
  oeis: Sequence[];
}

/** BoardRequest names a board. */
export interface BoardRequest {
  surface: string;
  width: number;
  height: number;
}

/** ParseBoardRequest is a board as a person typed it. */
export interface ParseBoardRequest {
  /** such as "Möbius" or "double_torus" */
  surface: string;
  /** such as "9", "9x13" or "9×13" */
  size: string;
}

/** SolidRequest asks for a board in three dimensions. */
export interface SolidRequest {
  surface: string;
  width: number;
  height: number;
  /** from 0, the flat sheet, to 1, the closed surface */
  bend: number;
  /** leave out the mesh, which is the same at every bend */
  placesOnly?: boolean;
  /** fewer triangles, for a small picture */
  coarse?: boolean;
}

/** SolidMesh covers the flat sheets with triangles. It is cut along the seams. */
export interface SolidMesh {
  charts: number[];
  /** three vertices each */
  triangles: number[];
  /** the vertex of each of the board's points */
  points: number[];
  arms: number[][];
}

/** SolidReply is a board at one bend, centred in a ball of radius 1 and turned to show its best side. x runs right, y up, and z towards the viewer. */
export interface SolidReply {
  /** divides charts, places and rooms */
  unit: number;
  /** x, y and z for each vertex */
  places: number[];
  /** for each point, the radius that a stone may have */
  rooms: number[];
  mesh?: SolidMesh | null;
}

/** Gluing says what becomes of a pair of opposite sides. */
export type Gluing = "edge" | "straight" | "flipped" | "pole";

/** SurfaceInfo describes a surface, whatever its size. */
export interface SurfaceInfo {
  /** as requests and links spell it */
  name: string;
  /** for people */
  title: string;
  leftRight: Gluing;
  topBottom: Gluing;
  /** 2 for two grids joined at their centres */
  sheets: number;
  minSide: number;
  /** the Euler characteristic */
  euler: number;
  /** whether exchanging the width and the height gives the same board */
  sameTurned: boolean;
  /** the last width whose recurrence is sought by default */
  widestRecurrence?: number;
}

/** Limits bounds the boards that can be drawn or counted. */
export interface Limits {
  maxSide: number;
  maxPoints: number;
  maxExhaustivePoints: number;
  /** samples times points, in one call */
  maxShufflePoints: number;
  /** of a board that is played on or shown in 3D */
  maxPlaySide: number;
  maxGraphBytes: number;
  /** of a board whose arrangements or classes are listed */
  maxListedPoints: number;
  /** the order is over this at the width after a surface's widestRecurrence */
  recurrenceOrder?: number;
}

/** SurfacesReply lists what the engine knows. */
export interface SurfacesReply {
  surfaces: SurfaceInfo[];
  limits: Limits;
}

/** TableFormat is a way to write several boards' results. */
export type TableFormat = "csv" | "bfile" | "grid";

/** TableRow is what a table has of one board. The reply of a count, an estimate or liberties is one, and so is a known board. */
export interface TableRow {
  surface?: string;
  width?: number;
  height?: number;
  points?: number;
  edges?: number | null;
  legal?: string;
  arrangements?: string;
  share?: number | null;
  method?: string;
  symmetries?: number;
  classes?: string;
  classesWithSwap?: string;
  byStones?: string[];
  liberties?: number | null;
  upperBound?: number | null;
  proven?: boolean | null;
  basis?: string;
  bestGroups?: string;
  low?: number | null;
  high?: number | null;
  hits?: number | null;
  samples?: number;
  seed?: number | null;
  /** where the values came from */
  source?: string;
}

/** TableRequest asks for results to be written as text. */
export interface TableRequest {
  boards: TableRow[];
  format: TableFormat;
  /** the key of the one value; by default the first of bestGroups, classes, legal and liberties that the boards have */
  column?: string;
}

/** TableReply is a file's contents. */
export interface TableReply {
  text: string;
}

/** TaskRequest names a task of a lesson. */
export interface TaskRequest {
  /** such as legal.pick */
  task: string;
}

/** TaskReply is what a pupil is given. An answer is one of ".XO" for each point of the board; or 1 or 0 for each of the choices; or, with no board, whole numbers with commas between. */
export interface TaskReply {
  board?: BoardRequest | null;
  /** the answer before any work */
  start: string;
  /** one right answer */
  example: string;
  /** of X and O, those that may be put on the start's empty points */
  colors: string;
  /** whether the start's stones may be taken off */
  removes: boolean;
  /** the arrangements to pick from */
  choices: string[];
}

/** CheckTaskRequest is a pupil's answer to a task. */
export interface CheckTaskRequest {
  task: string;
  answer: string;
}

/** CheckTaskReply is a verdict, with the facts that show it. Its points are on the task's board, or on the first choice at fault. */
export interface CheckTaskReply {
  right: boolean;
  /** right, blank, or the code of what is wrong */
  reason: string;
  /** how many there are of what the reason counts */
  found: number;
  /** and how many there should be */
  wanted: number;
  /** the points, choices or cells that the reason is about */
  faults: number[];
  smothered: number[];
  /** stones that a further row could still give a liberty */
  waiting: number[];
  liberties: number[];
  /** empty points that are parted from the rest */
  cutOff: number[];
  loop: Hop[];
}

/** ThinkRequest asks the computer for a move, and for its view of a game. */
export interface ThinkRequest {
  surface: string;
  width: number;
  height: number;
  /** as a reply gave it; empty for a new game */
  game?: string;
  /** added to white's score */
  komi?: number;
  /** how many of the last steps are taken back */
  undone?: number;
  /** the first capture wins */
  firstCapture?: boolean;
  /** from 1, which a beginner can beat, to 3, the default */
  level?: number;
  /** the most games to try out; by default the level's number */
  playouts?: number;
  /** think no longer than this; the move then depends on the machine */
  seconds?: number;
  seed?: number;
  /** every core by default; without seconds, it does not change the move */
  threads?: number;
}

/** Decision is what the computer would do. */
export type Decision = "move" | "pass" | "resign";

/** ThinkReply is the computer's move for whoever is to play, and its view of the game. */
export interface ThinkReply {
  decision: Decision;
  /** of a move */
  point?: number | null;
  /** the chance of the side to play, as the playouts have it */
  winRate: number;
  /** how many were made */
  playouts: number;
  /** by point: from 1 if it will surely be black's to -1 if white's */
  owners: number[];
  /** black's expected area, less white's and the komi */
  lead: number;
  /** the stones that will probably be taken */
  dead: number[];
}

/** ThinkPlan says how the thinking is split. */
export interface ThinkPlan {
  parts: number;
}

/** ThinkPartRequest names one part of the thinking. */
export interface ThinkPartRequest {
  think: ThinkRequest;
  /** from 0 */
  part: number;
}

/** ThinkTally is what one part has found. */
export interface ThinkTally {
  playouts: number;
  /** by point, and then for a pass */
  visits: number[];
  wins: number[];
  owners: number[];
}

/** FinishThinkRequest holds the tallies of all the parts, in order. */
export interface FinishThinkRequest {
  think: ThinkRequest;
  tallies: ThinkTally[];
}

/** UsablePartsRequest holds a count, and parts of it that were finished earlier, perhaps by another release. */
export interface UsablePartsRequest {
  count: CountRequest;
  parts: Part[];
}

/** UsablePartsReply holds parts that belong together. Their label has the plan and the number of parts for the rest. */
export interface UsablePartsReply {
  parts: Part[];
  /** the forecast memory of counting one more */
  bytes: number;
}

/** The request and reply of each call that the wasm answers. */
export interface Calls {
  surfaces: { request: undefined; reply: SurfacesReply };
  parseBoard: { request: ParseBoardRequest; reply: BoardRequest };
  board: { request: BoardRequest; reply: BoardReply };
  judge: { request: JudgeRequest; reply: JudgeReply };
  shuffle: { request: ShuffleRequest; reply: ShuffleReply };
  carry: { request: CarryRequest; reply: CarryReply };
  fold: { request: JudgeRequest; reply: FoldReply };
  savedByGluing: { request: SavedByGluingRequest; reply: SavedByGluingReply };
  arrangements: { request: BoardRequest; reply: ArrangementsReply };
  known: { request: KnownRequest; reply: KnownReply };
  sequences: { request: SequencesRequest; reply: SequencesReply };
  extrapolate: { request: BoardRequest; reply: ExtrapolateReply };
  piles: { request: PilesRequest; reply: PilesReply };
  solid: { request: SolidRequest; reply: SolidReply };
  play: { request: PlayRequest; reply: PlayReply };
  newGame: { request: NewGameRequest; reply: NewGameReply };
  examples: { request: undefined; reply: ExamplesReply };
  saveGame: { request: SaveGameRequest; reply: SaveGameReply };
  openGame: { request: OpenGameRequest; reply: OpenGameReply };
  inspect: { request: InspectRequest; reply: InspectReply };
  graphText: { request: GraphTextRequest; reply: GraphTextReply };
  task: { request: TaskRequest; reply: TaskReply };
  checkTask: { request: CheckTaskRequest; reply: CheckTaskReply };
  lattice: { request: LatticeRequest; reply: LatticeReply };
  judgeGraph: { request: JudgeGraphRequest; reply: JudgeReply };
  drawGraph: { request: DrawGraphRequest; reply: DrawGraphReply };
  count: { request: CountRequest; reply: CountReply };
  forecast: { request: CountRequest; reply: ForecastReply };
  countPart: { request: CountPartRequest; reply: Part };
  countTogether: { request: CountPartRequest; reply: Part };
  usableParts: { request: UsablePartsRequest; reply: UsablePartsReply };
  combine: { request: CombineRequest; reply: CountReply };
  neighbours: { request: NeighboursRequest; reply: NeighboursReply };
  classes: { request: ClassesRequest; reply: ClassesReply };
  classesForecast: { request: ClassesRequest; reply: ForecastReply };
  listClasses: { request: BoardRequest; reply: ListClassesReply };
  estimate: { request: EstimateRequest; reply: EstimateReply };
  estimateForecast: { request: EstimateRequest; reply: ForecastReply };
  planEstimate: { request: EstimateRequest; reply: EstimatePlan };
  estimatePart: { request: EstimatePartRequest; reply: EstimateTally };
  finishEstimate: { request: EstimateTally; reply: EstimateReply };
  heat: { request: EstimateRequest; reply: HeatReply };
  think: { request: ThinkRequest; reply: ThinkReply };
  planThink: { request: ThinkRequest; reply: ThinkPlan };
  thinkPart: { request: ThinkPartRequest; reply: ThinkTally };
  finishThink: { request: FinishThinkRequest; reply: ThinkReply };
  readRange: { request: RangeRequest; reply: RangeReply };
  countRange: { request: CountRequest; reply: undefined };
  countRangeForecast: { request: CountRequest; reply: ForecastReply };
  libertiesRange: { request: LibertiesRequest; reply: undefined };
  libertiesRangeForecast: { request: LibertiesRequest; reply: ForecastReply };
  estimateRange: { request: EstimateRequest; reply: undefined };
  estimateRangeForecast: { request: EstimateRequest; reply: ForecastReply };
  table: { request: TableRequest; reply: TableReply };
  histogram: { request: HistogramRequest; reply: HistogramReply };
  randomLegal: { request: RandomLegalRequest; reply: RandomLegalReply };
  randomLegalForecast: { request: RandomLegalRequest; reply: ForecastReply };
  growth: { request: GrowthRequest; reply: GrowthReply };
  growthForecast: { request: GrowthRequest; reply: ForecastReply };
  limit: { request: LimitRequest; reply: LimitReply };
  limitForecast: { request: LimitRequest; reply: ForecastReply };
  paper: { request: PaperRequest; reply: PaperReply };
  recurrence: { request: RecurrenceRequest; reply: RecurrenceReply };
  recurrenceForecast: { request: RecurrenceRequest; reply: ForecastReply };
  lineRecurrence: { request: undefined; reply: LineRecurrenceReply };
  liberties: { request: LibertiesRequest; reply: LibertiesReply };
  libertiesForecast: { request: LibertiesRequest; reply: ForecastReply };
  libertiesBounds: { request: LibertiesBoundsRequest; reply: LibertiesBoundsReply };
  anotherGroup: { request: AnotherGroupRequest; reply: AnotherGroupReply };
  /** The types of count, when it is given a graph. This is no call of its own. */
  countGraph: { request: GraphRequest; reply: GraphReply };
  /** The types of forecast, when it is given a graph. This is no call of its own. */
  forecastGraph: { request: GraphRequest; reply: ForecastReply };
}
