/** Not every browser counts taps, so a second tap this soon (ms) and this near (px) is taken for a double one. */
const doubleTap = { within: 350, near: 30 };

function repeats(click: MouseEvent, first: MouseEvent): boolean {
  if (click.detail !== 1) return click.detail > 1;
  return (
    matchMedia("(pointer: coarse)").matches &&
    click.timeStamp - first.timeStamp < doubleTap.within &&
    Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < doubleTap.near
  );
}

/**
 * A click handler for a button that changes what is under the pointer. The rest of a double click, or of a
 * held Enter, is dropped wherever it lands. The next deliberate click or key is left alone.
 */
export const once =
  (act: (click: MouseEvent) => void) =>
  (first: MouseEvent): void => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const drop = (event: Event, isRepeat: boolean): void => {
      if (isRepeat) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else listening.abort();
    };
    addEventListener("click", (click) => drop(click, repeats(click, first)), options);
    addEventListener("keydown", (key) => drop(key, key.repeat && key.key === "Enter"), options);
    act(first);
  };
