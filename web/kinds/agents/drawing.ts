/** The map, and the marks of agents, goals and guards. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { ARROWS, type Board, HEADINGS } from "./board.ts";

/** For light and for dark backgrounds. They only help the eye: each agent also has its number. */
const COLOURS = [
  ["#1d5fbf", "#c2410c", "#0a7d5a", "#a3258c", "#8a6a00", "#0e7490", "#6d3fd1", "#c01f4b"],
  ["#86b7ff", "#ffa463", "#3fd6a0", "#f596e0", "#e8cd52", "#5fd8f0", "#bda2ff", "#ff8ba3"],
];
/** In CSS pixels a cell. */
const LEAST_NUMBERED = 15;

export const colourOf = ({ palette }: Painter, agent: number): string => COLOURS[Number(palette.dark)][agent % 8];

export function groundOf(board: Board): (painter: Painter) => void {
  const [codes, arrows, { thinWalls }] = [board.sheet.codes(), board.sheet.find(ARROWS), board];
  const drawArrow = (painter: Painter, [x, y]: Point, [dx, dy]: Point) =>
    painter.arrow([x - 0.28 * dx, y - 0.28 * dy], [x + 0.3 * dx, y + 0.3 * dy], "muted");
  return (painter) => {
    const { wall, floor } = painter.palette.pixel;
    painter.cells(board, (cell) => (codes[cell] === 35 ? wall : floor));
    painter.gridLines(board);
    if (painter.scale < 4) return;
    for (const cell of arrows) drawArrow(painter, cell, HEADINGS[ARROWS.indexOf(board.sheet.at(cell) as string)]);
    for (const { cell, heading, isSolid } of thinWalls) {
      const [[dx, dy], x, y] = [heading, cell[0] + heading[0] / 2, cell[1] + heading[1] / 2];
      const ends = [-0.5, 0.5].map((along): Point => [x + along * dy, y + along * dx]);
      painter.line(ends, "wall", painter.atLeast(isSolid ? 0.14 : 0.04, 1));
      if (!isSolid) drawArrow(painter, [x, y], heading);
    }
  };
}

/** One path for each colour, so that a thousand take eight calls. Places are by agent, and may have holes. */
function inColours(
  painter: Painter,
  places: (Point | undefined)[],
  add: (x: number, y: number) => void,
  fills: boolean,
) {
  const { context } = painter;
  for (let first = 0; first < Math.min(8, places.length); first++) {
    context.beginPath();
    for (let agent = first; agent < places.length; agent += 8) {
      const place = places[agent];
      if (place) add(place[0] + 0.5, place[1] + 0.5);
    }
    context.fillStyle = context.strokeStyle = colourOf(painter, first);
    if (fills) context.fill();
    else context.stroke();
  }
}

function drawNumbers(painter: Painter, places: (Point | undefined)[], colour: (agent: number) => string): void {
  if (painter.scale < LEAST_NUMBERED) return;
  const { left, top, right, bottom } = painter.visible({ width: Infinity, height: Infinity });
  for (const [agent, place] of places.entries()) {
    if (!place || place[0] < left - 1 || place[0] > right || place[1] < top - 1 || place[1] > bottom) continue;
    const size = agent < 10 ? 0.5 : agent < 100 ? 0.44 : 0.33;
    painter.text(String(agent), place, { size, colour: colour(agent), bold: true });
  }
}

export function drawAgents(painter: Painter, places: (Point | undefined)[]): void {
  const [{ context }, radius] = [painter, painter.atLeast(0.37, places.length > 50 ? 1.3 : 3)];
  const add = (x: number, y: number) => {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
  };
  // A faint agent still hides the goal that it is on.
  const { globalAlpha } = context;
  context.globalAlpha = 1;
  for (const place of globalAlpha < 1 && painter.scale >= LEAST_NUMBERED ? places : [])
    if (place) painter.disc(place, radius, "floor");
  context.globalAlpha = globalAlpha;
  inColours(painter, places, add, true);
  drawNumbers(painter, places, () => "floor");
}

/** A frame in its agent's colour. */
export function drawGoals(painter: Painter, places: (Point | undefined)[]): void {
  const { context } = painter;
  context.lineWidth = painter.atLeast(0.06, 0.7);
  inColours(painter, places, (x, y) => context.rect(x - 0.42, y - 0.42, 0.84, 0.84), false);
  drawNumbers(painter, places, (agent) => colourOf(painter, agent));
}

/** A diamond, with an eye that looks where it is going. */
export function drawGuard(painter: Painter, [x, y]: Readonly<Point>, [dx, dy]: Point = [0, 0]): void {
  const [{ context }, reach] = [painter, painter.atLeast(0.48, 4)];
  context.beginPath();
  for (const [across, down] of HEADINGS) context.lineTo(x + 0.5 + across * reach, y + 0.5 + down * reach);
  context.fillStyle = painter.css("text");
  context.fill();
  painter.disc([x, y], 0.44 * reach, "floor");
  painter.disc([x + 0.18 * reach * dx, y + 0.18 * reach * dy], 0.22 * reach, "warning");
}

export function drawPatrol(painter: Painter, route: Point[]): void {
  painter.context.globalAlpha = 0.16;
  painter.line([...route, route[0]], "warning", painter.atLeast(0.5, 3));
  painter.context.globalAlpha = 1;
}
