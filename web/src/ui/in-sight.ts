/**
 * Scrolls as little as will show some elements, the last above all, and again whenever `around` changes size,
 * as it does while a figure loads. It ends when the reader takes over, or by the function that it returns.
 */
export function keepInSight(around: Element, elements: Iterable<Element>): () => void {
  const over = new AbortController();
  const stop = (): void => over.abort();
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, stop, { signal: over.signal, capture: true, passive: true });
  const growth = new ResizeObserver(() => {
    for (const element of elements) element.scrollIntoView({ block: "nearest", behavior: "instant" });
  });
  growth.observe(around);
  over.signal.addEventListener("abort", () => growth.disconnect());
  return stop;
}
