import { css } from "lit";

/** `--room` is the height that a figure may take. While presenting, or in a short window, it is what is left. */
export const stepStyles = css`
  article { --room: 28em; display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.9em 2.4em; }
  .top { justify-content: space-between; align-items: baseline; gap: 0 2em; }
  h2 { font-size: 1.15em; }
  h3 { font-size: 1.4em; line-height: 1.18; }
  .ask { --gap: 0.8em; }
  .reply { --gap: 0.8em; }
  figure { display: grid; grid-template-columns: minmax(0, 1fr); align-content: center; min-height: 12em; }
  figure > .drawing { max-width: calc(var(--room) * var(--aspect)); margin-inline: auto; }

  .guesses { gap: 0.4em; }
  .guesses button { min-width: 3.6em; font-size: calc(var(--small) * 1.1); }
  .guesses button[aria-pressed="true"] { border-color: var(--accent); box-shadow: inset 0 0 0 2px var(--accent); color: var(--accent); }
  .guesses button[aria-disabled="true"] { opacity: 1; border-color: var(--rule); background: none; color: var(--muted); }
  .guesses button[aria-disabled="true"][aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--outline); text-decoration: line-through; }
  .guesses button.right[aria-disabled="true"][aria-pressed] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); box-shadow: none; text-decoration: none; }
  .answer { --gap: 0.35em; }
  .headline { font-size: 1.25em; font-weight: 620; line-height: 1.2; color: var(--accent); }

  nav { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.6em; padding-top: 0.8em; border-top: 1px solid var(--rule); }
  nav .next { min-width: 11em; }
  nav ol { order: 1; flex-basis: 100%; display: flex; flex-wrap: wrap; justify-content: center; gap: 0.2em 0; }
  nav .link, nav button.link { display: grid; place-items: center; width: var(--control); height: var(--control); border-radius: 50%; font: 500 var(--small) var(--sans); color: var(--muted); }
  nav .link:hover { background: var(--sunken); text-decoration: none; }
  nav .link[aria-current="step"] { box-shadow: inset 0 0 0 2px var(--accent); color: var(--accent); font-weight: 700; }
  nav .link.to-task, nav button.link.to-task { position: relative; border-radius: var(--radius); }
  nav .solved::after { content: "✓"; position: absolute; top: 0.1em; right: 0.25em; font-size: 0.8em; color: var(--accent); }

  @container (width >= 760px) {
    article { grid-template-columns: minmax(0, 1fr) minmax(0, 1.45fr); grid-template-rows: auto auto 1fr auto; }
    .top, nav { grid-column: 1 / -1; }
    .ask { grid-area: 2 / 1; }
    .reply { grid-area: 3 / 1; }
    figure { grid-area: 2 / 2 / 4; min-height: var(--room); }
    nav ol { order: 0; flex-basis: auto; }

    /* A Chromebook's window. In someone else's page the window says nothing of the room. */
    @media (height <= 760px) {
      :host([own-page]) article:not(.presenting) { --room: clamp(20em, 100dvh - 11em, 28em); grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr); gap: 0.6em 2em; line-height: 1.4; }
      :host([own-page]) article:not(.presenting) h3 { font-size: 1.25em; }
    }

    .presenting { --room: calc(var(--stage) - var(--control) - 1.6em); min-height: var(--stage); gap: 0.6em 1.6em; line-height: 1.36; }
    .presenting :is(.ask, .reply) { font-size: 1.1em; }
    .presenting .top { grid-column: 1; }
    .presenting h2 { font: 600 var(--small) / 1.3 var(--sans); color: var(--muted); letter-spacing: 0; }
    .presenting h3 { font-size: 1.3em; }
    .presenting.revealed h3 { font-size: 1.05em; }
    .presenting figure { grid-row: 1 / 4; }
    .presenting nav { padding-top: 0.5em; }
    .presenting .reply { --gap: 0.6em; }
    .presenting .source { font-size: calc(var(--small) * 0.85); line-height: 1.3; }
    /* The class has heard it, and the answer needs its room. */
    .presenting.revealed :is(.setting, .guesses button:not(.right, [aria-pressed="true"])) { display: none; }
  }
`;
