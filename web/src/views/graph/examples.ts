interface Example {
  title: string;
  about: string;
  /** Walks along its edges, a letter for each point. */
  walks: string;
}

/** By their names in links. A name is one word, so it is never an edge list itself. */
export const latticeExamples = new Map<string, Example>([
  ["honeycomb", { title: "Honeycomb", about: "Four hexagons", walks: "abcdefghijklmna don gpk op" }],
  ["squares", { title: "Squares", about: "The ordinary 4×4 board", walks: "abcd efgh ijkl mnop aeim bfjn cgko dhlp" }],
  [
    "triangles",
    {
      title: "Triangles",
      about: "The 4×4 board with a diagonal in each square",
      walks: "abcd efgh ijkl mnop aeim bfjn cgko dhlp afkp bgl ch ejo in",
    },
  ],
  ["cube", { title: "Cube", about: "The corners of a cube", walks: "abcda efghe ae bf cg dh" }],
  [
    "dodecahedron",
    {
      title: "Dodecahedron",
      about: "The corners of a dodecahedron",
      walks: "abcdea fghijklmnof pqrstp af bh cj dl en gp iq kr ms ot",
    },
  ],
  ["wheel", { title: "Wheel", about: "A hub, and a ring of eight", walks: "abcdefgha aob cod eof goh" }],
]);

/** The edge list that the link parameter `lattice` stands for. */
export function edgeListOf(lattice: string): string {
  const example = latticeExamples.get(lattice);
  if (!example) return lattice;
  const edges = example.walks.split(" ").flatMap((walk) => [...walk.slice(1)].map((to, i) => `${walk[i]} ${to}\n`));
  return `# ${example.about}\n${edges.join("")}`;
}
