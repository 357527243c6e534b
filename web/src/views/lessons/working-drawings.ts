// The algebra of the 1×n board, set out as on a blackboard.
import { svg } from "lit";
import type { LineRecurrenceReply } from "../../engine/index";
import type { QuickEngine } from "../../engine/methods";
import { range } from "../../jobs/want";
import { disk, type Working } from "./course/lesson";
import {
  columnOf,
  countAt,
  countsShown,
  cubicText,
  equation,
  letters,
  recurrenceText,
  stateNames,
  sum,
  term,
} from "./course/line";
import type { Verdict } from "./course/task";
import { type Drawing, label, usualWidth } from "./drawing";
import { sketch, spanOf } from "./sketch";
import { drawEnds, drawFiveStates, drawGrowing, drawMergedStates, mergedEnds } from "./state-diagrams";

type Draw = (engine: QuickEngine, figure: Working, working: LineRecurrenceReply) => Drawing | Promise<Drawing>;

const [size, leading] = [30, 44];

const write = (x: number, y: number, words: string | number, look = "", anchor = "middle"): unknown =>
  label(x, y, String(words), look, anchor, size);

const aside = (x: number, y: number, words: string, anchor = "middle"): unknown =>
  label(x, y, words, "soft", anchor, 26);

const rule = (y: number): unknown => svg`<path d="M0 ${y}H${usualWidth}" stroke="var(--outline)" stroke-width="1.5" />`;

/** Equations under one another, with their equals signs in line. */
const aligned = (equations: string[], x: number, top: number): unknown =>
  equations.map((equation, i) => {
    const [left = "", ...right] = equation.split(" = ");
    const y = top + leading * i;
    return [write(x - 10, y, left, "", "end"), write(x, y, `= ${right.join(" = ")}`, "", "start")];
  });

const newPiles = ({ matrix }: LineRecurrenceReply): string[] =>
  matrix.map((row, state) => `new ${letters[state]} = ${sum(row)}`);

const drawCounts: Draw = async (engine, { length = 1, asked }, { legal }) => {
  const [cell, pitch] = [52, 78];
  const layouts = await Promise.all(range(1, length).map((points) => engine.board(disk(points, 1))));
  const counts = layouts.map((_, i) => `L(${i + 1}) = ${asked && i + 1 === length ? "?" : legal[i]}`);
  return {
    width: 500,
    height: pitch * length - 12,
    art: layouts.map((layout, i) => [
      sketch({ layout }, 290 - cell * spanOf(layout).width, pitch * i, cell),
      write(320, pitch * i + 43, counts[i] ?? "", i + 1 === length ? "chosen" : "", "start"),
    ]),
    description: `Lines of 1 to ${length} points. ${counts.join(". ")}.`,
  };
};

const drawMatrix: Draw = async (engine, { length = 1 }, working) => {
  const { matrix, piles } = working;
  const ends = await mergedEnds(engine, working);
  const [before = [], after = []] = piles.slice(length - 1);
  const [column, row] = [(i: number): number => 160 + 78 * i, (i: number): number => 128 + 56 * i];
  const brackets = (left: number, right: number): unknown =>
    svg`<path d="M${left + 10} 88h-10v172h10M${right - 10} 88h10v172h-10" fill="none" stroke="var(--ink)" stroke-width="2.5" />`;
  const vector = (x: number, values: number[], points: number): unknown => [
    aside(x, 70, `n = ${points}`),
    brackets(x - 34, x + 34),
    values.map((value, i) => write(x, row(i), value)),
  ];
  const rules = newPiles(working);
  const rows = matrix.map((ways, to) => `To ${stateNames[to]}: ${ways.join(", ")}.`);
  return {
    width: usualWidth,
    height: 420,
    art: [
      [aside(column(1), 20, "from"), aside(0, row(1), "to", "start"), brackets(column(0) - 36, column(2) + 36)],
      ends.map((end, i) => [drawEnds(end, { x: column(i), y: 56 }, 28), drawEnds(end, { x: 76, y: row(i) - 10 }, 28)]),
      matrix.map((ways, to) => ways.map((value, from) => write(column(from), row(to), value, "chosen"))),
      [write(378, row(1), "×"), vector(438, before, length), write(500, row(1), "="), vector(562, after, length + 1)],
      aligned(rules, 260, 322),
    ],
    description: `The matrix, with columns from ${stateNames.join(", ")}. ${rows.join(" ")} It turns the piles ${before.join(", ")} into ${after.join(", ")}. ${rules.join("; ")}.`,
  };
};

/** The counts ahead, with a column for each letter. Those past the first `known` are left to find. */
function aheadTable(ahead: number[][], top: number, known = ahead.length): { art: unknown; words: string } {
  const rows = ahead.slice(0, known + 1);
  const art = rows.map((multiples, k) => {
    const y = top + leading * k;
    const terms = letters.map((letter, i) =>
      k < known ? term(multiples[i] ?? 0, letter, i === 0) : `${i > 0 ? "+ " : ""}?${letter}`,
    );
    const look = k === rows.length - 1 ? "chosen" : "";
    return [
      write(190, y, `${countAt(k)} =`, look, "end"),
      terms.map((words, i) => write(274 + 124 * i, y, words, look, "end")),
    ];
  });
  return { art, words: rows.map((row, k) => `${countAt(k)} = ${k < known ? sum(row) : "?"}.`).join(" ") };
}

const drawAhead: Draw = (_, { asked }, working) => {
  const rules = newPiles(working);
  const table = aheadTable(working.ahead, 190, asked ? 2 : undefined);
  return {
    width: usualWidth,
    height: 332,
    art: [aligned(rules, 260, 26), rule(142), table.art],
    description: `${rules.join("; ")}. ${table.words}`,
  };
};

const equationsOf = (ahead: number[][]): string[] => letters.map((_, state) => equation(columnOf(ahead, state)));

const drawEquations: Draw = (_, __, { ahead }) => {
  const table = aheadTable(ahead, 26);
  const equations = equationsOf(ahead);
  return {
    width: usualWidth,
    height: 332,
    art: [
      [table.art, rule(186), aligned(equations, 430, 234)],
      letters.map((letter, i) => aside(90, 234 + leading * i, `the ${letter}’s:`, "start")),
    ],
    description: `${table.words} The equations: ${equations.join("; ")}.`,
  };
};

/** The four formulas, and under them the equation that a pupil's mix breaks. */
export async function drawMix(engine: QuickEngine, verdict: Verdict | undefined): Promise<Drawing> {
  const { ahead } = await engine.lineRecurrence();
  const table = aheadTable(ahead, 26);
  const state = stateNames.findIndex((name) => verdict?.reason === `other-${name}`);
  const broken = state < 0 ? "" : `the ${letters[state]}’s: ${equationsOf(ahead)[state]}`;
  return {
    width: usualWidth,
    height: 250,
    art: [table.art, rule(186), write(300, 232, broken, "strong")],
    description: `${table.words} ${broken}`,
  };
}

/** The recurrence at one n, with the earlier counts put in. */
function sumFor({ recurrence, legal }: LineRecurrenceReply, n: number): string {
  const earlier = recurrence.map((_, i) => String(legal[n - 2 - i]));
  return `L(${n}) = ${sum(recurrence, earlier)}`;
}

const countsFrom = (legal: number[], first: number, last: number): string[] =>
  range(first, last).map((n) => `L(${n}) = ${legal[n - 1]}`);

/** What the next counts start from, and the sum for the first that a pupil has wrong. */
export async function drawNextTerms(engine: QuickEngine, verdict: Verdict | undefined): Promise<Drawing> {
  const working = await engine.lineRecurrence();
  const [formula, start] = [
    recurrenceText(working.recurrence),
    countsFrom(working.legal, countsShown - 2, countsShown),
  ];
  const cell = verdict?.reason === "wrong-number" ? verdict.faults[0] : undefined;
  const worked = cell === undefined ? "" : sumFor(working, countsShown + 1 + cell);
  return {
    width: usualWidth,
    height: 266,
    art: [write(300, 26, formula), rule(56), aligned(start, 290, 104), write(300, 250, worked, "chosen")],
    description: `${[formula, ...start].join(". ")}. ${worked}`,
  };
}

const drawRecurrence: Draw = (_, __, working) => {
  const { ahead, recurrence, legal, from } = working;
  const equations = equationsOf(ahead);
  const checks = range(from, from + 1).map((n) => `${sumFor(working, n)} = ${legal[n - 1]}`);
  const start = countsFrom(legal, 1, from - 1);
  const [formula, when] = [recurrenceText(recurrence), `for every n ≥ ${from}`];
  return {
    width: usualWidth,
    height: 406,
    art: [
      aligned(equations, 380, 26),
      svg`<rect y="142" width=${usualWidth} height="112" rx="14" fill="var(--sunken)" stroke="var(--accent)" stroke-width="2.5" />`,
      [label(300, 192, formula, "chosen", "middle", 28), aside(300, 232, when)],
      [aside(300, 304, `Start with ${start.join(", ")}.`), aligned(checks, 160, 354)],
    ],
    description: `${equations.join("; ")}. So ${formula}, ${when}. ${[...start, ...checks].join(". ")}.`,
  };
};

const ratioAt = (legal: number[], n: number): string => ((legal[n - 1] ?? 0) / (legal[n - 2] ?? 1)).toFixed(3);

const drawRatios: Draw = (_, { length = 2 }, { recurrence, legal }) => {
  const ratios = range(2, length).map((n) => `${legal[n - 1]} ÷ ${legal[n - 2]} = ${ratioAt(legal, n)}`);
  const formula = recurrenceText(recurrence);
  return {
    width: usualWidth,
    height: 130 + leading * ratios.length,
    art: [write(300, 26, formula), rule(56), aligned([...ratios, "in the end = r"], 320, 112)],
    description: `${formula}. ${ratios.join(". ")}.`,
  };
};

/** The cubic's two sides differ by the height of the curve, so the root is where it crosses the axis. */
const drawRoot: Draw = (_, __, { recurrence, legal, root }) => {
  const [a = 0, b = 0, c = 0] = recurrence;
  const [x, y] = [(r: number): number => 12 + 112 * r, (height: number): number => 215 - 42 * height];
  const curve = range(0, 61).map((i) => i / 20);
  const path = curve.map((r) => `${x(r).toFixed(1)} ${y(r ** 3 - a * r * r - b * r - c).toFixed(1)}`).join("L");
  const polynomial = sum([1, -a, -b, -c], ["r³", "r²", "r", ""]);
  const lengths = range(3, 9);
  return {
    width: usualWidth,
    height: 380,
    art: [
      write(x(0), 26, polynomial, "", "start"),
      svg`<path d="M${x(0)} 56V380M${x(0)} ${y(0)}H${x(3.3)}${[1, 2, 3].map((r) => `M${x(r)} ${y(0)}v8`).join("")}" fill="none" stroke="var(--muted)" stroke-width="1.5" />
        <path d="M${path}" fill="none" stroke="var(--accent)" stroke-width="4" /><circle cx=${x(root)} cy=${y(0)} r="9" fill="var(--accent)" />`,
      [1, 2, 3].map((r) => aside(x(r), y(0) + 34, String(r))),
      write(x(root) - 10, y(0) - 20, `r = ${root.toFixed(3)}`, "chosen", "end"),
      [aside(462, 26, "n", "end"), aside(usualWidth, 26, "ratio", "end")],
      lengths.map((n, i) => [
        aside(462, 80 + 48 * i, String(n), "end"),
        write(usualWidth, 80 + 48 * i, ratioAt(legal, n), "", "end"),
      ]),
    ],
    description: `The graph of ${polynomial} crosses zero once, so ${cubicText(recurrence)} at ${root.toFixed(3)}. The ratios from n = ${lengths[0]}: ${lengths.map((n) => ratioAt(legal, n)).join(", ")}.`,
  };
};

const drawers: Record<Working["show"], Draw> = {
  counts: drawCounts,
  growing: drawGrowing,
  states: (engine, figure) => drawFiveStates(engine, figure),
  merged: drawMergedStates,
  matrix: drawMatrix,
  ahead: drawAhead,
  equations: drawEquations,
  recurrence: drawRecurrence,
  ratios: drawRatios,
  root: drawRoot,
};

export const drawWorking = async (engine: QuickEngine, figure: Working): Promise<Drawing> =>
  drawers[figure.show](engine, figure, await engine.lineRecurrence());
