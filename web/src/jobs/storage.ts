// Storage is a convenience: when it fails or is slow, the page does without.

/** A key-value store, such as IndexedDB. Any call may throw, and what it gives back may be damaged. */
export interface Storage<Entry> {
  entries(): Promise<[key: IDBValidKey, entry: Entry][]>;
  set(key: string, entry: Entry): Promise<void>;
  delete(keys: IDBValidKey[]): Promise<void>;
}

/** In milliseconds: how long the page waits for storage before it goes on without. */
export const patience = 300;

export const ignoringFailure = (work: () => Promise<void> | undefined): Promise<void> =>
  Promise.resolve()
    .then(work)
    .catch(() => {});

/** Resolves when the work is done, has failed, or has taken too long to wait for. */
export const ifPrompt = (work: () => Promise<void>): Promise<void> =>
  Promise.race([ignoringFailure(work), new Promise<void>((resolve) => setTimeout(resolve, patience))]);
