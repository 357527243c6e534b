import type { ChartData, Column, Datum } from "./data";

const plainNumber = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/;

/** Undoes the page's number formats by editing the text, so that no digit is lost. Other text is returned as it is. */
function unformatted(cell: string): string {
  const text = cell
    .replace(/[\s,]/g, "")
    .replace("−", "-")
    .replace("×10", "e")
    .replace("⁻", "-")
    .replace(/[⁰¹²³⁴-⁹]/g, (digit) => String("⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit)));
  if (/^-?[\d.]+%$/.test(text)) return String(Number(`${text.slice(0, -1)}e-2`));
  return plainNumber.test(text) ? text : cell;
}

function field(text: string): string {
  // A spreadsheet would run text that starts like a formula.
  const safe = /^(\s*[=+\-@]|[\t\r\n])/.test(text) && !plainNumber.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Rows of cells as RFC 4180 text. */
export const csvOf = (lines: string[][]): string => lines.map((line) => `${line.map(field).join(",")}\r\n`).join("");

/** Without the byte order mark, Excel misreads × and ö. */
export const csvFile = (csv: string): Blob => new Blob(["\ufeff", csv], { type: "text/csv;charset=utf-8" });

function value(datum: Datum, { title, numeric }: Column, index: number): string {
  const cell = datum.cells[index] ?? "";
  return String(datum.exact?.[title] ?? (numeric ? unformatted(cell) : cell.replaceAll("\u00a0", " ")));
}

/** The chart's table as RFC 4180 text, with bare, unrounded numbers. */
export function toCsv({ series, columns, source }: ChartData): string {
  const rows = series.flatMap(({ name, data }) => data.map((datum) => ({ name, datum })));
  const fields: [title: string, of: (datum: Datum, series: string) => string][] = [
    ["Series", (_, name) => name],
    ...columns.map((column, i): [string, (datum: Datum) => string] => [column.title, (d) => value(d, column, i)]),
  ];
  if (rows.some(({ datum }) => datum.interval)) {
    fields.push(["95% low", (d) => String(d.interval?.[0] ?? "")], ["95% high", (d) => String(d.interval?.[1] ?? "")]);
  }
  if (source) fields.push(["Source", () => source]);
  // The chart's own column wins over an added one of the same name.
  const own = (title: string): boolean => columns.some((column) => column.title === title);
  const kept = fields.filter(([title], i) => (i >= 1 && i <= columns.length) || !own(title));
  const lines = [kept.map(([title]) => title), ...rows.map(({ name, datum }) => kept.map(([, of]) => of(datum, name)))];
  return csvOf(lines);
}
