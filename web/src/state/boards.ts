import type { BoardRequest } from "../engine/index";
import type { QuickEngine } from "../engine/methods";
import { refusalCode } from "../jobs/job";
import { figures } from "./figures";
import { initialState, type State } from "./params";
import { chosenTiling } from "./tiling";

/** The change that opens another board. An arrangement set by hand belongs to the old one. */
export const openBoard = ({ surface, width, height }: BoardRequest): Partial<State> => ({
  surface,
  size: `${width}x${height}`,
  stones: "",
});

/** A game or a puzzle belongs to its board. A change that leaves that board, and brings none of its own, starts a new one. */
export function withNewGame(patch: Partial<State>, state: State, board: BoardRequest | undefined): Partial<State> {
  const spellings = [state, board && openBoard(board)];
  const stays = (name: "surface" | "size"): boolean =>
    patch[name] === undefined || spellings.some((spelling) => spelling?.[name] === patch[name]);
  if (stays("surface") && stays("size")) return patch;
  const camera = stays("surface") ? state.camera : "";
  const placed = stays("size") || chosenTiling(state) === "own" ? state.placed : "";
  return { game: "", undone: 0, mode: "play", shift: "", group: "", reveal: "off", camera, placed, ...patch };
}

/** What the engine needs to draw the state's random arrangement. */
export const shuffleOf = ({ seed, fill }: State): { seed: number; fill?: number } =>
  fill ? { seed, fill: Number(fill) } : { seed };

/** The change that opens another surface, with the Count view's stones left where they are. */
export async function changeSurface(
  engine: QuickEngine,
  state: State,
  from: BoardRequest,
  to: BoardRequest,
): Promise<Partial<State>> {
  if (state.view !== "count" && !state.stones) return openBoard(to);
  try {
    const { stones, seeded } = await engine.carry({ from, to, stones: state.stones, ...shuffleOf(state) });
    return { ...openBoard(to), stones: seeded ? "" : stones };
  } catch (error) {
    // Stones that did not fit the old board are left behind.
    if (refusalCode(error)) return openBoard(to);
    throw error;
  }
}

/** Whether a state asks for nothing in particular of the Count view, as the bare address does. */
export const isFrontPage = (state: State): boolean =>
  (["view", "surface", "size", "position", ...figures.count.params] as const).every(
    (name) => state[name] === initialState[name],
  );

/** New stones are to be seen, so they take the heat map's place. */
export const offHeat = ({ show }: State): Partial<State> => ({ show: show === "heat" ? "stones" : show });
