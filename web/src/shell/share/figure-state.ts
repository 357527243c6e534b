import { controlTitles } from "../../state/controls";
import { views } from "../../state/figures";
import { initialState, type State } from "../../state/params";

/** The state without what other views have left in it, such as a game behind the Count view. */
export function tidied(state: State): State {
  const own = views.get(state.view)?.params ?? [];
  const others = [...views.values()].flatMap(({ params }) => params.filter((name) => !own.includes(name)));
  return { ...state, ...Object.fromEntries(others.map((name) => [name, initialState[name]])), at: "" };
}

/** The titles of the controls that make a difference to a view. */
export function controlsOf(view: string): Record<string, string> {
  const { panels, params, picker = true } = views.get(view) ?? {};
  const idle = !panels ? ["surface", "size", "options", "bend", "data"] : params?.includes("bend") ? [] : ["bend"];
  if (!picker) idle.push("surface");
  return Object.fromEntries(Object.entries(controlTitles).filter(([name]) => !idle.includes(name)));
}

/** Writes a choice of names as a parameter. The usual choice needs none. */
export function asList(chosen: string[], usual: readonly string[]): string {
  const isUsual = chosen.length === usual.length && usual.every((name) => chosen.includes(name));
  return isUsual ? "" : chosen.join(",") || "none";
}
