/** The map itself: rock, and a floor that takes the colour of its region. */
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix, rgb } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { type Board, geometryOf, type MapSituation, WALL } from "./board.ts";

/**
 * The first is kept for the largest region. Most of the light ones are from Paul Tol's "light" scheme for colour-blind
 * readers; the dark ones are the same hues, darker than a wall.
 */
const LIGHT_TINTS = [0x99ccee, 0xee8866, 0xeedd88, 0x44bb99, 0xffaabb, 0xbbcc33, 0xbbaaee];
const DARK_TINTS = [0x14457f, 0x9a3c12, 0x776600, 0x006b50, 0x8c2455, 0x426600, 0x50309a];
const SMALLEST_FACED_CELL = 8;

export function tintsOf({ palette: { dark, pixel } }: Painter): number[] {
  const soften = (tint: number) => mix(rgb(tint >> 16, (tint >> 8) & 255, tint & 255), pixel.floor, 0.2);
  return (dark ? DARK_TINTS : LIGHT_TINTS).map(soften);
}

export const smallRegionTint = (number: number): number => 1 + (number % (LIGHT_TINTS.length - 1));

export const tintEntry = (label: string, tints: number[]): LegendEntry => ({
  label,
  swatch(painter) {
    for (const [index, tint] of tints.entries()) {
      painter.context.fillStyle = cssOf(tintsOf(painter)[tint]);
      painter.context.fillRect(index / tints.length, 0, 1 / tints.length, 1);
    }
  },
});

export const REGIONS_LEGEND = [tintEntry("Largest region", [0]), tintEntry("Other regions", [1, 2, 3])];

/** What every scene of a map starts from. */
export function groundOf(situation: MapSituation) {
  const [geometry, legend] = [geometryOf(situation), [{ label: "Wall", swatch: "wall" } as const]];
  return { geometry, size: geometry.plane(situation.board), stepCount: 0, legend };
}

/** Where rock stands over floor it shows a face, and casts a shadow. */
function drawFaces(painter: Painter, board: Board, isRock: (cell: number) => boolean): void {
  const { context, palette } = painter;
  for (const [colour, top, height] of [
    [palette.dark ? "#00000050" : "#ffffff38", 0.76, 0.24],
    ["#00000024", 1, 0.13],
  ] as const) {
    context.beginPath();
    painter.eachVisible(board, (x, y, cell) => {
      if (y + 1 < board.height && isRock(cell) && !isRock(cell + board.width)) context.rect(x, y + top, 1, height);
    });
    context.fillStyle = colour;
    context.fill();
  }
}

/** `floorOf` gives a floor cell's pixel, or 0 for the bare floor; it counts while the layer `regions` shows. */
export function drawCave(
  painter: Painter,
  board: Board,
  floorOf?: (cell: number) => number,
  isRock = (cell: number) => board.codes[cell] === WALL,
): void {
  const [{ wall, floor }, tinted] = [painter.palette.pixel, painter.shows("regions") ? floorOf : undefined];
  painter.cells(board, (cell) => (isRock(cell) ? wall : tinted?.(cell) || floor));
  painter.gridLines(board);
  if (painter.scale >= SMALLEST_FACED_CELL && !painter.geometry.corners) drawFaces(painter, board, isRock);
}
