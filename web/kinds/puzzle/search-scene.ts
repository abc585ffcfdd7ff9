/** The search itself: how many states each cell has, which are on the frontier, and the current state. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point, ReplyOf } from "../../../wasm/api/types.ts";
import { isInside, numberOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { mix } from "../../canvas/palette.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { searchLayers } from "../../scene/search-layers.ts";
import { SearchReplay, visitedShades } from "../../scene/search-replay.ts";
import { amount, count, plural } from "../../scene/wording.ts";
import type { PuzzleSituation } from "./board.ts";
import { PATH_SIGN, tiesLayer } from "./layers.ts";
import { nameOf, partName, type Shown } from "./naming.ts";
import { Occupancy, type Slice, StateIndex, slicesOf } from "./occupancy.ts";
import { drawRoute, Picture, routeOf } from "./picture.ts";

const ROUNDS_CODE = [
  "put the start on the stack",
  "repeat, with a higher limit each round:",
  "  expand the newest state",
  "  if it is the goal, stop",
  "  for each move within the limit:",
  "    if new in this round, push it",
  "    if cheaper, push it again",
];

function drawCount(painter: Painter, [x, y]: Point, states: number): void {
  const text = states < 1000 ? String(states) : `${Math.round(states / 1000)}k`;
  painter.text(text, [x + 0.44, y + 0.32], { size: 0.3, align: "right", halo: true });
}

function sliceChoice({ host, choices }: PuzzleSituation, shown: Shown, places: Map<number, number>[]) {
  const options = places.flatMap((tally, place) =>
    [...tally]
      .sort(([a], [b]) => a - b)
      .map(([value, states]) => {
        const label = `${shown.names[place] ? "" : `state[${place}] = `}${partName(shown, place, value)}`;
        return [`${place}=${value}`, `${label} (${plural(states, "state")})`];
      }),
  );
  if (options.length === 0) return undefined;
  const pick = ({ target }: Event) => host.choose({ slice: (target as HTMLSelectElement).value || undefined });
  return html`<label class="row">Slice <select @change=${pick}>
    ${[["", "All states"], ...options].map(([value, label]) => html`<option value=${value} .selected=${live(value === (choices.slice ?? ""))}>${label}</option>`)}
  </select></label>`;
}

export function searchScene(situation: PuzzleSituation<ReplyOf<"solve", "puzzle">>): Scene {
  const { board, result, reply, trace, algorithm, choices } = situation;
  const [shown, solution, states] = [reply?.shown, result?.solution, digestOf(StateIndex, trace, board)];
  const stateOf = (node: number) => {
    // The goal may have been reached after the trace's cap.
    if (!(node in states.births)) return solution?.path.at(-1) ?? "the goal";
    const numbers = [...states.numbersOf(node).subarray(0, 100)];
    return shown?.areText ? String.fromCharCode(...numbers) : numbers;
  };
  const order = !algorithm || algorithm.order === "none" ? "queue" : algorithm.order;
  const explain = (event: number) =>
    trace.type(event) === EventType.layer
      ? { sentence: `Round ${trace.detail(event)} begins, with a limit of ${amount(trace.cost(event))}.`, line: 1 }
      : undefined;
  /** A whole board is too long for a sentence, and is in the picture. */
  const isBoard = shown?.areText && board.mentions("draw");
  const name = (event: number) =>
    isBoard ? `state ${count(trace.node(event) + 1)}` : nameOf(stateOf(trace.node(event)), shown);
  const replay = new SearchReplay(trace, { size: board, order, name, explain });
  const [narration, shared, picture] = [
    replay.narration(),
    searchLayers(replay),
    new Picture(board, shown?.drawings[0]),
  ];

  const places = shown && !shown.areText ? slicesOf(states, shown.beginWithCell ? 2 : 0) : [];
  const wanted = choices.slice?.split("=").map(Number) as Slice | undefined;
  const slice = wanted && places[wanted[0]]?.has(wanted[1]) ? wanted : undefined;
  const occupancy = new Occupancy(trace, states, slice);
  const [isCrowded, isDrawn, hasCells] = [occupancy.most > 1, shown?.drawings[0] !== undefined, occupancy.most > 0];
  const isOnFrontier = (cell: number, step: number) => occupancy.reached(cell, step) > occupancy.expanded(cell, step);
  const route = isDrawn ? [] : routeOf(solution?.cells ?? []);

  /** Of the current state, or of the tree's node that is pointed at. Null for one that was not drawn. */
  function drawingAt(step: number, node?: number): string | null | undefined {
    if (!isDrawn) return undefined;
    if (node === undefined && step >= trace.length && solution?.drawings?.length === solution?.path.length)
      return solution?.drawings?.at(-1) ?? shown?.drawings[0];
    return shown?.drawings[node ?? (step < 2 ? 0 : trace.node(Math.max(0, replay.current(step))))] ?? null;
  }

  function shading(painter: Painter, step: number) {
    const [shades, { pixel }] = [visitedShades(painter.palette), painter.palette];
    const [visited, frontier] = [painter.shows("visited"), painter.shows("frontier") && !isDrawn];
    return (cell: number, ground: number) => {
      if (frontier && isOnFrontier(cell, step)) return mix(pixel.frontier, ground, ground === pixel.floor ? 0 : 0.25);
      const expanded = visited ? occupancy.expanded(cell, step) : 0;
      if (expanded === 0) return ground;
      const share = isCrowded ? expanded / occupancy.most : occupancy.firstExpansion(cell) / trace.length;
      return mix(shades[Math.round(share * (shades.length - 1))], ground, ground === pixel.floor ? 0 : 0.5);
    };
  }

  const layers: Layer[] = [
    {
      ...shared.visited,
      legend: hasCells
        ? shared.visited.legend?.map((entry) => (isCrowded ? { ...entry, label: "Expanded, few to many" } : entry))
        : [],
    },
    {
      ...shared.frontier,
      legend: hasCells && !isDrawn ? shared.frontier.legend : [],
      draw(painter, step) {
        if (painter.scale < 9 || isDrawn) return;
        // In a corner, since the middle has the cell's symbol.
        painter.eachVisible(
          board,
          (x, y, cell) => isOnFrontier(cell, step) && painter.disc([x - 0.3, y - 0.3], 0.09, "floor"),
        );
      },
    },
    tiesLayer(solution, trace.length),
    {
      name: "path",
      label: "Path",
      legend: route.length > 0 ? PATH_SIGN : [],
      draw: (painter, step) => drawRoute(painter, step >= trace.length ? route : []),
    },
    {
      name: "symbols",
      label: "Symbols",
      draw(painter, step) {
        const drawing = drawingAt(step, painter.part);
        const cells = picture.cellsOf(drawing ?? undefined);
        painter.context.globalAlpha = drawing === null ? 0.25 : 1;
        picture.drawSymbols(painter, cells, board.mentions("draw") ? cells : undefined);
        painter.context.globalAlpha = 1;
      },
    },
    {
      name: "counts",
      label: "States on each cell",
      hidden: isBoard,
      legend: isCrowded
        ? [{ label: "States on the cell", swatch: (painter) => painter.text("3", [0, 0], { size: 0.9 }) }]
        : [],
      draw(painter, step) {
        if (!isCrowded || painter.scale < 18 || painter.numbered) return;
        painter.eachVisible(board, (x, y, cell) => {
          if (occupancy.reached(cell, step) > 0) drawCount(painter, [x, y], occupancy.reached(cell, step));
        });
      },
    },
    hasCells && !isBoard ? shared.current : { name: "current", label: shared.current.label },
  ];

  return {
    ...narration,
    size: picture.size,
    legend: [],
    layers,
    code: algorithm?.steps === "rounds" ? ROUNDS_CODE : narration.code,
    draw: (painter, step) =>
      picture.drawGround(painter, picture.cellsOf(drawingAt(step, painter.part) ?? undefined), shading(painter, step)),
    tree: () => ({ ...narration.tree(), noun: "state" }),
    question(from) {
      let question = narration.question(from);
      while (question && trace.cell(question.step) < 0) question = narration.question(question.step + 1);
      return isBoard && question
        ? { ...question, prompt: "Pick the cell of the state that the search will expand next." }
        : question;
    },
    inspect(cell, step) {
      if (!isInside(cell, board)) return undefined;
      const [inspection, here] = [narration.inspect(cell, step), occupancy.reached(numberOf(board, cell), step)];
      return here > 1
        ? { ...inspection, lines: [...inspection.lines, `${count(here)} states on this cell`] }
        : inspection;
    },
    panel() {
      const choice = shown && hasCells && sliceChoice(situation, shown, places);
      const cut = isDrawn && Object.keys(shown?.drawings ?? {}).length < states.expansions.length;
      if (!choice && !cut) return undefined;
      return html`${choice || nothing}${cut ? html`<p class="note">Only the first ${count(Object.keys(shown?.drawings ?? {}).length)} states that were expanded are drawn.</p>` : nothing}`;
    },
  };
}
