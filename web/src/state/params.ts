import { largestKomi } from "../engine/calls";

/** How one part of the state is written in a link or an attribute. */
interface Param<Value> {
  initial: Value;
  /** Returns undefined for text that it cannot read, which leaves the initial value. */
  read(text: string): Value | undefined;
  /** What it can read, for a message. */
  expects?: string;
  /** Written in every link, so that a later change of the initial value cannot alter what a link opens. */
  always?: boolean;
}

export const anyOf = (names: string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1)}` : names.join("");

/** The names in a parameter that lists them, with commas or spaces between. */
export const listed = (list: string): string[] => list.toLowerCase().match(/[^\s,]+/g) ?? [];

const text = (initial: string): Param<string> => ({ initial, read: (given) => given });

const oneOf = <const Value extends string>(initial: Value, ...others: Value[]): Param<Value> => ({
  initial,
  expects: anyOf([initial, ...others]),
  read: (given) => [initial, ...others].find((value) => value === given.toLowerCase()),
});

const whole = (initial: number, least: number, most: number): Param<number> => ({
  initial,
  expects: `a whole number from ${least} to ${most}`,
  read: (given) => (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most ? Number(given) : undefined),
});

const decimal = (initial: number, largest: number): Param<number> => ({
  initial,
  expects: `a number from -${largest} to ${largest}`,
  read: (given) => (/^-?\d*\.?\d+$/.test(given) && Math.abs(Number(given)) <= largest ? Number(given) : undefined),
});

export const widestChartStrip = 9;
export const mostLinesBeyond = 4;
export const fittedWidths: [least: number, most: number] = [3, 12];

/** Every link parameter. The names are public: add to them, but never rename one. */
const params = {
  /** A name in the registry of views. */
  view: { ...text("count"), read: (given: string): string => given.toLowerCase(), always: true },
  /** The surface and its size, in any spelling that the engine reads. */
  surface: { ...text("disk"), always: true },
  size: { ...text("9x9"), always: true },
  /** The seed of the random arrangement. */
  seed: whole(1, 0, 2 ** 32 - 1),
  /** The percentage of its points that hold a stone. Empty leaves that to chance. */
  fill: {
    initial: "",
    expects: "a whole number from 0 to 100",
    read: (given) => whole(0, 0, 100).read(given)?.toString(),
  } as Param<string>,
  /** An arrangement set by hand, one of `.XO` for each point. It overrides the seed. */
  stones: text(""),
  /** What the Count view's board shows: the arrangement, where stones lack liberties, or the arrangement in 3D. */
  show: oneOf("stones", "heat", "3d"),
  /** Which boards the chart of shares covers, and their width when that is fixed. */
  boards: oneOf("squares", "strips"),
  strip: whole(3, 1, widestChartStrip),
  /** The surfaces that have a line in a chart, besides the board's own: a list, `all` or `none`. Empty means a few. */
  surfaces: text(""),
  /** The chart's x axis, and the scale of its y axis. */
  axis: oneOf("side", "points"),
  scale: oneOf("linear", "log"),
  /** What the table by width and height holds, and its longest side. */
  table: oneOf("legal", "classes", "swap", "liberties", "groups"),
  upto: oneOf("9", "6", "13", "19"),
  /** In the Growth view: the width whose recurrence is shown, up to the widest on any surface. 0 follows the size. */
  recurrence: whole(0, 0, 7),
  /** Whose recurrence that is. Links that do not say have always meant the disk's, whatever their surface. */
  recurrences: oneOf("disk", "surface"),
  /** The width of the widest disks to which the wide-board limit is fitted. */
  fit: whole(9, ...fittedWidths),
  /** The first width on the chart of share factors. */
  narrowest: oneOf("2", "1", "3"),
  /** What that chart plots: the share factor, or its distance from the wide-board limit. */
  measure: oneOf("factor", "distance"),
  /** The area of the boards that are compared. */
  area: oneOf("24", "12", "16"),
  /** The reader's own lattice: an edge list, or the name of an example. */
  lattice: text("honeycomb"),
  /** In the Lattices view: which lattice shows. `own` is the one above, and so is `auto` if that has been set. */
  tiling: oneOf("auto", "honeycomb", "square", "triangular", "king", "own"),
  /** Its stones, if set by hand, as `stones` writes them. */
  placed: {
    initial: "",
    expects: "one of . X O for each point",
    read: (given) => (/^[.XO]+$/.test(given) ? given : undefined),
  } as Param<string>,
  /** Its points that are rubbed out, each a column and a row from 0. */
  rubbed: {
    initial: "",
    expects: "columns and rows such as 2.0_3.4",
    read: (given) => (given.split("_").every((point) => /^\d{1,3}\.\d{1,3}$/.test(point)) ? given : undefined),
  } as Param<string>,
  /** What a click on it does. */
  click: oneOf("stone", "rub"),
  /** Which graph shows, when the reader's text holds several. */
  nth: whole(1, 1, 2 ** 31 - 1),
  /** In the Play view: the game's steps as the engine writes them, and how many of the last are taken back. */
  game: text(""),
  undone: whole(0, 0, 2 ** 31 - 1),
  komi: decimal(0, largestKomi),
  /** The colour that the computer plays, and how well. */
  computer: oneOf("off", "white", "black"),
  level: whole(2, 1, 3),
  /** How many black stones an empty `game` starts with. */
  handicap: {
    initial: 0,
    expects: "0, or a whole number from 2 to 9",
    read: (given) => (given === "0" ? 0 : whole(0, 2, 9).read(given)),
  } as Param<number>,
  /** What wins: the larger area, or the first capture. */
  rules: oneOf("area", "capture"),
  /** Whether a finished game's dead stones are those given in it, or are still to be found by the computer. */
  dead: oneOf("given", "auto"),
  /** What a click on the board does. */
  mode: oneOf("play", "black", "white", "erase", "dead"),
  /** Whether loops, eyes and territory are drawn; in the Count view, whether stones without a liberty are marked. */
  marks: oneOf("on", "off"),
  /** How many cells the flat board is dragged to the right and down, such as `3_-2`. */
  shift: {
    initial: "",
    expects: "two whole numbers such as 3_-2",
    read: (given) => (/^-?\d{1,4}_-?\d{1,4}$/.test(given) ? given : undefined),
  } as Param<string>,
  /** How many lines the flat board shows beyond each seam. */
  beyond: whole(1, 0, mostLinesBeyond),
  /** Whether it has coordinates and star points. `auto` gives them to the site, and not to a figure. */
  coordinates: oneOf("auto", "on", "off"),
  /** How far the 3D board is bent from a flat sheet into the surface, in percent. */
  bend: whole(100, 0, 100),
  /** How the 3D board is turned, zoomed and moved, as `solid/pose.ts` writes it. */
  camera: {
    initial: "",
    expects: "three angles and a zoom such as 30_-45_0_130",
    read: (given) => (/^-?\d{1,3}(_-?\d{1,3}){2,5}$/.test(given) ? given : undefined),
  } as Param<string>,
  /** In the Liberties view: the player's stones, `X` or `.` for each point up to the last stone. Empty means a starter. */
  group: text(""),
  /** Whether a best group is shown in its place. */
  reveal: oneOf("off", "on"),
  picture: oneOf("stones", "cars", "3d"),
  /** What the chart of most liberties plots: liberties per point, the gap to the bound, or liberties. */
  plot: oneOf("share", "gap", "liberties"),
  /** In the Lessons view: a lesson's name, or none for the list; its step; and whether that step's answer shows. */
  lesson: text(""),
  step: whole(1, 1, 99),
  answer: oneOf("off", "on"),
  /** One of the lesson's tasks, in place of the step: its name after the dot. */
  task: text(""),
  /** The lesson on paper, the pupil's summary or the teacher's page, in place of its steps. */
  sheet: oneOf("none", "worksheet", "key", "summary", "teacher"),
  /** A pupil's code, whose work the summary shows in place of the reader's own. */
  handin: text(""),
  /** What shows of the teacher's page. */
  section: oneOf("school", "course", "room", "keys", "table"),
  /** Whether the view fills the screen, in large type. */
  present: oneOf("off", "on"),
  /** A text diagram or SGF. The app reads it, and puts the board and its stones in their own parameters. */
  position: text(""),
  /** The view's panels to show, separated by commas. Empty means all, or in a figure the leading ones. */
  panels: text(""),
  /** The panel that the site scrolls to and unfolds as it opens. The reader's first change clears it. */
  at: text(""),
  /** The controls to show, likewise. */
  controls: text(""),
  /** Whether headings, explanations and captions show. */
  text: oneOf("on", "off"),
  /** Whether this is a figure in another page, without the site's frame. */
  embed: oneOf("0", "1"),
  theme: oneOf("auto", "light", "dark"),
} satisfies Record<string, Param<string | number>>;

/** Marks a state that was read with a komi beside its position. Even a komi of 0 then overrules the position's own. */
const komiGiven = Symbol("komi given");

export type State = { readonly [Name in keyof typeof params]: (typeof params)[Name]["initial"] };

export const hasOwnKomi = (state: State): boolean => state.komi !== 0 || (state.position !== "" && komiGiven in state);

export const paramNames = Object.keys(params) as (keyof State)[];

/** Builds the state from named strings, such as a link's parameters or an element's attributes. */
export function readState(lookUp: (name: string) => string | null): State {
  const entries = paramNames.map((name) => {
    const given = lookUp(name);
    return [name, (given ? params[name].read(given) : undefined) ?? params[name].initial];
  });
  const overrules = lookUp("position") && params.komi.read(lookUp("komi") ?? "") !== undefined;
  return Object.fromEntries(overrules ? [...entries, [komiGiven, true]] : entries) as State;
}

/** The named strings that `readState` would pass over. */
export function unreadable(lookUp: (name: string) => string | null): { name: string; text: string; expects: string }[] {
  return paramNames.flatMap((name) => {
    const { read, expects = "something else" }: Param<string | number> = params[name];
    const text = lookUp(name);
    return text && read(text) === undefined ? [{ name, text, expects }] : [];
  });
}

export const initialState: State = readState(() => null);

export function fromFragment(fragment: string): State {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  return readState((name) => given.get(name));
}

/** The parameters that a link or an element needs to give this state. */
export function written(state: State): Record<string, string> {
  const needed = paramNames.filter((name) =>
    name === "komi" ? hasOwnKomi(state) : "always" in params[name] || state[name] !== params[name].initial,
  );
  return Object.fromEntries(needed.map((name) => [name, String(state[name])]));
}

export const toFragment = (state: State): string => `#${new URLSearchParams(written(state))}`;

/** What a control or view asks of the app. */
export interface Change {
  patch: Partial<State>;
  /** Too small a step for Back to retrace, such as one stone or one shuffle. */
  minor?: boolean;
  /** The app's own doing, and not the reader's. */
  unasked?: boolean;
}
