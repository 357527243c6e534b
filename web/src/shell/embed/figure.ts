// The rest of <go-atlas>, loaded when one comes into view: it binds an app to the element's attributes.
import serif from "@fontsource-variable/source-serif-4/files/source-serif-4-latin-opsz-normal.woff2";
import "../app";
import { assetUrl } from "../../engine/assets.js";
import { siteLink } from "../../state/address";
import { mistakesIn } from "../../state/mistakes";
import { type Change, readState } from "../../state/params";
import { surfaceNames } from "../../ui/surface-look";
import { announce } from "../../views/announce";
import type { App } from "../app";
import { attributesOf } from "../share/snippets";
import { keepUsedKeys } from "./keys";
import { namedSite, pageOf, positionInside, settingsOf } from "./settings";

// A shadow root cannot declare a font. The name is ours alone, so the host's text is untouched.
document.fonts.add(
  new FontFace("Goban Atlas Serif", `url("${assetUrl(serif)}")`, {
    weight: "200 900",
    display: "swap",
  }),
);

/** A change to one of these keeps what the reader has done. Any other starts the figure afresh. */
const cosmetic = [
  "theme",
  "surfaces",
  "panels",
  "controls",
  "text",
  "marks",
  "bend",
  "camera",
  "shift",
  "beyond",
  "coordinates",
  "picture",
  "reveal",
  "show",
  "loading",
  "site",
];

export class Figure {
  private readonly app = document.createElement("atlas-app") as App;
  private readonly touched = new Set<string>();
  private inside: string | undefined;

  constructor(
    private readonly element: HTMLElement,
    frame: HTMLElement,
    /** Whether it was started for printing, and so works wherever it is on the page. */
    private readonly printed: boolean,
  ) {
    const { app } = this;
    app.hosted = true;
    keepUsedKeys(frame);
    app.addEventListener("state-change", (event) => this.report((event as CustomEvent<Change>).detail));
    this.read(true);
    // The parser, or a framework, may fill the element after it has started.
    new MutationObserver(() => positionInside(element) !== this.inside && this.touch("position")).observe(element, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    // The app shows the fallback until it has something better.
    app.append(...frame.children);
    frame.append(app);
  }

  /** Attributes that change together are read together, so that no board in between is opened. */
  touch(name: string): void {
    if (this.touched.size === 0) queueMicrotask(() => this.read(false));
    this.touched.add(name);
  }

  private read(first: boolean): void {
    const { app, element } = this;
    const given = settingsOf(element);
    const state = readState((name) => given.get(name) ?? null);
    const touched = [...this.touched];
    this.touched.clear();
    this.inside = positionInside(element);

    app.eager = this.printed || element.getAttribute("loading") === "eager";
    app.page = pageOf(element);
    app.mistakes = [
      ...mistakesIn(given, surfaceNames),
      ...(given.get("site") && !namedSite(element) ? ["“site” must be an http or https address."] : []),
    ];
    if (first || touched.some((name) => !cosmetic.includes(name))) app.open(state);
    else app.restyle(Object.fromEntries(Object.entries(state).filter(([name]) => touched.includes(name))));
  }

  private report({ unasked }: Change): void {
    const { state, page } = this.app;
    if (!unasked)
      announce(this.element, "goatlas-change", { attributes: attributesOf(state), link: siteLink(page, state) });
  }
}
