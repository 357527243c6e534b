import { isLoopback } from "../../state/address";
import { initialState, type State, toFragment } from "../../state/params";

/** Opens the whole Play view at this move, with nothing of how the sender has set up their own page. */
export function moveLink(page: string, state: State): string {
  const { surface, size, game, undone, komi, rules, dead, handicap, shift } = state;
  const kept = { surface, size, game, undone, komi, rules, dead, handicap, shift };
  return page + toFragment({ ...initialState, view: "play", ...kept });
}

/** Hands a link to the share sheet, or else to the clipboard, and says what the reader needs to know. */
export async function sendLink(url: string, title: string): Promise<string> {
  if (navigator.share) {
    try {
      await navigator.share({ title, url });
      return "";
    } catch (error) {
      if ((error as Error).name === "AbortError") return "";
    }
  }
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    return "The browser would not copy the link. Send this page's address instead.";
  }
  return url.startsWith("file:") || isLoopback(url)
    ? "The link is copied, but it opens only on this computer."
    : "The link is copied. Paste it in a message to your friend.";
}
