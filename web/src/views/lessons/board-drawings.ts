// The still figures that are made of small boards.
import { svg } from "lit";
import type { StoreEngine } from "../../jobs/jobs";
import { formatSize } from "../../ui/format";
import { endings, grouped, stripWidth } from "./course/facts";
import { type Drawn, disk } from "./course/lesson";
import { type Drawing, label, usualWidth } from "./drawing";
import { libertyPoints, type Sketch, sketch, spanOf, spoken, stonesWithoutLiberty } from "./sketch";

type Of<Kind> = Extract<Drawn, { kind: Kind }>;

export async function drawBoards(
  engine: StoreEngine,
  { boards, show, unasked = boards.length }: Of<"boards">,
): Promise<Drawing> {
  const drawn = await Promise.all(
    boards.map(async ({ stones, label: name = "", ...board }, index) => {
      const layout = await engine.board(board);
      const dotted = show === "liberties" && stones ? libertyPoints(await engine.judge({ ...board, stones })) : [];
      const counted =
        show === "arrangements" && index < unasked ? grouped((await engine.count(board)).arrangements) : "?";
      return { layout, stones, dotted, name: show === "arrangements" ? counted : name, span: spanOf(layout) };
    }),
  );
  const gap = show === "arrangements" ? 1.5 : 0.6;
  const cells = drawn.reduce((sum, { span }) => sum + span.width + gap, -gap);
  // A long number needs more room than its board.
  const side = show === "arrangements" ? 56 : 0;
  const cell = (usualWidth - side) / cells;
  const floor = cell * Math.max(...drawn.map(({ span }) => span.height));
  let left = 0;
  const art = drawn.map((board) => {
    const [x, width] = [left, cell * board.span.width];
    left += width + gap * cell;
    return [
      sketch(board, x, floor - cell * board.span.height, cell),
      label(x + width / 2, floor + 32, board.name, "strong", "middle", 22),
    ];
  });
  const words = drawn.map(
    (board) => `${formatSize(board.layout)} board, ${spoken(board)}${board.name && `: ${board.name}`}.`,
  );
  return {
    width: usualWidth,
    height: floor + (side ? 72 : drawn.some(({ name }) => name) ? 42 : 0),
    art: [art, side ? label(usualWidth / 2, floor + 66, "arrangements to check", "soft", "middle", 22) : ""],
    description: `${words.join(" ")}${show === "liberties" ? " Each liberty has a dot." : side ? " The numbers are arrangements." : ""}`,
  };
}

/** Boards of one size, in rows. */
export function gallery(boards: Sketch[], columns: number, gap: number): Omit<Drawing, "description"> {
  const span = boards[0] ? spanOf(boards[0].layout) : { width: 1, height: 1 };
  const cell = usualWidth / (columns * (span.width + gap) - gap);
  const [across, down] = [cell * (span.width + gap), cell * (span.height + gap)];
  return {
    width: usualWidth,
    height: Math.ceil(boards.length / columns) * down - cell * gap,
    art: boards.map((board, i) => sketch(board, across * (i % columns), down * Math.floor(i / columns), cell)),
  };
}

export async function drawCensus(engine: StoreEngine, { board, judged, empty }: Of<"census">): Promise<Drawing> {
  const [layout, { arrangements }] = await Promise.all([engine.board(board), engine.arrangements(board)]);
  const boards = arrangements
    .filter(({ stones }) => empty === undefined || stones.replace(/[XO]/g, "").length === empty)
    .map((position) => ({
      layout,
      stones: position.stones,
      crossed: judged ? stonesWithoutLiberty(position) : [],
      unlit: judged && !position.legal,
    }));
  const unlit = boards.filter(({ unlit }) => unlit);
  const told = judged
    ? `${boards.length - unlit.length} are legal, and lit. These are not: ${unlit.map(spoken).join(". ")}`
    : `Row by row, they are: ${boards.map(spoken).join(". ")}`;
  return {
    ...gallery(boards, empty === undefined ? Math.round(Math.sqrt(boards.length)) : 8, 0.32),
    description: `${boards.length} arrangements of a ${formatSize(board)} board. ${told}.`,
  };
}

export async function drawStates(engine: StoreEngine): Promise<Drawing> {
  const [layout, { states }] = await Promise.all([
    engine.board(disk(stripWidth, 1)),
    engine.piles({ width: stripWidth, height: 1 }),
  ]);
  const boards = states.map(({ stones, waiting }) => ({ layout, stones, waiting }));
  const bands = [
    { title: "With an empty point", boards: boards.filter(({ stones }) => stones.includes(".")) },
    { title: "All one colour", boards: boards.filter(({ stones }) => /^(X+|O+)$/.test(stones)) },
    { title: "Black, then white", boards: boards.filter(({ stones }) => /^X+O+$/.test(stones)) },
    { title: "White, then black", boards: boards.filter(({ stones }) => /^O+X+$/.test(stones)) },
  ];
  const band = 118;
  const art = bands.map(({ title, boards }, i) => {
    boards.sort((a, b) => a.waiting.length - b.waiting.length);
    return svg`<g transform="translate(0 ${i * band})">${label(0, 22, `${title}: ${boards.length}`, "soft", "start")}
      <g transform="translate(0 34)">${gallery(boards, 5, 0.3).art}</g></g>`;
  });
  return {
    width: usualWidth,
    height: bands.length * band - 22,
    art,
    description: `${boards.length} labels: ${boards.map(spoken).join(". ")}.`,
  };
}

async function unfinished(engine: StoreEngine, stones: string): Promise<Sketch> {
  const board = disk(stripWidth, stones.length / stripWidth);
  const [layout, position] = await Promise.all([engine.board(board), engine.judge({ ...board, stones })]);
  return { layout, stones, waiting: stonesWithoutLiberty(position), framed: true };
}

async function drawUnfinished(engine: StoreEngine, boards: [name: string, stones: string][]): Promise<Drawing> {
  const cell = 88;
  const drawn = await Promise.all(
    boards.map(async ([name, stones]) => ({ name, ...(await unfinished(engine, stones)) })),
  );
  const floor = 46 + cell * Math.max(...drawn.map(({ layout }) => spanOf(layout).height));
  const art = drawn.map((board, i) => {
    const [middle, width] = [(usualWidth * (i + 0.5)) / drawn.length, cell * spanOf(board.layout).width];
    return svg`${label(middle, 32, board.name, "strong", "middle", 36)}${sketch(board, middle - width / 2, 46, cell)}
      <rect x=${middle - width / 2} y=${floor + 10} width=${width} height=${cell} rx="18" fill="none" stroke="var(--muted)" stroke-width="2" stroke-dasharray="7 7" />
      ${label(middle, floor + 62, "one more row", "soft")}`;
  });
  return {
    width: usualWidth,
    height: floor + cell + 12,
    art,
    description: drawn.map((board) => `Board ${board.name}, row by row: ${spoken(board)}.`).join(" "),
  };
}

export async function drawEndings(engine: StoreEngine, { boards, finished }: Of<"endings">): Promise<Drawing> {
  if (!finished) return drawUnfinished(engine, Object.entries(boards));
  const band = 215;
  const bands = await Promise.all(
    Object.entries(boards).map(async ([name, stones], i) => {
      const all = await endings(engine, stones);
      const layout = await engine.board(disk(stripWidth, stones.length / stripWidth + 1));
      const drawn = all.map((end) => ({
        layout,
        stones: end.stones,
        crossed: stonesWithoutLiberty(end),
        unlit: !end.legal,
        framed: true,
      }));
      const { art, height } = gallery(drawn, all.length, 0.25);
      const tick = (legal: boolean, x: number): unknown =>
        legal
          ? svg`<path d="M${(usualWidth * (x + 0.5)) / all.length - 12} ${height + 54}l8 9l16 -19" fill="none" stroke="var(--accent)" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round" />`
          : "";
      const good = all.filter(({ legal }) => legal).map((end) => [...end.stones.slice(-stripWidth)]);
      const rows = good.map((row) => row.map((stone) => ({ X: "black", O: "white" })[stone] ?? "empty").join(", "));
      return {
        art: svg`<g transform="translate(0 ${i * band})">${label(0, 24, `${name}, with each last row`, "strong", "start")}
          <g transform="translate(0 36)">${art}</g>${all.map(({ legal }, x) => tick(legal, x))}</g>`,
        words: `The last rows that make ${name} legal: ${rows.join("; ")}.`,
      };
    }),
  );
  return {
    width: usualWidth,
    height: bands.length * band - 30,
    art: bands.map(({ art }) => art),
    description: bands.map(({ words }) => words).join(" "),
  };
}
