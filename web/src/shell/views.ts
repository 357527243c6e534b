// All the views load as one file, beside the wasm. Apart, they shared some thirty small files, which took longer.
import type { figures } from "../state/figures";
import count from "../views/count/view";
import growth from "../views/growth/view";
import lattices from "../views/lattices/view";
import lessons from "../views/lessons/view";
import liberties from "../views/liberties/view";
import play from "../views/play/view";
import type { View } from "../views/view";

export const viewClasses: Record<keyof typeof figures, new () => View> = {
  count,
  growth,
  play,
  liberties,
  lattices,
  lessons,
};
