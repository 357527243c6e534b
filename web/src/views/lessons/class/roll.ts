// From the codes that were found to a row for each pupil, and the rows as CSV. This module knows no DOM.
import { csvOf } from "../../../chart/csv";
import type { Found } from "./pile";

export interface Row extends Found {
  /** The name, with a number if another pupil has it too. */
  label: string;
  /** The same pupil's other hand-ins, the latest first. */
  earlier: Found[];
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return [...groups.values()];
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** A pupil is a name on a device. Their latest hand-in counts, wherever it stands in the pile. */
export function rollOf(found: Found[]): Row[] {
  const distinct = grouped(found, ({ code }) => code).map(([first]) => first as Found);
  const rows = grouped(distinct, ({ name }) => name.toLowerCase()).flatMap((namesakes) =>
    grouped(namesakes, ({ device }) => device).map((own, i, all) => {
      const [latest, ...earlier] = own.sort((a, b) => b.revision - a.revision || b.line - a.line) as [
        Found,
        ...Found[],
      ];
      return { ...latest, earlier, label: all.length > 1 ? `${latest.name} (${i + 1})` : latest.name };
    }),
  );
  return rows.sort((a, b) => byName.compare(a.label, b.label));
}

export type Mark = "right" | "wrong" | "none";

export type Marker = (task: string, answer: string | undefined) => Mark;

export const score = ({ answers }: Pick<Row, "answers">, mark: Marker): number =>
  [...answers].filter(([task, answer]) => mark(task, answer) === "right").length;

/** Stops a spreadsheet from taking a name for a formula, a date or a number that it would rewrite. */
const asText = (name: string): string =>
  /^[=+\-@＝＋－＠]|^(?![1-9]\d{0,10}$)[\d\s.,:/%e+-]*\d[\d\s.,:/%-]*$/i.test(name) ? `'${name}` : name;

const cells: Record<Mark, string> = { right: "1", wrong: "0", none: "" };

export const rollCsv = (rows: Row[], tasks: { name: string; title: string }[], mark: Marker): string =>
  csvOf([
    ["Name", "Right", ...tasks.map(({ title }) => title), "Hand-ins", "Line", "Code"],
    ...rows.map((row) => [
      asText(row.label),
      String(score(row, mark)),
      ...tasks.map(({ name }) => cells[mark(name, row.answers.get(name))]),
      String(row.earlier.length + 1),
      String(row.line),
      row.code,
    ]),
  ]);
