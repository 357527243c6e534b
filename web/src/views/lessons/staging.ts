// What a scene holds: the state for its view, and the same position as a still figure.

import type { BoardReply, BoardRequest, JudgeReply } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import type { StoreEngine } from "../../jobs/jobs";
import { openBoard } from "../../state/boards";
import { initialState, type State } from "../../state/params";
import { formatSize } from "../../ui/format";
import { surfaceLook } from "../../ui/surface-look";
import { heatFigure } from "../count/heat-layer";
import { readGroup } from "../liberties/standing";
import { sketchCarPark } from "./car-park-drawing";
import type { Scene } from "./course/lesson";
import { exampleNamed } from "./course/loops";
import { type Drawing, usualWidth } from "./drawing";
import { libertyPoints, type Sketch, sketch, spanOf, stonesWithoutLiberty } from "./sketch";

export interface Staged {
  state: State;
  board: BoardRequest;
  layout: BoardReply;
}

export async function stage(engine: QuickEngine, scene: Scene): Promise<Staged> {
  const example = scene.example ? await exampleNamed(engine, scene.example) : undefined;
  const state: State = {
    ...initialState,
    text: "off",
    controls: "bend",
    ...(example && { ...openBoard(example), game: example.game }),
    ...scene.state,
  };
  const board = await engine.parseBoard({ surface: state.surface, size: state.size });
  return { state, board, layout: await engine.board(board) };
}

/** The stones that the Count or Liberties view shows in a state. */
export async function positionOf(engine: StoreEngine, { state, board, layout }: Staged): Promise<JudgeReply> {
  if (state.view === "liberties") {
    const stones = state.reveal === "on" ? (await engine.liberties(board)).arrangement : readGroup(layout, state.group);
    return engine.judge({ ...board, stones });
  }
  if (state.stones) return engine.judge({ ...board, stones: state.stones });
  return (await engine.shuffle({ ...board, seed: state.seed })).last;
}

const numbering = (sets: number[][]): Map<number, string> =>
  new Map(sets.flatMap((points, i) => points.map((point) => [point, String(i + 1)] as const)));

async function marksOf(
  engine: StoreEngine,
  staged: Staged,
  scene: Scene,
): Promise<Omit<Sketch, "layout"> & Pick<Drawing, "key">> {
  const { state, board } = staged;
  if (state.view === "play") {
    const { stones, groups, regions } = await engine.play({ ...board, game: state.game });
    if (scene.numbered === "groups")
      return {
        stones,
        written: numbering(groups.map(({ stones }) => stones)),
        key: "Each stone has its loop’s number.",
      };
    if (state.marks === "on" && regions.length > 1)
      return {
        stones,
        written: numbering(regions.map(({ points }) => points)),
        shaded: regions.flatMap(({ eye, points }) => (eye ? points : [])),
        key: "Each empty point has its piece’s number.",
      };
    return { stones, key: staged.layout.ghosts.length > 0 ? "Sides with matching arrows are glued." : undefined };
  }
  if (state.show === "heat") {
    const { rates } = await engine.heat({ ...board, samples: 2e6 });
    return {
      written: new Map(rates.map((rate, point) => [point, heatFigure(rate)])),
      key: "Smothered stones, in per cent.",
    };
  }
  // On paper a puzzle starts empty, since a pencil cannot take stones away.
  if (state.view === "liberties" && state.group === "" && state.reveal === "off")
    return { key: state.picture === "cars" ? "Shade the squares of your lane." : "Draw your best group." };
  const position = await positionOf(engine, staged);
  if (state.view === "liberties")
    return {
      stones: position.stones,
      dotted: libertyPoints(position),
      key: state.picture === "cars" ? "The lane is shaded, and dots are cars." : "Dots are liberties.",
    };
  return { stones: position.stones, crossed: state.marks === "on" ? stonesWithoutLiberty(position) : [] };
}

export async function drawScene(engine: StoreEngine, scene: Scene): Promise<Drawing> {
  const staged = await stage(engine, scene);
  const { layout, board } = staged;
  const { width, height } = spanOf(layout);
  const cell = usualWidth / width;
  const marks = await marksOf(engine, staged, scene);
  const marked = { layout, ...marks };
  return {
    key: marks.key,
    width: usualWidth,
    height: cell * height,
    art: staged.state.picture === "cars" ? sketchCarPark(marked, cell) : sketch(marked, 0, 0, cell),
    description: `The ${formatSize(board)} ${surfaceLook(board.surface).noun}. The lesson itself has this board as a grid to explore.`,
  };
}
