import type { LoadedMap } from "../../../wasm/api/element.ts";
import { pointOf } from "../../canvas/cells.ts";
import { Sheet } from "../../scene/sheet.ts";
import { Edge, plainLayout, SIDES, setEdge } from "./layout.ts";
import { textOf, withGround } from "./layout-text.ts";

/** The canonical text of a program's map as it now is: its walls, costs, terrain, one-way cells and thin walls. */
export function textOfMap(map: LoadedMap): string {
  const cells = Array.from({ length: map.width * map.height }, (_, cell) => pointOf(map, cell));
  const states = cells.map((cell) => map.getCell(cell));
  const layout = withGround(plainLayout(Sheet.filled(map, () => ".")), cells, (_, index) => {
    const { wall, cost, oneWay = "" } = states[index];
    return { wall, cost, arrow: SIDES.indexOf(oneWay) };
  });
  for (const [index, state] of states.entries()) {
    if (state.terrain !== undefined) layout.types.set(index, state.terrain);
    if (state.east) setEdge(layout, cells[index], 1, Edge[state.east]);
    if (state.south) setEdge(layout, cells[index], 2, Edge[state.south]);
  }
  return textOf(layout);
}
