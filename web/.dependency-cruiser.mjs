// The direction of imports in src/. A folder may import only itself and the folders listed for it.

const belowDrawing = ["ui", "engine", "jobs", "state"];
const mayImport = {
  ui: [],
  engine: [],
  jobs: ["engine"],
  state: ["engine", "jobs"],
  board: belowDrawing,
  chart: belowDrawing,
  solid: [...belowDrawing, "board"],
  views: [...belowDrawing, "board", "chart", "solid"],
  shell: [...belowDrawing, "board", "chart", "solid", "views"],
};

const inFolders = (folders) => `^src/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, lower]) =>
      forbid(
        `${folder}-imports-only-lower-layers`,
        { path: inFolders([folder]) },
        { path: "^src/", pathNot: inFolders([folder, ...lower]) },
      ),
    ),
    forbid("folder-has-no-layer", {}, { path: "^src/[^/]+/", pathNot: inFolders(Object.keys(mayImport)) }),
    forbid("no-lit-in-jobs-or-state", { path: inFolders(["jobs", "state"]) }, { path: "node_modules/@?lit([-/])" }),
    // Lessons draw on every view, and all views share the files that lie directly in views/, and views/graph/.
    forbid(
      "views-do-not-import-each-other",
      { path: "^src/views/([^/]+)/", pathNot: "^src/views/lessons/" },
      { path: "^src/views/[^/]+/", pathNot: "^src/views/($1|graph)/" },
    ),
    forbid("shared-view-files-import-no-view", { path: "^src/views/[^/]+$" }, { path: "^src/views/[^/]+/" }),
    forbid("tests-stay-out-of-the-page", { pathNot: "\\.test\\.ts$" }, { path: "\\.test\\.ts$" }),
    // The rules above could not see where such an import leads.
    forbid("unresolved-import", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
