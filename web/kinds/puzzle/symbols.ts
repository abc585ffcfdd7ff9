/** How a symbol looks. The look is only a guess: the rules alone decide what a symbol means. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { mix, type Palette } from "../../canvas/palette.ts";
import type { Board } from "./board.ts";

export type Look = "floor" | "wall" | "level" | "dot" | "start" | "goal" | "disc" | "tile";

const WALLS = /^[#█▓%⬛🧱]/u;
const BOX_HUES: Record<string, number> = { $: 32, "*": 150 };

export class Looks {
  /** The board is drawn afresh for each state, so its symbols are pieces that move. */
  readonly #hasPieces: boolean;
  readonly #board: Board;
  readonly #floor: string;
  /** Digits or letters that cover most of the grid, as costs and heights do; in order. */
  readonly #levels: string[];
  readonly #known = new Map<string, Look>();

  constructor(board: Board) {
    [this.#board, this.#floor, this.#hasPieces] = [board, board.floor, board.mentions("draw")];
    const among = (pattern: RegExp) => [...board.counts.keys()].filter((symbol) => pattern.test(symbol)).sort();
    const cover = (symbols: string[]) => symbols.reduce((sum, symbol) => sum + board.count(symbol), 0);
    const ramp = [/^\d$/, /^[a-z]$/]
      .map(among)
      .find((each) => each.length > 2 && 2 * cover(each) > board.width * board.height);
    this.#levels = this.#hasPieces ? [] : (ramp ?? []);
  }

  of(symbol: string | undefined): Look {
    if (symbol === undefined) return "floor";
    const look = this.#known.get(symbol) ?? this.#guess(symbol);
    this.#known.set(symbol, look);
    return look;
  }

  /** It can move from one drawing to the next. */
  isPiece(symbol: string | undefined): boolean {
    return ["start", "goal", "disc", "tile"].includes(this.of(symbol));
  }

  /** The colour of a cell under any mark. */
  ground({ pixel }: Palette, symbol: string | undefined): number {
    const look = this.of(symbol);
    if (symbol === undefined) return pixel.background;
    if (look !== "level") return look === "wall" ? pixel.wall : pixel.floor;
    return mix(pixel.floor, pixel.wall, (0.55 * this.#levels.indexOf(symbol)) / (this.#levels.length - 1));
  }

  /** `joins` says whether a tile goes on to the east, and to the south. */
  draw(painter: Painter, symbol: string, at: Readonly<Point>, joins = [false, false], isLettered = true): void {
    const [look, isLegible] = [this.of(symbol), painter.scale >= 11 && isLettered];
    if (look === "start") painter.start(at);
    else if (look === "goal") painter.goal(at);
    else if (look === "dot") painter.disc(at, 0.13, "goal");
    else if (look === "level" && isLegible && !painter.numbered) painter.text(symbol, at, { size: 0.42 });
    if (look !== "disc" && look !== "tile") return;
    if (/\p{Extended_Pictographic}/u.test(symbol)) {
      painter.text(symbol, at, { size: 0.75 });
      return;
    }
    const { context } = painter;
    const colour = `hsl(${Math.round(BOX_HUES[symbol] ?? hueOf(symbol))} 52% ${painter.palette.dark ? 68 : 38}%)`;
    const tile = (across: number, down: number) => {
      context.beginPath();
      context.roundRect(at[0] + 0.08, at[1] + 0.08, 0.84 + across, 0.84 + down, 0.16);
      context.fill();
    };
    context.fillStyle = colour;
    if (look === "disc") painter.disc(at, 0.36, colour);
    else tile(Number(joins[0]), 0);
    if (look === "tile" && joins[1]) tile(0, 1);
    if (isLegible) painter.text(symbol, at, { size: 0.5, colour: "floor", bold: true });
  }

  #guess(symbol: string): Look {
    if (this.#levels.includes(symbol)) return "level";
    if (WALLS.test(symbol)) return "wall";
    if (symbol === " " || (symbol === this.#floor && !/[\p{L}\p{N}]/u.test(symbol))) return "floor";
    if (symbol === ".") return this.#floor === " " ? "dot" : "floor";
    if (symbol === "@") return "start";
    const isDoor = this.#levels.length === 0 && this.#board.count(symbol.toLowerCase()) > 0;
    if (!this.#hasPieces && symbol === "*") return "goal";
    if (!this.#hasPieces && !isDoor && /^[SGE]$/.test(symbol)) return symbol === "S" ? "start" : "goal";
    return /\p{Ll}/u.test(symbol) && !this.#hasPieces ? "disc" : "tile";
  }
}

/** A key and its door share one. Neighbours in the alphabet are far apart. */
const hueOf = (symbol: string): number => (((symbol.toLowerCase().codePointAt(0) ?? 0) - 97) * 137.5 + 36_005) % 360;
