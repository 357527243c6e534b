// Finds the codes in whatever a form, a chat or an e-mail made of them. This module knows no DOM.
// A code is letters and digits that know their own length, so no column, quote or link round it needs parsing.
import { type Fault, type HandIn, longestCode, readCode, tag } from "./code";

/** In characters, or a file's bytes. */
export const largestPile = 1_000_000;

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

export interface Found extends HandIn {
  code: string;
  hasMore: boolean;
  line: number;
}

export interface Pile {
  found: Found[];
  faults: (Fault & { line: Line })[];
  /** The lines that have words but no part of a code, such as a heading. */
  others: Line[];
}

const invisible = /[\p{Default_Ignorable_Code_Point}\0]/gu;

/** A link inside a redirecting link is escaped once more. */
const escapes = /(%(25)*[0-9a-f]{2})+/gi;

function unescaped(run: string): string {
  try {
    return decodeURIComponent(run.replace(/%(25)+(?=[0-9a-f]{2})/gi, "%"));
  } catch {
    return run;
  }
}

/** A line without what is unseen, escaped or full-width, and without the marks of quoting and wrapping at its ends. */
const cleaned = (line: string): string =>
  line
    .replace(escapes, unescaped)
    .normalize("NFKC")
    .replace(invisible, "")
    .replace(/<w?br ?\/?>|&shy;/gi, "")
    .replace(/^[\s>|]+/, "")
    .trimEnd()
    .replace(/[=\-‐]$/, "");

/** Chat such as "go a 1st time" runs together into a tag too, but has neither its spelling nor a long word after it. */
const meantAsCode = (start: string, line: string): boolean =>
  (start.startsWith(tag) && line.includes(start.slice(0, tag.length + 1))) ||
  (/^[0-9a-z]{16}$/i.test(start) && line.includes(start));

export function readPile(text: string): Pile {
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/).map((text, i) => ({ number: i + 1, text, clean: cleaned(text) }));
  // A code may be broken anywhere, so it is sought in the whole text with no spaces or line ends.
  let joined = "";
  const ends = lines.map(({ clean }) => {
    joined += clean.replace(/\s/g, "");
    return joined.length;
  });
  let row = 0;
  const lineAt = (offset: number): (typeof lines)[number] => {
    while ((ends[row] ?? Number.POSITIVE_INFINITY) <= offset) row++;
    return lines[row] as (typeof lines)[number];
  };

  const found: Found[] = [];
  const faults = new Map<number, Pile["faults"][number]>();
  const used = new Set<number>();
  const starts = new RegExp(`${tag}\\d`, "gi");
  for (let start = starts.exec(joined); start; start = starts.exec(joined)) {
    const { index } = start;
    const { clean, ...line } = lineAt(index);
    const read = readCode(joined.slice(index, index + longestCode));
    if ("handIn" in read) {
      found.push({ ...read.handIn, code: read.code, hasMore: read.hasMore, line: line.number });
      starts.lastIndex = index + read.code.length;
      const last = lineAt(starts.lastIndex - 1).number;
      for (let number = line.number; number <= last; number++) used.add(number);
    } else if (!faults.has(line.number) && meantAsCode(joined.slice(index, index + 16), clean)) {
      faults.set(line.number, { ...read, line });
      used.add(line.number);
    }
  }

  // A chat may show a shortened link beside the whole one.
  const whole = new Set(found.map(({ line, name }) => `${line} ${name}`));
  return {
    found,
    faults: [...faults.values()].filter(({ line, name }) => !whole.has(`${line.number} ${name}`)),
    others: lines
      .filter(({ number, clean }) => !used.has(number) && /[\p{L}\p{N}]/u.test(clean))
      .map(({ number, text }) => ({ number, text })),
  };
}
