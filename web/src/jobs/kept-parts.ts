// The finished parts of long counts, so that Stop or a reload costs only the parts under way.
import type { Part } from "../engine/index";
import { refusalCode } from "./job";
import { ifPrompt, ignoringFailure, type Storage } from "./storage";

/** Entries outlast a build: the engine tells which parts it can still use. */
export interface PartEntry {
  /** The key of the wanted count. */
  count: string;
  savedAt: number;
  /** The seconds that the whole count takes, at the pace seen so far. */
  wholeSeconds: number;
  /** As in a part file. */
  part: Part;
}

/** Every entry is read at start-up, so there must not be many, nor large ones. */
export const mostCounts = 10;
const longestEntry = 250_000;

/** Each part has a key of its own, so two tabs never write over each other's work. */
const keyOf = ({ count, part: { label } }: PartEntry): string => `${label.part}/${label.parts} ${label.plan} ${count}`;

const isWellFormed = ([key, entry]: [IDBValidKey, PartEntry]): boolean =>
  Boolean(entry?.part?.label) && key === keyOf(entry) && Number.isFinite(entry.savedAt + entry.wholeSeconds);

export class KeptParts {
  private readonly entries = new Map<string, PartEntry>();
  private storage: Storage<PartEntry> | undefined;

  /** Without storage, parts last until the page is closed. */
  connect(storage: Storage<PartEntry>): Promise<void> {
    this.storage = storage;
    return this.reload();
  }

  /** Takes in the parts of earlier visits and other tabs, and clears out those of all but the latest counts. */
  async reload(): Promise<void> {
    const { storage } = this;
    if (!storage) return;
    await ifPrompt(async () => {
      const all = await storage.entries();
      const sound = all.filter(isWellFormed).sort(([, a], [, b]) => b.savedAt - a.savedAt);
      const latest = [...new Set(sound.map(([, { count }]) => count))].slice(0, mostCounts);
      const kept = new Set(sound.filter(([, { count }]) => latest.includes(count)));
      for (const [, entry] of kept) this.entries.set(keyOf(entry), entry);
      const stale = all.filter((each) => !kept.has(each)).map(([key]) => key);
      if (stale.length > 0) void ignoringFailure(() => storage.delete(stale));
    });
  }

  has(count: string): boolean {
    return this.entriesOf(count).length > 0;
  }

  /** The seconds that a fraction of the count took, by the latest part. */
  secondsFor(count: string, fraction: number): number {
    return fraction * (this.entriesOf(count).at(-1)?.wholeSeconds ?? 0);
  }

  add(count: string, part: Part, wholeSeconds: number): void {
    const entry: PartEntry = { count, savedAt: Date.now(), wholeSeconds, part };
    this.entries.set(keyOf(entry), entry);
    if (JSON.stringify(entry).length <= longestEntry)
      void ignoringFailure(() => this.storage?.set(keyOf(entry), entry));
  }

  /** Deletes a count's parts, with any that another tab has stored. */
  async forget(count: string): Promise<void> {
    if (!this.has(count)) return;
    await this.reload();
    const keys = this.entriesOf(count).map(keyOf);
    for (const key of keys) this.entries.delete(key);
    void ignoringFailure(() => this.storage?.delete(keys));
  }

  /** Makes a call with a count's parts. If the engine cannot read them, or they do not add up, it starts afresh. */
  async use<Reply>(count: string, call: (parts: Part[]) => Promise<Reply>): Promise<Reply> {
    const parts = this.entriesOf(count).map(({ part }) => part);
    try {
      return await call(parts);
    } catch (error) {
      if (parts.length === 0 || refusalCode(error) !== "bad-input") throw error;
      await this.forget(count);
      return call([]);
    }
  }

  /** Oldest first. */
  private entriesOf(count: string): PartEntry[] {
    return [...this.entries.values()].filter((entry) => entry.count === count).sort((a, b) => a.savedAt - b.savedAt);
  }
}
