import { expect, test } from "vitest";
import { type HandIn, writeCode } from "./code";
import { readPile } from "./pile";
import { type Marker, rollCsv, rollOf } from "./roll";

const codeOf = (name: string, more: Partial<HandIn> = {}): string =>
  writeCode({ name, device: 7, revision: 1, answers: new Map([["a.b", "X.O..XXO.".repeat(9)]]), ...more });
const [a, b] = [codeOf("Zoë"), codeOf("李雷")];
const link = (code: string): string => `https://example.com/index.html#view=lessons&sheet=summary&handin=${code}`;
const cut = (code: string, glue: string, width = 20): string =>
  code.match(new RegExp(`.{1,${width}}`, "g"))?.join(glue) ?? "";

test.each<[string, (code: string) => string]>([
  ["a bare code", (code) => code],
  ["a link", link],
  ["CSV", (code) => `"2026/03/04 9:15:02 AM GMT+1","Doe, ""J""","${link(code)}"`],
  ["TSV", (code) => `04.03.2026 09:15\tx@example.com\t${code}\t12`],
  ["a chat", (code) => `[09:15, 04/03/2026] pupil: let's go a 1st time, here it is ${code} thanks`],
  ["punctuation", (code) => `(“*${code}*”).`],
  ["a word stuck to each end", (code) => `mine${code}thanks`],
  ["a link and its code", (code) => `<${link(code)}|${code.slice(0, 30)}…>`],
  ["a wrapped e-mail", (code) => cut(link(code), "\r\n")],
  ["a wrap inside the tag", (code) => cut(code, "\n", 2)],
  ["a quoted e-mail", (code) => `> > ${cut(code, " \n> > ")}`],
  ["quoted-printable", (code) => cut(link(code).replaceAll("=", "=3D"), "=\r\n")],
  ["hyphenation", (code) => cut(code, "-\n")],
  ["wraps turned to spaces", (code) => cut(code, " ")],
  ["wraps turned to escapes", (code) => link(cut(code, "%0D%0A%20"))],
  ["invisible characters", (code) => `\ufeff\u202a${cut(code, "\u200b\u00ad\u200e\u00a0", 3)}\u202c`],
  ["HTML", (code) => `<p>${cut(code, "<wbr>")}</p>`],
  ["full-width letters", (code) => code.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))],
  ["a redirect", (code) => `https://example.org/url?q=${encodeURIComponent(link(code))}&sa=D`],
  ["two redirects", (code) => encodeURIComponent(`https://example.org/?u=${encodeURIComponent(link(code))}&d=05`)],
])("codes are found in %s", (_, dress) => {
  const { found, faults, others } = readPile(`${dress(a)}\n${dress(b)}`);
  expect(found.map(({ code }) => code)).toEqual([a, b]);
  expect(faults).toEqual([]);
  expect(
    others.filter(
      ({ text }) =>
        !link("")
          .replaceAll("=", "")
          .includes(text.replace(/=(3D)?/g, "")),
    ),
  ).toEqual([]);
});

test("a bad code is named by its line and its owner, and spoils no other", () => {
  const lines = [
    "Time,Code",
    a.slice(0, -9),
    b,
    "",
    `Zoë: ${a.toLowerCase()}`,
    `GoA2${a.slice(4)}`,
    a.slice(0, 25) + b,
    a.slice(2),
  ];
  const { found, faults, others } = readPile(lines.join("\r\n"));
  expect(found.map(({ line }) => line)).toEqual([3, 7]);
  expect(faults.map(({ line, fault, name }) => [line.number, fault, name])).toEqual([
    [2, "damaged", "Zoë"],
    [5, "damaged", undefined],
    [6, "later", undefined],
    [7, "damaged", "Zoë"],
  ]);
  expect(others.map(({ number }) => number)).toEqual([1, 8]);
});

const rollFrom = (...codes: string[]) => rollOf(readPile(codes.join("\n")).found);

test("a pupil's latest hand-in counts in either order, a copy counts once, and namesakes are kept apart", () => {
  const [first, second, namesake] = [codeOf("Sam"), codeOf("sam", { revision: 2 }), codeOf("Sam", { device: 8 })];
  for (const pile of [
    [first, second, link(first), namesake, a],
    [second, first, namesake, a, a],
  ])
    expect(rollFrom(...pile).map(({ label, code, earlier }) => [label, code, earlier.length])).toEqual([
      ["sam (1)", second, 1],
      ["Sam (2)", namesake, 0],
      ["Zoë", a, 0],
    ]);
});

const mark: Marker = (_, answer) => (answer === undefined ? "none" : answer === "X" ? "right" : "wrong");

test("the CSV has a column for each task", () => {
  const code = codeOf("Zoë", { answers: new Map(Object.entries({ b: "O", a: "X" })) });
  const tasks = ["a", "b", "c"].map((name) => ({ name, title: name.toUpperCase() }));
  expect(rollCsv(rollFrom(code), tasks, mark)).toBe(
    `Name,Right,A,B,C,Hand-ins,Line,Code\r\nZoë,1,1,0,,1,1,${code}\r\n`,
  );
});

test.each([
  ["=1+1", "'=1+1"],
  ["\t+SUM(A1)", "'+SUM(A1)"],
  ["-5", "'-5"],
  ["@me", "'@me"],
  ["007", "'007"],
  ["1-2", "'1-2"],
  ["20261234", "20261234"],
  ['Doe, "J";=1', '"Doe, ""J"";=1"'],
])("the name %s stays text in the CSV", (name, cell) => {
  expect(rollCsv(rollFrom(codeOf(name)), [], mark)).toContain(`\r\n${cell},0,`);
});
