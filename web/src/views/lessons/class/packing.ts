// Small values packed into one large number, and that number written in letters and digits.
// Stored codes depend on all of it: docs/hand-in-code.md has the format.

export const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const base = BigInt(digits.length);

export function toDigits(value: bigint): string {
  let text = "";
  for (let rest = value; rest > 0n; rest /= base) text = digits[Number(rest % base)] + text;
  return text;
}

export const fromDigits = (text: string): bigint =>
  [...text].reduce((value, digit) => value * base + BigInt(digits.indexOf(digit)), 0n);

interface Alphabet {
  size: number;
  /** Negative for a character that it lacks. */
  indexOf(character: string): number;
  at(index: number): string;
}

const listed = (characters: string): Alphabet => ({
  size: characters.length,
  indexOf: (character) => characters.indexOf(character),
  at: (index) => characters.charAt(index),
});

const unitsBelow = (size: number): Alphabet => ({
  size,
  indexOf: (character) => (character.charCodeAt(0) < size ? character.charCodeAt(0) : -1),
  at: (index) => String.fromCharCode(index),
});

/** A text is written in the first of these that has all its characters. The last has every UTF-16 unit. */
const alphabets = [
  ...[".XO", "0123456789,-", `${digits.slice(10)} .-'`].map(listed),
  ...[0x80, 0x800, 0x10000].map(unitsBelow),
];

/** In UTF-16 units. */
const longestText = 1000;

/** What an answer is likely to resemble. It only makes the code shorter: any other text can be written too. */
export interface Shape {
  start: string;
  symbols: string;
}

const forms = ["text", "symbols", "changes"] as const;

export class Packer {
  value = 0n;
  private place = 1n;

  /** One of `range` values, from 0. */
  choice(value: number, range: number): void {
    this.value += BigInt(value) * this.place;
    this.place *= BigInt(range);
  }

  flag(value: boolean): void {
    this.choice(Number(value), 2);
  }

  /** A whole number of any size: four bits at a time, each with a flag for whether more follow. */
  count(value: number): void {
    this.choice(value % 16, 16);
    this.flag(value >= 16);
    if (value >= 16) this.count(Math.floor(value / 16));
  }

  text(text: string): void {
    if (text.length > longestText) throw new RangeError(`a text of ${text.length} characters is too long for a code`);
    const units = text.split("");
    const index = alphabets.findIndex(({ indexOf }) => units.every((unit) => indexOf(unit) >= 0));
    const { size, indexOf } = alphabets[index] as Alphabet;
    this.choice(index, alphabets.length);
    this.count(units.length);
    for (const unit of units) this.choice(indexOf(unit), size);
  }

  /** A text in the shortest form that its shape allows. */
  shaped(text: string, { start, symbols }: Shape): void {
    const places = text.split("").map((unit, at) => ({ at, symbol: symbols.indexOf(unit) }));
    const changes = places.filter(({ at }) => text[at] !== start[at]);
    const fits = text.length === start.length && places.every(({ symbol }) => symbol >= 0);
    const few = (2 * start.length * symbols.length) ** changes.length * 2 < symbols.length ** start.length;
    const form = !fits ? "text" : few ? "changes" : "symbols";
    this.choice(forms.indexOf(form), forms.length);
    if (form === "text") this.text(text);
    else if (form === "symbols") for (const { symbol } of places) this.choice(symbol, symbols.length);
    else {
      for (const { at, symbol } of changes) {
        this.flag(true);
        this.choice(at, start.length);
        this.choice(symbol, symbols.length);
      }
      this.flag(false);
    }
  }
}

/** Takes values out in the order in which a `Packer` put them in. */
export class Unpacker {
  constructor(private rest: bigint) {}

  /** Whether only zeros are left. */
  get done(): boolean {
    return this.rest === 0n;
  }

  choice(range: number): number {
    const value = Number(this.rest % BigInt(range));
    this.rest /= BigInt(range);
    return value;
  }

  flag(): boolean {
    return this.choice(2) === 1;
  }

  count(): number {
    return this.choice(16) + (this.flag() ? 16 * this.count() : 0);
  }

  text(): string {
    const { size, at } = alphabets[this.choice(alphabets.length)] as Alphabet;
    const length = this.count();
    if (length > longestText) throw new RangeError("a text in the code is too long");
    return Array.from({ length }, () => at(this.choice(size))).join("");
  }

  shaped({ start, symbols }: Shape): string {
    const form = forms[this.choice(forms.length)];
    if (form === "text") return this.text();
    const symbol = (): string => symbols.charAt(this.choice(symbols.length));
    if (form === "symbols") return Array.from(start, symbol).join("");
    const units = [...start];
    while (this.flag()) units[this.choice(start.length)] = symbol();
    return units.join("");
  }
}
