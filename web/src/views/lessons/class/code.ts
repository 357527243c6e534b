// The code that a pupil hands in, as docs/hand-in-code.md describes it. This module knows no DOM.
import { numberedTasks } from "./numbered-tasks";
import { digits, fromDigits, Packer, toDigits, Unpacker } from "./packing";

export interface HandIn {
  name: string;
  /** Drawn by lot once for each browser, to tell apart two pupils of one name. */
  device: number;
  /** Grows whenever that browser's answers have changed, to tell which of two codes is the later. */
  revision: number;
  /** By the task's name. */
  answers: ReadonlyMap<string, string>;
}

export const tag = "GoA";
const version = 1;
export const devices = 4096;
/** In characters. */
export const longestName = 80;
export const longestCode = 4000;

/** A check is the remainder by a prime of all that comes before it, read as one number. */
interface Check {
  length: number;
  prime: bigint;
}
const nameCheck: Check = { length: 1, prime: 59n };
const wholeCheck: Check = { length: 4, prime: 14_776_331n };

const checkOf = (text: string, { length, prime }: Check): string =>
  toDigits(fromDigits(text) % prime).padStart(length, "0");

/** A block's length is the sum of its first digits, up to and including the first that is not `z`. */
const z = digits.length - 1;

function withBlock(before: string, { value }: Packer, check: Check): string {
  const body = toDigits(value);
  const text = before + "z".repeat(Math.floor(body.length / z)) + digits[body.length % z] + body;
  return text + checkOf(text, check);
}

/** The block that starts at `from`, if it is whole. */
function blockAt(code: string, from: number, check: Check): { values: Unpacker; end: number } | undefined {
  let start = from;
  while (code[start] === "z") start++;
  const bodyEnd = start + 1 + (start - from) * z + digits.indexOf(code.charAt(start));
  const end = bodyEnd + check.length;
  if (end > code.length || code.slice(bodyEnd, end) !== checkOf(code.slice(0, bodyEnd), check)) return undefined;
  return { values: new Unpacker(fromDigits(code.slice(start + 1, bodyEnd))), end };
}

/** One line, without the controls that would turn the text round it backwards. Joiners stay, since some scripts need them. */
export function tidyName(name: string): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\p{Bidi_Control}\u00ad\u200b\u2060]/gu, "");
  return [...line.normalize().trim()].slice(0, longestName).join("").trim();
}

export function writeCode({ name, device, revision, answers }: HandIn): string {
  const who = new Packer();
  who.text(tidyName(name));
  const work = new Packer();
  work.choice(device, devices);
  work.count(revision);
  for (const [task, answer] of answers) {
    if (numberedTasks.some(({ name }) => name === task)) continue;
    work.flag(true);
    work.text(task);
    work.text(answer);
  }
  work.flag(false);
  for (const task of numberedTasks) {
    const answer = answers.get(task.name);
    work.flag(answer !== undefined);
    if (answer !== undefined) work.shaped(answer, task);
  }
  return withBlock(withBlock(tag + version, who, nameCheck), work, wholeCheck);
}

function unpackWork(work: Unpacker): Omit<HandIn, "name"> {
  const [device, revision] = [work.choice(devices), work.count()];
  const answers = new Map<string, string>();
  while (work.flag()) answers.set(work.text(), work.text());
  for (const task of numberedTasks) if (work.flag()) answers.set(task.name, work.shaped(task));
  return { device, revision, answers };
}

export interface Fault {
  fault: "damaged" | "later";
  /** If the part that holds it is whole. */
  name?: string | undefined;
}

export interface Reading {
  handIn: HandIn;
  code: string;
  /** Whether it goes on to tasks that a later atlas has numbered, and that this one cannot unpack. */
  hasMore: boolean;
}

/** Reads the code with which a text begins. A code knows its own length, so anything may follow it. */
export function readCode(text: string): Reading | Fault {
  const code = /^[0-9A-Za-z]*/.exec(text.slice(0, longestCode))?.[0] ?? "";
  if (!code.startsWith(tag + version))
    return { fault: code.startsWith(tag) && Number(code[tag.length]) > version ? "later" : "damaged" };
  let name: string | undefined;
  try {
    const who = blockAt(code, tag.length + 1, nameCheck);
    name = who && tidyName(who.values.text());
    // A check of one character is weak, so the name must also fill its block exactly.
    if (!who?.values.done || !name) return { fault: "damaged" };
    const work = blockAt(code, who.end, wholeCheck);
    if (!work) return { fault: "damaged", name };
    const handIn = { name, ...unpackWork(work.values) };
    return { handIn, code: code.slice(0, work.end), hasMore: !work.values.done };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { fault: "damaged", name };
  }
}

/** What is wrong with a code, to follow the words "the code". */
export const faultWords: Record<Fault["fault"], string> = {
  damaged: "is cut short or has been changed. Ask for it again.",
  later: "comes from a later version of the atlas. Open it there.",
};

export const moreWords = "also has answers to tasks that this version of the atlas lacks.";
