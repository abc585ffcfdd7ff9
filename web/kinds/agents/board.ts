/** A canonical text as the page holds it. tests/api/agents-parity.test.ts holds its writing to the core's. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Situation } from "../../contract/host.ts";
import { Sheet } from "../../scene/sheet.ts";

export interface Agent {
  start: Point;
  goal: Point;
}

export type AgentsSituation = Situation<Board, "agents">;

/** North first, and clockwise. */
export const ARROWS = "^>v<";
export const HEADINGS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const LISTING = /^; (agent|guard): (\d+,\d+(?:[ >]\d+,\d+)*)$/;
const THIN_WALLS = /^; (wall|one-way) (north|east|south|west): (\d.*)/;

export class Board implements Size {
  readonly width: number;
  readonly height: number;
  /** Its header has neither agents nor guards. */
  readonly sheet: Sheet;
  readonly agents: Agent[];
  readonly guards: Point[][];

  constructor(sheet: Sheet, agents: Agent[], guards: Point[][]) {
    [this.width, this.height] = [sheet.width, sheet.height];
    [this.sheet, this.agents, this.guards] = [sheet, agents, guards];
  }

  static parse(text: string): Board {
    const [sheet, agents, guards] = [Sheet.parse(text), [] as Agent[], [] as Point[][]];
    const header = sheet.header.filter((line) => {
      const [, name, list] = LISTING.exec(line) ?? [];
      const cells = list?.split(/[ >]/).map((cell) => cell.split(",").map(Number) as Point);
      if (name === "guard") guards.push(cells);
      if (name === "agent") agents.push({ start: cells[0], goal: cells[1] ?? cells[0] });
      return !name;
    });
    return new Board(sheet.withHeader(header), agents, guards);
  }

  /** The text with some of its parts replaced. */
  textWith({ sheet = this.sheet, agents = this.agents, guards = this.guards }: Partial<Board>): string {
    const isRule = (line: string) => /^; (wall|one-way|arrow) (north|east|south|west): \d/.test(line);
    return sheet.withHeader([
      ...sheet.header.filter((line) => !isRule(line)),
      ...agents.map(({ start, goal }) => `; agent: ${start}>${goal}`),
      ...guards.map((route) => `; guard: ${route.join(" ")}`),
      ...sheet.header.filter(isRule),
    ]).text;
  }

  isFloor(cell: Readonly<Point>): boolean {
    return (this.sheet.at(cell) ?? "#") !== "#";
  }

  /** Each is on one side of a cell. One that is not solid can be crossed in that direction. */
  get thinWalls(): { cell: Point; heading: Point; isSolid: boolean }[] {
    return this.sheet.header.flatMap((line) => {
      const [, type, side, runs = ""] = THIN_WALLS.exec(line) ?? [];
      return [...runs.matchAll(/(\d+)(?:-(\d+))?,(\d+)/g)].flatMap(([, first, last = first, y]) =>
        Array.from({ length: Math.min(Number(last), this.width) - Number(first) + 1 }, (_, offset) => ({
          cell: [Number(first) + offset, Number(y)] as Point,
          heading: HEADINGS["nesw".indexOf(side[0])],
          isSolid: type === "wall",
        })),
      );
    });
  }
}
