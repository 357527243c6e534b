// Two lesson plans. This module knows no DOM.

/** A question as its lesson and number, a task by its name, or a page that is not part of a lesson. */
export type Stop = `${string} ${number}` | `${string}.${string}` | "room" | "summary" | "table";

export interface Activity {
  minutes: number;
  title: string;
  /** For the teacher, who leads from the front unless it says otherwise. */
  words: string;
  stops: Stop[];
}

export interface Plan {
  title: string;
  aim: string;
  needs: string;
  activities: Activity[];
  /** Each mistake, and what to do about it. */
  mistakes: [mistake: string, remedy: string][];
}

export const period = 45;

const school: Plan = {
  title: "Which boards can breathe?",
  aim: "For pupils from about 12. They apply one rule exactly, count by multiplying, and find that a small risk at every point adds up.",
  needs:
    "Multiplication and simple percentages, and no Go. One device for each pupil or pair, and a form or chat to collect their codes.",
  activities: [
    { minutes: 3, title: "Get everyone in", words: "Show the QR code, set to lesson 1.", stops: ["room"] },
    {
      minutes: 7,
      title: "One rule",
      words:
        "Take a vote on each question before you show its answer. End with the rule in a pupil's words: every group needs a liberty.",
      stops: ["legal 1", "legal 2", "legal 3"],
    },
    {
      minutes: 5,
      title: "Pupils crowd a board",
      words: "There are many right answers. Have neighbours compare theirs.",
      stops: ["legal.crowd"],
    },
    {
      minutes: 3,
      title: "Count without listing",
      words: "Ask for one point, then two, before the 2×2 board: 3, 9, and so on to 81.",
      stops: ["legal 4"],
    },
    {
      minutes: 8,
      title: "Pupils spot the illegal boards",
      words: "Then count them together: 16 full boards and 8 trapped corners leave 57.",
      stops: ["legal.pick", "legal 5", "legal 6"],
    },
    {
      minutes: 10,
      title: "Where is it dangerous?",
      words: "After two questions, pupils put the corner to use. Those who finish can try a board with no corners.",
      stops: ["narrow 1", "narrow 2", "narrow.smother", "narrow.torus"],
    },
    {
      minutes: 4,
      title: "The full-size board",
      words: "Most 2×2 boards are legal. Collect guesses for 19×19, then let the computer try: about 1 in 84.",
      stops: ["rare 3"],
    },
    {
      minutes: 5,
      title: "Hand in",
      words: "Pupils type their names and send you their codes.",
      stops: ["summary", "table"],
    },
  ],
  mistakes: [
    [
      "Counting diagonals.",
      "Stones join and breathe only along the lines. Have the pupil trace the line with a finger.",
    ],
    ["Wanting a liberty for every stone.", "One is enough for the whole group, as question 3 of lesson 1 shows."],
    ["Counting a liberty twice.", "An empty point that touches two stones of a group is still one point."],
    [
      "Taking 3 × 4 for the arrangements of four points.",
      "List the 9 for two points, and ask what a third does to each.",
    ],
    ["“There is an empty point, so it is legal.”", "It helps only the groups that touch it."],
  ],
};

const course: Plan = {
  title: "From a rule to a recurrence",
  aim: "For a first course in discrete mathematics. Students turn a counting problem into states, a transfer matrix and a linear recurrence, and read off its growth rate.",
  needs:
    "The sum and product rules, a matrix times a vector, and simultaneous equations. No Go and no eigenvalues. One device for each student or pair, and paper.",
  activities: [
    { minutes: 2, title: "Get everyone in", words: "Show the QR code, set to the list of lessons.", stops: ["room"] },
    {
      minutes: 5,
      title: "The definition",
      words:
        "Each vertex of a graph is black, white or empty. This is legal if every connected group of one colour has an empty neighbour.",
      stops: ["legal 1", "legal 2", "legal 5"],
    },
    {
      minutes: 6,
      title: "What must be remembered?",
      words:
        "Two partial boards share a state when the same continuations make both legal. Students then build a board for a given state.",
      stops: ["rows 2", "rows 3", "rows.label"],
    },
    {
      minutes: 8,
      title: "The states of a line",
      words:
        "Let them try to continue 1, 5, 15, 41 first. Then draw the five states, and merge the colours to leave three.",
      stops: ["recurrence 1", "recurrence 2", "recurrence 3", "recurrence 4"],
    },
    {
      minutes: 6,
      title: "The transfer matrix",
      words: "Students write the diagram as a matrix. Then work one row of its product together.",
      stops: ["recurrence.matrix", "recurrence 5"],
    },
    {
      minutes: 12,
      title: "The recurrence",
      words:
        "In pairs, students eliminate the states to reach L(n) = 3L(n−1) − L(n−2) + L(n−3). Those who finish use it for the next counts.",
      stops: ["recurrence 6", "recurrence.mix", "recurrence 7", "recurrence.terms"],
    },
    {
      minutes: 3,
      title: "The growth rate",
      words: "The ratios settle at 2.769. That is below 3, so the legal share of a long line tends to zero.",
      stops: ["recurrence 8"],
    },
    {
      minutes: 3,
      title: "Hand in",
      words: "Students type their names and send you their codes.",
      stops: ["summary", "table"],
    },
  ],
  mistakes: [
    [
      "Taking the last colour for the state.",
      "A safe stone and a waiting one have different futures, as question 3 of lesson 2 shows.",
    ],
    [
      "Adding up every state.",
      "A line that ends in a waiting stone is not legal, but must be kept: the next point may save it.",
    ],
    ["Doubling every arrow when the colours merge.", "Only a stone after an empty point has a free choice of colour."],
    ["Transposing the matrix.", "Here a row belongs to the new state, and a column to the old."],
    ["Taking a fit for a proof.", "A few terms fit many rules. The matrix is why this one holds for every n."],
  ],
};

export const plans = { school, course };

/** The minute at which each activity starts, and last of all the end. */
export function timetable({ activities }: Plan): number[] {
  const starts = [0];
  for (const { minutes } of activities) starts.push((starts.at(-1) ?? 0) + minutes);
  return starts;
}
