// Where the links that are given to others point, and what stands in their way. This module knows no DOM.
import { isLoopback, pageIn, siteFolder } from "./address";

export interface Target {
  /** The page that links open. A build for bundlers may know of none. */
  page: string | undefined;
  /** The folder of its site, from which a post loads the script. The offline file has none. */
  folder: string | undefined;
  /** Why an address is asked for. */
  obstacle?: keyof typeof obstacles;
}

export const obstacles = {
  unknown: ["There is no address to share.", "This figure is built into its page, and names no copy of the atlas."],
  local: ["Others cannot open these links.", "They point to this computer."],
  offline: ["Others cannot open these links.", "They point to this copy of the offline file."],
  hosted: [
    "Only the link can be shared from here.",
    "This is the offline file, which has no script for a post to load.",
  ],
};

/** `isOfflineFile` is whether `page` is the offline file, under whatever name. */
export function targetOf(page: string, isOfflineFile: boolean): Target {
  if (!page) return { page: undefined, folder: undefined, obstacle: "unknown" };
  const served = /^https?:/.test(page);
  const reachable = served && !isLoopback(page);
  if (isOfflineFile) return { page, folder: undefined, obstacle: reachable ? "hosted" : "offline" };
  const folder = served ? new URL(".", page).href : undefined;
  return reachable ? { page, folder } : { page, folder, obstacle: "local" };
}

export const targetIn = (folder: string): Target => targetOf(pageIn(folder), false);

/** An address typed in place of one that others cannot open. It lasts until the page is loaded again. */
export const typedSite = { text: "" };

export function typedTarget(): Target | undefined {
  const folder = siteFolder(typedSite.text.trim());
  return folder ? targetIn(folder) : undefined;
}

/** Whether a link to the target opens on someone else's device. */
export const reachesOthers = ({ obstacle }: Target): boolean => !obstacle || obstacle === "hosted";
