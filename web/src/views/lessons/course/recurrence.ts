import { disk, type Figure, type Lesson, numbers, type Step, type Working } from "./lesson";
import { columnOf, countAt, cubicText, equation, signed, sum, unbroken } from "./line";
import { recurrenceTasks } from "./tasks/recurrence";

const derived = "Derived here from the states of the row-by-row method";

/** The length whose count is guessed first, and the one whose piles go through the matrix. */
const [guessed, poured] = [5, 3];

const working = (show: Working["show"], more?: Pick<Working, "length" | "asked">): Figure => ({
  kind: "working",
  show,
  ...more,
});

/** One figure, first with a gap in it. */
const withGap = (show: Working["show"], length?: number): Pick<Step, "figure" | "revealed"> => ({
  figure: working(show, { length, asked: true }),
  revealed: working(show, { length }),
});

export const recurrence: Lesson = {
  name: "recurrence",
  title: "A rule for the next count",
  summary: "Turn a board one point wide into a diagram, a matrix and a recurrence, all by hand.",
  cover: {
    kind: "boards",
    boards: [1, 2, 3, 4, 5].map((height) => ({ ...disk(1, height), stones: ".XO.O".slice(0, height) })),
  },
  further: { words: "See the recurrences of wider boards in Growth", state: { view: "growth", size: "2x2" } },
  tasks: recurrenceTasks,
  steps: [
    {
      setting:
        "The narrowest board is a single line of n points. Call its number of legal positions *L(n)*. Here are the first few, which you could find by checking every arrangement.",
      question: "What comes next?",
      guesses: numbers(82, 107, 113, 123),
      ...withGap("counts", guessed),
      async answer(engine) {
        const value = (await engine.lineRecurrence()).legal[guessed - 1] ?? 0;
        return {
          value,
          headline: `L(${guessed}) = ${value}.`,
          why: "A few numbers fit many patterns, so guessing will not do. We want a *recurrence*: a rule that makes each count from the ones before it. And we want to know why it never fails.",
          source: derived,
        };
      },
    },
    {
      setting:
        "Grow a line at its right end, and throw it away once a group is shut in. The last stone is *safe* if its group has a liberty, and *waiting* (?) if not. Lines whose last points are alike have the same future: they are in one *state*.",
      question: "How many states are there?",
      guesses: numbers(3, 5, 6, 9),
      figure: working("growing"),
      revealed: working("states", { asked: true }),
      async answer(engine) {
        const value = (await engine.piles({ width: 1, height: 1 })).states.length;
        return {
          value,
          headline: `${value} states.`,
          why: "The last point is empty, or it holds a stone: black or white, safe or waiting. Every group further left already has its liberty, so we can forget it.",
          source: derived,
        };
      },
    },
    {
      setting:
        "The next point can be empty, black or white. For each state and each choice, draw an arrow to the state that it makes. Leave the arrow out if the choice shuts a group in.",
      question: "How many arrows are there?",
      guesses: numbers(9, 11, 13, 15),
      ...withGap("states"),
      async answer(engine) {
        const { states, moves } = await engine.piles({ width: 1, height: 1 });
        return {
          value: moves.length,
          headline: `${moves.length} of the ${3 * states.length} choices.`,
          why: "Only one thing goes wrong: the other colour next to a waiting stone. Next to a safe stone it does no harm, but must wait itself. Every line that we keep is now a walk along these arrows.",
          source: derived,
        };
      },
    },
    {
      setting:
        "Swap black and white, and the diagram is its own mirror image. So colour does not matter, and we can fold it down the middle. That leaves three states: *empty*, *safe* and *waiting*.",
      question: "How many arrows now lead from empty to safe?",
      guesses: numbers(1, 2, 4),
      figure: working("states"),
      revealed: working("merged"),
      async answer(engine) {
        const value = (await engine.lineRecurrence()).matrix[1]?.[0] ?? 0;
        return {
          value,
          headline: `${value}: a black stone, or a white one.`,
          why: "The other arrows do not double. A line that ends in a stone has its colour already, so there is one way to match it and one way to differ. Each number says in how many ways one line can take that arrow.",
          source: derived,
        };
      },
    },
    {
      setting:
        "Sort all lines of one length into three piles by state, and call their sizes *e*, *s* and *w*. To add a point, send every pile along each of its arrows, as many times as the arrow says.",
      question: "How many lines of four points end in a safe stone?",
      guesses: numbers(15, 19, 22, 30),
      figure: working("merged", { length: poured }),
      revealed: working("matrix", { length: poured }),
      async answer(engine) {
        const { matrix, piles } = await engine.lineRecurrence();
        const value = piles[poured]?.[1] ?? 0;
        return {
          value,
          headline: `${sum(matrix[1] ?? [], piles[poured - 1]?.map(String))} = ${value}.`,
          why: "The table of the arrows' numbers is the *transfer matrix*. For each new pile, multiply its row by the old piles, term by term, and add. The same matrix adds every point.",
          source: derived,
        };
      },
    },
    {
      setting:
        "A finished line is legal unless its last stone waits, so L(n) is e plus s. To look one point ahead, replace each letter by its new pile, and collect terms. Then do the same to the result.",
      question: "What multiplies e in L(n+2)?",
      guesses: numbers(5, 6, 7, 9),
      ...withGap("ahead"),
      async answer(engine) {
        const { ahead, matrix } = await engine.lineRecurrence();
        const [, once = [], twice = []] = ahead;
        const replaced = matrix.map((row) => unbroken(`(${sum(row)})`));
        return {
          value: twice[0] ?? 0,
          headline: `${countAt(2)} = ${sum(twice)}.`,
          why: `That is ${sum(once, replaced)}, collected. One more round gives ${countAt(3)}. Now we have four formulas in only three letters, which is enough to get rid of the letters.`,
          source: derived,
        };
      },
    },
    {
      setting:
        "Here is a sure way to get rid of the letters. Make L(n+3) from the other three: *a* times L(n+2), plus *b* times L(n+1), plus *c* times L(n). The e's, the s's and the w's must each match, which makes three equations.",
      question: "Solve them. What is a?",
      guesses: numbers(1, 2, 3, 4),
      figure: working("equations"),
      revealed: working("recurrence"),
      async answer(engine) {
        const { ahead, recurrence, from } = await engine.lineRecurrence();
        const [[ofE, e], [ofS, s]] = [columnOf(ahead, 0), columnOf(ahead, 1)];
        const difference = equation([ofE.map((multiple, i) => multiple - (ofS[i] ?? 0)), e - s]);
        const [a, b, c] = recurrence.map(signed);
        return {
          value: recurrence[0] ?? 0,
          headline: `a = ${a}, b = ${b} and c = ${c}.`,
          why: `Take the second equation from the first: ${unbroken(difference)}. With the third, that fixes a and b, and then c. Call the longest line n, and we have our recurrence. The piles start at one point, so it is proved from ${unbroken(`n = ${from}`)} on.`,
          source: derived,
        };
      },
    },
    {
      setting:
        "One more point makes three times as many arrangements, but some are lost. Divide each count by the one before. Suppose these ratios settle at a number *r*: what does the recurrence say about it?",
      question: "Where do the ratios settle?",
      guesses: numbers(2.5, 2.667, 2.769, 3),
      figure: working("ratios", { length: 4 }),
      revealed: working("root"),
      async answer(engine) {
        const { recurrence, root } = await engine.lineRecurrence();
        // The three roots multiply to the last coefficient, and the other two are conjugates.
        const others = Math.sqrt((recurrence[2] ?? 0) / root);
        return {
          value: root,
          headline: `At the *growth rate*, ${root.toFixed(3)}.`,
          why: `If each count is r times the last, dividing the recurrence by L(n−3) gives ${unbroken(cubicText(recurrence))}. This is its one real root. The other two are complex, of size ${others.toFixed(2)}, so their effect dies away and the ratios do settle.`,
          source: `${derived}. It is the first growth rate in Yamagishi's Paper 945`,
        };
      },
    },
  ],
};
