/** A list of the reader's own. */
export interface Draft {
  /** The value of the link parameter `lattice` under which it shows. One that is set aside has none. */
  lattice?: string | undefined;
  /** The list that the answer is about, and its text if that has been edited since. */
  list: string;
  edited?: string | undefined;
}

export const textOf = ({ list, edited }: Draft): string => edited ?? list;

const storageKey = "goatlas-lattices";
const mostKept = 10;

/** Keeps what the reader typed or opened, latest first, since the address holds only a short list that was counted. */
export class Drafts {
  /** Whether the latest draft would outlast a reload. */
  stored = true;
  private all: Draft[] = [];

  /** `storage` may throw, as a browser's does when it is full or forbidden. */
  constructor(private readonly storage?: () => Pick<Storage, "getItem" | "setItem">) {
    try {
      const found: Draft[] = JSON.parse(storage?.().getItem(storageKey) ?? "[]");
      this.all = found.filter(({ list }) => typeof list === "string");
    } catch {
      this.stored = false;
    }
  }

  under(lattice: string): Draft | undefined {
    return this.all.find((draft) => draft.lattice === lattice);
  }

  /** The latest draft that is not what the box holds. */
  otherThan(text: string): Draft | undefined {
    return this.all.find((draft) => textOf(draft) !== text && textOf(draft) !== "");
  }

  /** Shows a draft under a value of the parameter, or with no draft, what that value stands for. */
  show(lattice: string, draft?: Draft): void {
    const others = this.all.filter((each) => each !== draft);
    for (const other of others) if (other.lattice === lattice) other.lattice = undefined;
    if (draft) draft.lattice = lattice;
    this.all = (draft ? [draft, ...others] : others).slice(0, mostKept);
    this.stored = this.store(this.all) || this.store(this.all.slice(0, 1));
  }

  /** Sends a draft to the end of the line, so that putting lists back reaches each in turn. */
  demote(draft: Draft): void {
    if (this.all.includes(draft)) this.all = [...this.all.filter((each) => each !== draft), draft];
  }

  private store(drafts: Draft[]): boolean {
    try {
      this.storage?.().setItem(storageKey, JSON.stringify(drafts));
      return true;
    } catch {
      return false;
    }
  }
}

const byApp = new WeakMap<object, Drafts>();

/** The drafts of one app, which outlast its panels. A figure stores none, since its page's storage is somebody else's. */
export function draftsOf(app: object, isFigure: boolean): Drafts {
  const drafts = byApp.get(app) ?? new Drafts(isFigure ? undefined : () => sessionStorage);
  byApp.set(app, drafts);
  return drafts;
}
