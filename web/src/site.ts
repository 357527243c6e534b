// The site's entry: binds one app to the address. No other module touches `location.hash` or `history`.
import "./shell/app";
import type { App } from "./shell/app";
import { fitToFrame } from "./shell/embed/frame";
import { keepWorkIn } from "./shell/shared-engine";
import { browserStorage } from "./shell/storage";
import { retraced } from "./state/change";
import { views } from "./state/figures";
import { mistakesIn } from "./state/mistakes";
import { type Change, fromFragment, type State, toFragment } from "./state/params";
import { headlineName, surfaceNames } from "./ui/surface-look";

/** The build fills this in. */
declare const VERSION: string;

const visited = { visited: true };

/** For the tab, the history and a screen reader. */
function titleOf({ view, surface, size }: State): string {
  const { title, picker = true } = views.get(view) ?? {};
  const board = picker && headlineName(size.replace(/x/i, "×"), surface).slice(0, 40);
  return [title, board, "Goban Atlas"].filter(Boolean).join(" · ");
}

function bindToAddress(app: App): void {
  const updateWindow = (): void => {
    const { theme, embed } = app.state;
    document.documentElement.dataset.theme = theme;
    document.title = titleOf(app.state);
    // An iframe's landmark is listed among those of its host.
    app.closest("main")?.setAttribute("aria-label", document.title);
    document.documentElement.toggleAttribute("data-embed", embed === "1");
  };
  const readAddress = (navigated: boolean): void => {
    // Back and Forward bring an entry's state with them. An address that was typed or followed has none.
    const returning = history.state !== null;
    const linked = fromFragment(location.hash);
    const state = navigated && returning ? retraced(linked, app.state) : linked;
    app.mistakes =
      state.embed === "1" ? mistakesIn(new Map(new URLSearchParams(location.hash.slice(1))), surfaceNames) : [];
    app.open(state, returning);
    history.replaceState(visited, "", toFragment(state) === toFragment(linked) ? undefined : toFragment(state));
    updateWindow();
  };
  app.addEventListener("state-change", (event) => {
    const fragment = toFragment(app.state);
    updateWindow();
    if (fragment === location.hash) return;
    // An iframe's entries would be in the way of its host's Back button.
    if ((event as CustomEvent<Change>).detail.minor || app.state.embed === "1")
      history.replaceState(visited, "", fragment);
    else history.pushState(visited, "", fragment);
  });
  addEventListener("hashchange", () => readAddress(true));
  readAddress(false);
  if (app.state.embed === "1") fitToFrame(app);
}

document.querySelector("#version")?.append(` ${VERSION}`);

keepWorkIn(browserStorage);

const app = document.querySelector<App>("atlas-app");
if (app) bindToAddress(app);
