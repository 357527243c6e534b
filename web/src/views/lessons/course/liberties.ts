import type { BoardRequest } from "../../../engine/index";
import { basisText } from "../../../ui/liberties-basis";
import { judgedHere, libertiesOf, percent, puzzle } from "./facts";
import { disk, type Lesson, lessSameMore, numbers, type Scene, type Step } from "./lesson";
import { libertiesTasks } from "./tasks/liberties";

const block = { ...disk(6), label: "Block", stones: "..............XX....XX.............." };
const line = { ...disk(6), label: "Line", stones: ".............XXXX..................." };
const small = disk(5);
const carPark = disk(9);
const full = disk(19);
const glued = { ...small, surface: "torus" };

/** A board to try, and then the best group on it. */
const tryThenBest = (
  board: BoardRequest,
  state: Scene["state"] = {},
  invitation = "Click to add or remove a stone.",
): Pick<Step, "figure" | "revealed"> => ({
  figure: puzzle(board, state, invitation),
  revealed: puzzle(board, { ...state, reveal: "on" }),
});

export const liberties: Lesson = {
  name: "liberties",
  title: "The most liberties",
  summary: "Build the group that breathes best, and find that you have designed a car park.",
  cover: { kind: "boards", boards: [{ ...small, stones: ".......X...XXX...X......." }], show: "liberties" },
  further: { words: "Try any board in Liberties", state: { view: "liberties", size: "7x7" } },
  tasks: libertiesTasks,
  steps: [
    {
      setting:
        "Stones that touch along a line are a *group*, and the empty points right beside it are its *liberties*. Here are two groups, each made of four stones.",
      question: "Which has more liberties?",
      guesses: lessSameMore("The block", "They tie", "The line"),
      figure: { kind: "boards", boards: [block, line] },
      revealed: { kind: "boards", boards: [block, line], show: "liberties" },
      async answer(engine) {
        const [ofBlock, ofLine] = [libertiesOf(await engine.judge(block)), libertiesOf(await engine.judge(line))];
        return {
          value: Math.sign(ofLine - ofBlock),
          headline: `The line has ${ofLine}, and the block ${ofBlock}.`,
          why: "Wherever two stones touch, each loses a side to breathe through. So a good group is thin, and touches itself as little as it can.",
          source: judgedHere,
        };
      },
    },
    {
      setting:
        "Your turn. Use as many stones as you like, so long as they make one group. Too few will not reach far, and too many will sit on their own liberties.",
      question: "What is the most liberties one group can have on 5×5?",
      guesses: numbers(10, 12, 14, 16),
      ...tryThenBest(small),
      async answer(engine) {
        const found = await engine.liberties(small);
        return {
          value: found.liberties,
          headline: `${found.liberties} liberties.`,
          why: `This group does it with ${found.stones.length} stones. Other shapes may tie with it, but none can beat it.`,
          source: basisText(found),
        };
      },
    },
    {
      setting:
        "Here is a different job. Lay one connected *lane* through a car park. A car can park on any square beside the lane, and the squares it misses go to grass.",
      question: "How many cars can a 9×9 car park hold?",
      guesses: numbers(40, 45, 51, 60),
      ...tryThenBest(carPark, { picture: "cars" }, "Click or drag to lay the lane."),
      async answer(engine) {
        const found = await engine.liberties(carPark);
        return {
          value: found.liberties,
          headline: `${found.liberties} cars.`,
          why: "It is the same puzzle in disguise: the lane is the group, and the cars are its liberties. The best plan is a comb, with cars on both sides of each tooth. Real car parks look much like it.",
          source: `${basisText(found)}, where Dmitry Kamenetsky noted the likeness to car parks`,
        };
      },
    },
    {
      setting:
        "Now think big, on the full 19×19 board. Look at a long straight line of stones, and ask how many liberties each stone in it earns.",
      question: "At best, how much of the board can be one group's liberties?",
      guesses: [
        ["Half", 1 / 2],
        ["Nearly two thirds", 2 / 3],
        ["Three quarters", 3 / 4],
        ["Nine tenths", 9 / 10],
      ],
      ...tryThenBest(full, { group: `${".".repeat(9 * 19 + 2)}${"X".repeat(15)}` }),
      async answer(engine) {
        const found = await engine.liberties(full);
        const value = found.liberties / found.points;
        return {
          value,
          headline: `${found.liberties} of ${found.points} points, or ${percent(value)}.`,
          why: "A new stone covers one liberty and opens at most three, so it gains at most two. One stone for every two liberties makes two thirds, and edges and joins waste a little of that.",
          source: basisText(found),
        };
      },
    },
    {
      setting:
        "Back to 5×5, with its sides glued: left to right, and top to bottom. A group can now reach off one side and breathe on the other.",
      question: "Can the best group have more liberties than before?",
      guesses: lessSameMore("No, fewer", "The same", "Yes, more"),
      ...tryThenBest(glued),
      async answer(engine) {
        const [flat, found] = await Promise.all([engine.liberties(small), engine.liberties(glued)]);
        return {
          value: Math.sign(found.liberties - flat.liberties),
          headline: `${found.liberties}, against ${flat.liberties} on the flat board.`,
          why: "With no edge, no stone wastes a side on the outside world. Finding a good group is the easy part. To be sure it is the best, the computer had to rule out every other.",
          source: basisText(found),
        };
      },
    },
  ],
};
