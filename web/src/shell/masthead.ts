import { css, html, type TemplateResult } from "lit";
import { views } from "../state/figures";
import { type Change, type State, toFragment } from "../state/params";

export const mastheadStyles = css`
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1.8em; padding: 0.6em 0; border-bottom: 1px solid var(--rule); }
  h1 { display: flex; align-items: center; gap: 0.45em; font-size: 1.3em; font-weight: 620; white-space: nowrap; }
  h1 svg { width: 1.15em; }
  nav { flex: 1; display: flex; gap: 0 1.3em; }
  nav a { padding: 0.6em 0; font: 500 calc(var(--small) * 1.07) / 1.2 var(--sans); color: var(--muted); text-decoration: none; }
  nav a:hover { color: var(--ink); }
  nav a[aria-current="page"] { color: var(--accent); font-weight: 600; text-decoration: underline; text-decoration-thickness: 2px; text-underline-offset: 0.55em; }
  .share { display: flex; gap: 0.4em; margin: 0 -0.9em 0 auto; }
  button.theme { display: grid; place-items: center; width: var(--control); padding: 0; border-color: transparent; background: none; color: var(--muted); }
  @media screen { .tokens:not(.presenting) header + :is(atlas-lattices-view, atlas-lessons-view) { margin-top: 1.2em; } }
  @media print { header { display: none; } }
  @container (width < 1000px) {
    header { column-gap: 1.1em; }
    nav { column-gap: 0.9em; }
  }
  @container (width < 900px) {
    nav { order: 1; flex-basis: 100%; column-gap: 1.3em; }
  }
  @container (width < 640px) {
    nav { justify-content: space-between; gap: 0; }
  }
  @container (width < 420px) {
    header { column-gap: 0.2em; }
    nav a { padding-block: 0.8em; font-size: min(var(--small), 3.9cqi - 1px); }
    h1 { font-size: 1.1em; gap: 0.35em; }
    .share { --small: 12.5px; gap: 0.25em; margin-right: 0; }
    button.theme { width: 30px; margin-right: -6px; }
  }
`;

const logo = html`<svg viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="6" fill="#e5bd78" />
  <path d="M11 0v32M21 0v32M0 11h32M0 21h32" stroke="#3a2a14" stroke-opacity="0.55" />
  <circle cx="11" cy="11" r="6.5" fill="#151517" /><circle cx="21" cy="21" r="6.5" fill="#fff" />
</svg>`;

/** The name, the views, Present, Share and the switch between light and dark. */
export function masthead(state: State, change: (change: Change) => void, share: unknown): TemplateResult {
  const link = (view: string, title: string): TemplateResult => {
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      change({ patch: { view, panels: "" } });
    };
    return html`<a href=${toFragment({ ...state, view, panels: "" })} aria-current=${view === state.view ? "page" : "false"} @click=${follow}>${title}</a>`;
  };
  const switchTheme = (): void => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (state.theme === "auto" ? system : state.theme) === "dark" ? "light" : "dark";
    change({ patch: { theme: next === system ? "auto" : next }, minor: true });
  };
  return html`<header>
    <h1>${logo}Goban Atlas</h1>
    <nav aria-label="Views">${[...views].map(([name, { title }]) => link(name, title))}</nav>
    <span class="share">${share}</span>
    <button class="theme" aria-label="Switch between light and dark" title="Light or dark" @click=${switchTheme}>
      <svg viewBox="-10 -10 20 20" width="18" height="18" aria-hidden="true">
        <circle r="8.5" fill="none" stroke="currentColor" stroke-width="1.5" /><path d="M0-8.5a8.5 8.5 0 0 1 0 17z" fill="currentColor" />
      </svg>
    </button>
  </header>`;
}
