/** The view `log`, for a kind whose board is a map. It is the only view while a setup has a log. */
import type { KindName, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Situation } from "../contract/host.ts";
import type { View } from "../contract/kind.ts";
import { onDemand } from "../contract/on-demand.ts";
import type { Scene } from "../contract/scene.ts";

const part = onDemand(() => import("./log-scene.ts"));

/** `mapScene` draws the bare board, with the layers that belong to the puzzle and not to a run. */
export function logView<Board extends Size, Kind extends KindName>(
  kind: Kind,
  mapScene: (situation: Situation<Board, Kind>) => Scene,
): View<Board, Kind> {
  return {
    name: "log",
    label: "Log",
    readOnly: true,
    preferred: true,
    job: null,
    load: part.load,
    logs: {
      result: async (log, board) => (await part.load()).resultOfLog(log, board, kind) as Result<Kind>,
      blankMap: async (log) => (await part.load()).blankMapFor(log),
    },
    scene(situation) {
      const [map, { board, log = "", result }] = [mapScene(situation), situation];
      return (result && part.now?.logScene(map, board, log, result)) || map;
    },
  };
}
