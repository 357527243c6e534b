// The engine forecasts for one kind of core. The times that the reader is told allow for this device.
import { secondsLeft } from "../engine/progress";
import { ifPrompt, ignoringFailure, type Storage } from "./storage";
import type { RequestOf, Want } from "./want";

/** Work of one kind has one model for its forecasts. */
type Kind = "sweep" | "exact search" | "local search";

function kindOf({ call, request }: Want): Kind | undefined {
  if (call === "liberties") {
    const { search, count } = request as RequestOf<"liberties">;
    return search || count ? "exact search" : "local search";
  }
  return call === "count" || call === "growth" || call === "limit" ? "sweep" : undefined;
}

export interface PaceEntry {
  /** The engine's build. Another has other forecasts. */
  build: string;
  /** Measured over forecast time for the latest jobs of a kind, oldest first. */
  ratios: number[];
}

const mostRatios = 5;
const bounds = { least: 1 / 4, most: 8 };

/** A shorter job is mostly the starting of workers. */
const leastSeconds = 2;

/** How much longer than forecast the jobs on this device have taken. */
export class Pace {
  private readonly ratios = new Map<unknown, number[]>();
  private save: ((kind: Kind, ratios: number[]) => void) | undefined;

  connect(storage: Storage<PaceEntry>, build: string): Promise<void> {
    this.save = (kind, ratios) => void ignoringFailure(() => storage.set(kind, { build, ratios }));
    return ifPrompt(async () => {
      for (const [kind, entry] of await storage.entries()) {
        if (entry?.build === build && Array.isArray(entry.ratios)) this.add(kind, entry.ratios);
      }
    });
  }

  /**
   * What to multiply a forecast by: the median of the latest ratios and of 1, so that one odd job cannot decide it.
   * A kind of work that has not been timed goes by the others.
   */
  factor(wanted: Want): number {
    const kind = kindOf(wanted);
    if (!kind) return 1;
    const sorted = [1, ...(this.ratios.get(kind) ?? [...this.ratios.values()].flat())].sort((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return Math.sqrt((sorted[Math.floor(middle)] ?? 1) * (sorted[Math.ceil(middle)] ?? 1));
  }

  /** Takes note of a job that ran undisturbed from start to end. */
  learn(wanted: Want, forecastSeconds: number, seconds: number): void {
    const kind = kindOf(wanted);
    if (!kind || Math.max(forecastSeconds, seconds) < leastSeconds) return;
    const ratios = this.add(kind, [seconds / forecastSeconds]);
    this.save?.(kind, ratios);
  }

  private add(kind: unknown, ratios: number[]): number[] {
    const bounded = ratios.filter(Number.isFinite).map((each) => Math.min(Math.max(each, bounds.least), bounds.most));
    const latest = [...(this.ratios.get(kind) ?? []), ...bounded].slice(-mostRatios);
    this.ratios.set(kind, latest);
    return latest;
  }
}

/** A job's own pace has wholly replaced its forecast once it has done this much, or has run this long. */
const settled = { fraction: 0.2, seconds: 20 };

/** The seconds that a job still needs. Its first steps are not typical, so this starts from the `expected` total. */
export function timeLeft(fraction: number, spent: number, expected?: number): number | undefined {
  const byPace = secondsLeft(fraction, spent);
  if (!expected || fraction >= 1) return byPace;
  const byForecast = expected * (1 - fraction);
  const trust = Math.min(1, Math.max(fraction / settled.fraction, spent / settled.seconds));
  return byPace ? byForecast ** (1 - trust) * byPace ** trust : byForecast;
}
