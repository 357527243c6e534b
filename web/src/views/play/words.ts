// The engine's facts and codes about a game, in sentences.
import { pointName } from "../../board/grid";
import type { Color, Course, GameResult, PlayGroup, PlayRefusal, PlayRegion, PlayReply } from "../../engine/index";
import { formatInteger, plural } from "../../ui/format";
import { colors, notableGroups, pointsOf, regionsOf } from "./marks";
import { otherColor } from "./match";
import type { Shown } from "./session";

export const colorNames: Record<Color, string> = { black: "Black", white: "White" };

export const levelNames: Record<string, string> = { 1: "Beginner", 2: "Casual", 3: "Strong" };

export const refusals: Record<PlayRefusal, string> = {
  occupied: "There is already a stone there.",
  suicide: "A stone there would leave its own group without a liberty, and capture nothing.",
  ko: "That would take back at once and repeat the position (ko). Play elsewhere first.",
  superko: "That would bring back an earlier position of this game (superko).",
  "no-stone": "There is no stone there to mark as dead.",
  "not-the-end": "Stones are marked dead after the last move. Go to the end first.",
  "game-over": "The first capture has ended this game.",
};

function courseWords({ kind, holes, round, through }: Course): string {
  const past = (way: string, count = 0): string[] =>
    count === 0 ? [] : [`${way} ${holes === 1 ? "the hole" : count === 1 ? "one hole" : "both holes"}`];
  return {
    shrinks: "makes a ring that can shrink to a point",
    once: "goes all the way round",
    twice: "goes round twice before it closes",
    mirrored: "goes round and comes back mirrored",
    neck: "goes round the neck",
    holes: `goes ${[...past("round", round), ...past("through", through)].join(" and ")}`,
  }[kind];
}

/** Where a group's loop goes, if it has one, and what the group does to the board. */
export function groupClauses({ course, separates, pieces, coversEdge, colorEncloses }: PlayGroup): string[] {
  const cuts = `cuts the board ${pieces === 2 ? "in two" : `into ${pieces} pieces`}`;
  const encloses = coversEdge ? "encloses all the rest" : `encloses nothing${colorEncloses ? " by itself" : ""}`;
  const effect = separates ? cuts : encloses;
  return course ? [courseWords(course), effect] : [effect];
}

export function groupSentence(group: PlayGroup): string {
  const size = group.stones.length === 1 ? "stone" : `group of ${formatInteger(group.stones.length)}`;
  return `A ${group.color} ${size} ${groupClauses(group).join(": ")}.`;
}

const mostSizesListed = 6;

/** Such as "2 regions, of 60 and 20 points". */
export function regionSizes(regions: PlayRegion[]): string {
  const sizes = regions.map(({ points }) => points.length).sort((a, b) => b - a);
  const total = plural(pointsOf(regions).length, "point");
  if (sizes.length === 1) return `a region of ${total}`;
  if (sizes.length > mostSizesListed) return `${plural(sizes.length, "region")}, ${total} in all`;
  const list = new Intl.ListFormat("en-GB").format(sizes.map(formatInteger));
  return `${sizes.length} regions, of ${list} ${sizes[0] === 1 ? "point" : "points"}`;
}

function recordedResult({ kind, winner, margin = 0, text }: GameResult): string {
  const wins = winner && `${colorNames[winner]} wins`;
  return {
    points: `${wins} by ${margin.toLocaleString("en")}`,
    resignation: `${wins} by resignation`,
    time: `${wins} on time`,
    forfeit: `${wins} by forfeit`,
    win: `${wins}`,
    draw: "A draw",
    void: "No result",
    other: wins ?? (text.length > 16 ? "The game is over" : `Result: ${text}`),
  }[kind];
}

export function result({ end, lead, result: recorded }: PlayReply): string {
  if (end?.byCapture && end.winner) return `${colorNames[end.winner]} wins`;
  if (recorded) return recordedResult(recorded);
  const by = Math.abs(lead).toLocaleString("en");
  if (end) return end.winner ? `${colorNames[end.winner]} wins by ${by}` : "A draw";
  return lead === 0 ? "The score is level" : `${lead > 0 ? "Black" : "White"} leads by ${by}`;
}

export const headline = (reply: PlayReply): string =>
  reply.end || reply.result ? result(reply) : `${colorNames[reply.toPlay]} to play`;

export const passSentence = ({ lastMover = "black" }: PlayReply): string => `${colorNames[lastMover]} passed.`;

export const passHint = (reply: PlayReply): string =>
  `${passSentence(reply)} The game ends if ${reply.lastMover === "white" ? "Black" : "White"} passes too.`;

/** Says who resigned, if anyone did. */
export const resignation = ({ result }: PlayReply): string | undefined =>
  result?.kind === "resignation" && result.winner ? `${colorNames[otherColor(result.winner)]} resigned.` : undefined;

function eyeNews({ reply, before }: Shown, color: Color): string[] {
  const { length } = regionsOf(reply, color, "eye");
  const had = before ? regionsOf(before, color, "eye").length : 0;
  return length > had ? [`${colorNames[color]} has ${plural(length, "eye")}.`] : [];
}

function lastTurn({ reply, before, layout }: Shown): string {
  if (!before) return "";
  const [was, now] = [before.steps - before.undone, reply.steps - reply.undone];
  if (now === was)
    return reply.dead.length === before.dead.length ? "" : `${plural(reply.dead.length, "stone")} marked dead.`;
  if (now !== was + 1) return `Step ${now} of ${reply.steps}.`;
  if (reply.lastMove == null)
    return reply.moves > before.moves ? passSentence(reply) : (resignation(reply) ?? `Set-up, step ${now}.`);
  const { lastMover: mover = "black" } = reply;
  const taken = reply.captures[mover] - before.captures[mover];
  const capture = taken > 0 ? `, and captured ${plural(taken, "stone")}` : "";
  return `${colorNames[mover]} played ${pointName(layout, reply.lastMove).toLowerCase()}${capture}.`;
}

/** What a screen reader hears after each change: the turn, any loop or eye that it made if `loops` are shown, and who is next. */
export function announcement(shown: Shown, loops: boolean, next = headline(shown.reply)): string {
  const { reply, before } = shown;
  if (reply.refusal) return refusals[reply.refusal];
  const key = (group: PlayGroup): string => [group.color, ...groupClauses(group)].join();
  const known = new Set(before ? notableGroups(before).map(key) : []);
  const news = notableGroups(reply).filter((group) => loops && !known.has(key(group)));
  const eyes = loops ? colors.flatMap((color) => eyeNews(shown, color)) : [];
  return [lastTurn(shown), ...news.slice(0, 3).map(groupSentence), ...eyes, `${next}.`].join(" ").trim();
}
