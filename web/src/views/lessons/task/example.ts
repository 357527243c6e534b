// One right answer to a task, as the engine gives it, for the answer key.
import type { BoardReply, TaskReply } from "../../../engine/index";
import type { QuickEngine } from "../../../engine/methods";
import { nameOf } from "../../../ui/surface-look";
import { gallery } from "../board-drawings";
import { signed } from "../course/line";
import { type NumbersInput, type Task, type Verdict, verdictWords } from "../course/task";
import { type Drawing, label, usualWidth } from "../drawing";
import { spoken, stonesWithoutLiberty } from "../sketch";

export interface Example {
  task: Task;
  drawing: Drawing;
  /** What a pupil who gives it is told. */
  why: string;
}

function drawCells({ columns, rows }: NumbersInput, answer: string): Drawing {
  const cells = answer.split(",").map((cell) => signed(Number(cell)));
  const [left, pitch] = [rows ? 160 : 0, 50];
  const x = (column: number): number => left + ((usualWidth - left) * (column + 0.5)) / columns.length;
  // A heading's last word goes on a line of its own, so that five fit across.
  const heading = (name: string, column: number): unknown => {
    const words = name.split(" ");
    return [words.pop(), words.join(" ")].map((line, i) =>
      label(x(column), 54 - 30 * i, line ?? "", "soft", "middle", 26),
    );
  };
  const placed = cells.map((cell, i) => ({ cell, column: i % columns.length, row: Math.floor(i / columns.length) }));
  return {
    width: usualWidth,
    height: 70 + pitch * (rows?.length ?? 1),
    art: [
      columns.map(heading),
      rows?.map((name, row) => label(0, 106 + pitch * row, name, "soft", "start", 26)),
      placed.map(({ cell, column, row }) => label(x(column), 106 + pitch * row, cell, "strong", "middle", 34)),
    ],
    description: placed
      .map(({ cell, column, row }) => `${rows ? `${rows[row]}, ` : ""}${columns[column]}: ${cell}.`)
      .join(" "),
  };
}

async function drawPicks(engine: QuickEngine, layout: BoardReply, { choices, example }: TaskReply): Promise<Drawing> {
  const { surface, width, height } = layout;
  const boards = await Promise.all(
    choices.map(async (stones, i) => {
      const crossed = stonesWithoutLiberty(await engine.judge({ surface, width, height, stones }));
      return { layout, stones, crossed, unlit: example[i] === "1" };
    }),
  );
  const picked = boards.flatMap(({ unlit }, i) => (unlit ? [i + 1] : []));
  const key = `Pick the grey boards: ${picked.join(", ")}.`;
  return { ...gallery(boards, 4, 0.32), description: key, key };
}

function drawStones(layout: BoardReply, { start, example }: TaskReply, verdict: Verdict): Drawing {
  const changed = /[XO]/.test(start)
    ? [...example].flatMap((stone, point) => (stone === start[point] ? [] : [point]))
    : [];
  const { smothered: crossed, waiting, liberties, faults: ringed } = verdict;
  const dotted = liberties.filter((point) => !changed.includes(point));
  const written = new Map(changed.map((point) => [point, example[point] === "." ? "off" : "+"]));
  const board = { layout, stones: example, crossed, waiting, dotted, ringed, written };
  const meanings: [string, boolean][] = [
    ["+ is an added stone.", [...written.values()].includes("+")],
    ["× has no liberty.", crossed.length > 0],
    ["Dots are liberties.", dotted.length > 0],
  ];
  return {
    ...gallery([board], 1, 0),
    description: `The ${nameOf(layout)}, row by row: ${spoken(board)}.`,
    key: meanings.flatMap(([words, used]) => (used ? [words] : [])).join(" "),
  };
}

export async function exampleOf(engine: QuickEngine, task: Task): Promise<Example> {
  const given = await engine.task({ task: task.name });
  const verdict = await engine.checkTask({ task: task.name, answer: given.example });
  const draw = async (): Promise<Drawing> => {
    if (task.input.kind === "numbers") return drawCells(task.input, given.example);
    if (!given.board) throw new Error(`the task ${task.name} has no board`);
    const layout = await engine.board(given.board);
    return task.input.kind === "pick" ? drawPicks(engine, layout, given) : drawStones(layout, given, verdict);
  };
  return { task, drawing: await draw(), why: verdictWords(task, verdict) };
}
