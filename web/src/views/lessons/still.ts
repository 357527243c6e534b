import type { StoreEngine } from "../../jobs/jobs";
import { drawBoards, drawCensus, drawEndings, drawStates } from "./board-drawings";
import type { Figure } from "./course/lesson";
import type { Drawing } from "./drawing";
import { drawBars, drawNumbers } from "./number-drawings";
import { drawPiles, firstMoment, lastMoment, loadPiles } from "./pile-drawing";
import { drawScene } from "./staging";
import { drawWorking } from "./working-drawings";

/** Any figure as a still drawing. A live one is drawn as it stands when it has come to rest. */
export async function still(engine: StoreEngine, figure: Figure): Promise<Drawing> {
  switch (figure.kind) {
    case "boards":
      return drawBoards(engine, figure);
    case "census":
      return drawCensus(engine, figure);
    case "endings":
      return drawEndings(engine, figure);
    case "states":
      return drawStates(engine);
    case "bars":
      return drawBars(engine, figure);
    case "numbers":
      return drawNumbers(engine, figure);
    case "working":
      return drawWorking(engine, figure);
    case "scene":
      return drawScene(engine, figure);
    case "piles": {
      const piles = await loadPiles(engine, figure);
      return drawPiles(piles, figure.to ? lastMoment(piles) : firstMoment(figure));
    }
  }
}
