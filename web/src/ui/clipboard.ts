/** Copies text that may not be ready yet. Call it within the click: Safari allows no later write, but waits for this one. */
export async function copyText(text: string | Promise<string>): Promise<void> {
  if (typeof text !== "string" && typeof ClipboardItem !== "undefined") {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    // A browser that refuses the item at once never looks at its promise.
    blob.catch(() => {});
    try {
      return await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } catch {
      // Some browsers take no promise, but allow a late write.
    }
  }
  return navigator.clipboard.writeText(typeof text === "string" ? text : await text);
}
