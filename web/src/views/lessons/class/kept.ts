import type { State } from "../../../state/params";

/** A text that outlasts its element, and a reload too if the browser lets it be stored. */
export class Kept {
  private unstored: string | undefined;

  /** `storage` may throw, as a browser's does when it is full or forbidden. */
  constructor(
    private readonly key: string,
    private readonly storage?: () => Pick<Storage, "getItem" | "setItem">,
  ) {}

  /** Whether a reload would lose it. */
  get atRisk(): boolean {
    return Boolean(this.unstored);
  }

  get text(): string {
    try {
      return this.unstored ?? this.storage?.().getItem(this.key) ?? "";
    } catch {
      return "";
    }
  }

  set text(text: string) {
    this.unstored = text;
    try {
      this.storage?.().setItem(this.key, text);
      if (this.storage) this.unstored = undefined;
    } catch {
      // It stays in memory, and `atRisk` says so.
    }
  }
}

/** Gives the site's text or the figures'. A figure stores nothing, since the storage of its page is somebody else's. */
export function keptFor(key: string, storage: () => Storage): (state: State) => Kept {
  const [onSite, inFigures] = [new Kept(key, storage), new Kept(key)];
  return ({ embed }) => (embed === "1" ? inFigures : onSite);
}
