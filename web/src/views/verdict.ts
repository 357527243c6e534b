import { css, html, type TemplateResult } from "lit";
import { groupsWithoutLiberty } from "../board/stone-layers";
import type { JudgeReply } from "../engine/index";
import { plural } from "../ui/format";

export const verdictStyles = css`
  .verdict { min-height: 3.1em; }
  .verdict strong { display: block; color: var(--accent); }
  .verdict strong.illegal { color: var(--alert); }
`;

function reason(position: JudgeReply, marked: boolean): string {
  const [first, ...others] = groupsWithoutLiberty(position);
  const crossed = marked ? ", crossed out," : "";
  if (first && others.length > 0)
    return `${plural(others.length + 1, "group")} have no liberty${marked ? ", and are crossed out" : ""}.`;
  if (first?.stones.length === 1) return `One ${first.color} stone${crossed} has no liberty.`;
  if (first) return `A group of ${plural(first.stones.length, `${first.color} stone`)}${crossed} has no liberty.`;
  const { length } = position.groups;
  if (length === 0) return "There are no stones, so none can lack a liberty.";
  return length === 1 ? "Its only group has a liberty." : `Each of its ${plural(length, "group")} has a liberty.`;
}

/** Says whether an arrangement is legal, and why. `marked` is whether a board beside it has crosses. */
export const verdict = (position: JudgeReply, marked: boolean): TemplateResult =>
  html`<p class="verdict" role="status">
    <strong class=${position.legal ? "" : "illegal"}>This one is ${position.legal ? "legal" : "not legal"}.</strong> ${reason(position, marked)}
  </p>`;
