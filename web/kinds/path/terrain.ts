/** Costs drawn as terrain: road, grass, sand, forest and water, each with a colour and a mark. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix, type Palette, rgb } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { type Board, Grade, gradeOf } from "./board.ts";
import type { World } from "./world.ts";

export interface Terrain {
  name: string;
  /** As in "The step is on a road". */
  where: string;
  /** What its brush paints. */
  cost: number;
  /** The grades that it covers. */
  grades: number[];
  /** Light, then dark. */
  colours: number[];
  /** SVG path data in hundredths of a cell, from its middle. It leaves the middle to arrows and numbers. */
  mark: string;
}

const tuft = "l-5-11m5 11v-15m0 15l5-11";
const tree = "v-7h-10l10-22 10 22h-10";
const wave = "q6-8 12 0t12 0t12 0";

export const TERRAINS: Terrain[] = [
  {
    name: "Road",
    where: "on a road",
    cost: 0.5,
    grades: [Grade.cheap],
    colours: [rgb(205, 197, 188), rgb(66, 64, 68)],
    mark: "M-34-34h24v14h-24zM10 20h24v14h-24z",
  },
  {
    name: "Grass",
    where: "in grass",
    cost: 2,
    grades: [2],
    colours: [rgb(200, 228, 160), rgb(50, 74, 42)],
    mark: `M-24-18${tuft}M24 34${tuft}`,
  },
  {
    name: "Sand",
    where: "in sand",
    cost: 3,
    grades: [3, 4],
    colours: [rgb(243, 222, 170), rgb(96, 80, 48)],
    mark: "M-30-28h1M-14-34h1M-33-12h1M26-26h1M30 30h1M15 34h1M34 14h1M-26 28h1",
  },
  {
    name: "Forest",
    where: "in forest",
    cost: 5,
    grades: [5, 6, 7],
    colours: [rgb(122, 186, 124), rgb(24, 88, 58)],
    mark: `M-23-6${tree}M23 38${tree}`,
  },
  {
    name: "Water",
    where: "in water",
    cost: 9,
    grades: [8, 9, Grade.highest],
    colours: [rgb(72, 176, 200), rgb(10, 104, 128)],
    mark: `M-36-26${wave}M0 28${wave}`,
  },
];

const MARKS_FROM_SCALE = 11;

export const terrainOf = (grade: number): Terrain | undefined => TERRAINS.find(({ grades }) => grades.includes(grade));

/** A grade's colour, under a tint if there is one. Within a terrain, more expensive is darker. */
export function groundPixel({ pixel, dark }: Palette, grade: number, tint?: number): number {
  const terrain = terrainOf(grade);
  if (!terrain) return grade === Grade.wall ? pixel.wall : (tint ?? pixel.floor);
  const own = mix(terrain.colours[+dark], pixel.text, 0.05 * terrain.grades.indexOf(grade));
  return tint === undefined ? own : mix(own, tint, tint === pixel.frontier ? 0.8 : 0.38);
}

function drawMarks(painter: Painter, { colours, mark }: Terrain, places: Point[]): void {
  const { context, palette, geometry } = painter;
  const ink = cssOf(mix(colours[+palette.dark], palette.pixel.text, 0.36));
  const size = geometry.corners ? 0.009 : 0.01;
  for (const [x, y] of places) {
    context.save();
    context.transform(size, 0, 0, size, x + 0.5, y + 0.5);
    painter.shape(mark, { stroke: ink, width: 100 * painter.atLeast(0.04, 0.9) });
    context.restore();
  }
}

export function drawTerrainMarks(painter: Painter, board: Board, isShown = (_cell: number) => true): void {
  if (painter.scale < MARKS_FROM_SCALE || board.costs.length === 0) return;
  const places = Array.from({ length: Grade.count }, (): Point[] => []);
  painter.eachVisible(board, (x, y, cell) => isShown(cell) && places[board.grades[cell]].push(painter.place([x, y])));
  for (const terrain of TERRAINS) for (const grade of terrain.grades) drawMarks(painter, terrain, places[grade]);
}

export const terrainSwatch = (terrain: Terrain) => (painter: Painter) => {
  painter.square([0, 0], cssOf(terrain.colours[+painter.palette.dark]));
  drawMarks(painter, terrain, [[0, 0]]);
};

const costsIn = (board: Board, { grades }: Terrain) => board.costs.filter((cost) => grades.includes(gradeOf(cost)));

/** Then a cell's look does not tell its cost. */
export const hasMixedTerrain = (board: Board): boolean => TERRAINS.some((each) => costsIn(board, each).length > 1);

/** Of one cost, or of the range of several. */
export function costWords(costs: number[]): string {
  const range = new Set([Math.min(...costs), Math.max(...costs)].map((cost) => cost || "∞"));
  return costs.some(Boolean) ? `cost ${[...range].join("–")}` : "impassable";
}

export const terrainLegend = (world: World): LegendEntry[] =>
  TERRAINS.flatMap((terrain) => {
    const own = costsIn(world.board, terrain);
    const ends = [own[0], own[own.length - 1]].map((cost) => (world.board.types.size > 0 ? cost : world.costFor(cost)));
    return own.length > 0 ? { label: `${terrain.name} (${costWords(ends)})`, swatch: terrainSwatch(terrain) } : [];
  });
