import { css } from "lit";

/** A task's figure and reply take their places in the grid of the step that holds it. */
export const taskStyles = css`
  :host, .task { display: contents; }
  figure { gap: 0.6em; }
  .board { width: 100%; max-width: calc((var(--room) - 2.4em) * var(--aspect)); margin-inline: auto; --tallest-board: calc(var(--room) - 2.4em); }
  .help { text-align: center; }

  .choices { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 0.5em; width: 100%; max-width: calc(var(--room) * 1.28); margin-inline: auto; }
  .choices button { position: relative; padding: 7%; border: 3px solid transparent; border-radius: 14%; background: none; }
  .choices button:hover { border-color: var(--outline); }
  .choices button[aria-pressed="true"] { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 22%, transparent); }
  .tag { position: absolute; bottom: -0.55em; left: 50%; translate: -50%; padding: 0.1em 0.5em; border-radius: 1em; background: var(--accent); color: var(--on-accent); font-size: 0.86em; }
  .choices button.fault { border: 3px dashed var(--alert); }
  .fault .tag { background: var(--alert); text-decoration: line-through; }
  @container (width < 480px) {
    .choices { row-gap: 0.9em; }
    .choices button { padding-bottom: 0.7em; }
  }

  .numbers { width: 100%; margin-inline: auto; max-width: calc((var(--room) - 2.5em - 2.5em * var(--rows)) * var(--aspect, 2)); }
  .cells { width: 100%; table-layout: fixed; border-collapse: collapse; }
  .cells th { padding: 0.3em 0.2em; font: 500 var(--small) / 1.2 var(--sans); color: var(--muted); }
  .cells td { padding: 0.15em; text-align: center; }
  .cells input[type="text"] { width: 100%; max-width: 5em; padding: 0; font-size: 1em; text-align: center; }
  .cells input[aria-invalid="true"] { border: 3px dashed var(--alert); }
  .pour.few { stroke-width: 2; }
  .pour.few:not(.faint) { opacity: 1; }
  .pour.few.lit { stroke-width: 4.5; }

  .check { min-width: 6em; }
  .headline.wrong { color: var(--alert); }
  .hint { padding-left: 0.7em; border-left: 2px solid var(--outline); color: var(--muted); }
`;
