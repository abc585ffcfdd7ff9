/** A game in progress. The core says where pawns can slide and what the shortest solution is; the host keeps the moves. */

import type { SlideMove, SlidePosition, SlideResult } from "../../../wasm/api/kinds/slide.ts";
import { type NamedMove, nameMoves, nameOf, WAYS } from "../../../wasm/api/kinds/slide-moves.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import { glide } from "../../canvas/motion.ts";
import { Turns } from "../../scene/hand-play.ts";
import { plural } from "../../scene/wording.ts";
import type { SlideSituation } from "./lattice.ts";

/** A position that came in a link gets less than one that the reader has asked about. */
const THINKING_MS = { unasked: 3000, asked: 20_000 };
const MOST_MOVES = 2000;

const writeMoves = (moves: SlideMove[]) => moves.map(({ from, to }) => `${from}-${to}`).join(" ") || undefined;

function readMoves(text = ""): SlideMove[] {
  return [...text.matchAll(/(\d{1,3}),(\d{1,3})-(\d{1,3}),(\d{1,3})/g)]
    .slice(0, MOST_MOVES)
    .map(([, x, y, toX, toY]) => ({ from: [Number(x), Number(y)], to: [Number(toX), Number(toY)] }));
}

export class Game {
  /** Empty until the core has agreed to those that were kept. */
  moves: NamedMove[] = [];
  position: SlidePosition | undefined;
  /** The shortest solution from here, or why there is none; undefined while that is being worked out. */
  outlook: SlideMove[] | "lost" | "too far" | "unknown" | undefined;
  selected = 0;
  /** For this position: 1 tells which pawn, and 2 which way. */
  hintLevel = 0;
  /** For the whole game. */
  hints: number;
  readonly mostMoves: number | undefined;
  readonly #situation: SlideSituation;
  readonly #turns: Turns;
  #places: Point[];
  #lastSlide: SlideMove | undefined;
  #remark = "";
  #thinking = new AbortController();

  constructor(situation: SlideSituation) {
    const { host, board, options, signal, result } = situation;
    const kept = readMoves(host.progress.moves);
    this.#situation = situation;
    this.#turns = new Turns(host);
    this.#places = board.placesAfter(kept);
    this.hints = Number(/^\d{1,6}$/.exec(host.progress.hints ?? "") ?? 0);
    this.mostMoves = options.maxMoves === undefined ? undefined : Number(options.maxMoves);
    signal.addEventListener("abort", () => this.#thinking.abort());
    this.#take(async () => {
      await this.#goTo(kept).catch(async (error) => {
        if (kept.length === 0 || signal.aborted) throw error;
        await this.#goTo([]);
        this.#remark = "The saved moves are not legal on this board, so the game starts again.";
      });
      this.selected = this.moves.at(-1)?.pawn ?? 0;
      if (result) this.#think(THINKING_MS.unasked);
    });
  }

  /** Where the pawns are drawn: the one that moved last may still be on its way. */
  get places(): Point[] {
    const slide = this.#lastSlide;
    return this.#places.map((at) =>
      slide && samePoint(at, slide.to) ? glide(slide.from, at, this.#turns.glided) : at,
    );
  }

  /** The best next move. */
  get advice(): NamedMove | undefined {
    const { outlook, position } = this;
    return Array.isArray(outlook) && position ? nameMoves(position.pawns, outlook.slice(0, 1))[0] : undefined;
  }

  /** Empty if there is nothing to say. */
  verdict(best: number | undefined): string {
    const { advice, outlook, hintLevel, hints, moves } = this;
    if (this.position?.solved) {
      const solved = `Solved in ${plural(moves.length, "move")}${hints ? `, with ${plural(hints, "hint")}` : ""}`;
      if (moves.length === best && !hints) return `${solved}, which is optimal.`;
      return best === undefined ? `${solved}.` : `${solved}. The shortest solution has ${plural(best, "move")}.`;
    }
    if (outlook === "lost" || outlook === "too far") {
      const within = outlook === "lost" ? "" : ` within ${plural(this.mostMoves ?? 0, "move")}`;
      return moves.length
        ? `This can no longer be solved${within}. Undo, or start again.`
        : `This board cannot be solved${within}.`;
    }
    if (this.#remark || hintLevel === 0) return this.#remark;
    if (!advice) return outlook === "unknown" ? "This position is too hard to give a hint for." : "Thinking…";
    return `Hint: move ${advice.name}${hintLevel > 1 ? ` ${advice.way}` : ""}.`;
  }

  /** `choose` gets the pawn that is selected once the moves before it have been made. */
  select(choose: (selected: number) => number): void {
    const { pawns } = this.#situation.board;
    if (pawns.length === 0) return;
    this.#take(async () => {
      this.selected = choose(this.selected) % pawns.length;
      this.#tell(this.hintLevel ? "" : `${nameOf(pawns, this.selected)} is selected.`);
    });
  }

  /** `sideFrom` gets the selected pawn's cell, and may give no side. */
  slide(sideFrom: (at: Point) => number | undefined): void {
    this.#take(async () => {
      const { position, advice, outlook, selected, moves } = this;
      if (!position?.pawns[selected] || position.solved) return;
      const { at: from, slides } = position.pawns[selected];
      const side = sideFrom(from);
      if (side === undefined) return;
      if (moves.length >= (this.mostMoves ?? MOST_MOVES)) return this.#tell("There are no moves left.");
      const to = slides[side];
      this.#tell(`${nameOf(position.pawns, selected)} ${to ? "slid" : "cannot go"} ${WAYS[side]}.`);
      if (!to) return;
      await this.#play([...moves, { from, to }], { from, to });
      if (Array.isArray(outlook) && advice?.pawn === selected && advice.way === WAYS[side])
        this.outlook = outlook.slice(1);
      else this.#think(THINKING_MS.asked);
    });
  }

  /** Undoes this many moves. */
  undo(count: number): void {
    this.#take(async () => {
      const [move, ...more] = this.moves.slice(-count);
      if (!move) return;
      this.#tell("");
      await this.#play(this.moves.slice(0, -count), more.length > 0 ? undefined : { from: move.to, to: move.from });
      this.#think(THINKING_MS.asked);
    });
  }

  hint(): void {
    this.#take(async () => {
      if (this.position?.solved) return;
      this.#tell("");
      const raised = this.hintLevel < 2;
      this.hintLevel = Math.min(2, this.hintLevel + 1);
      if (this.advice) this.#giveHint(raised ? 1 : 0);
      else if (!this.outlook || this.outlook === "unknown") this.#think(THINKING_MS.asked);
    });
  }

  /** Only a hint that was given counts. */
  #giveHint(count: number): void {
    this.selected = this.advice?.pawn ?? this.selected;
    this.hints += count;
    if (count > 0) this.#situation.host.keep({ hints: String(this.hints) });
  }

  #take(turn: () => Promise<void>): void {
    this.#turns.take(async () => (this.#situation.signal.aborted ? undefined : turn()));
  }

  #tell(remark: string): void {
    this.#remark = remark;
    this.#situation.host.say("");
  }

  async #play(moves: SlideMove[], slide: SlideMove | undefined): Promise<void> {
    this.#situation.host.keep({ moves: writeMoves(moves) });
    await this.#goTo(moves);
    this.#lastSlide = slide;
    if (slide) this.#turns.startGlide();
  }

  async #goTo(moves: SlideMove[]): Promise<void> {
    const { host, board, text, signal } = this.#situation;
    this.#thinking.abort();
    this.position = await host.ask(
      "position",
      { played: moves.flatMap(({ from, to }) => [from, to]) },
      { text, signal },
    );
    this.#places = this.position.pawns.map(({ at }) => at);
    this.moves = nameMoves(board.pawns, moves);
    this.outlook = undefined;
    this.hintLevel = 0;
  }

  #think(timeLimitMs: number): void {
    const { host, board, text } = this.#situation;
    if (board.foxes === 0 || board.goals.length === 0) return;
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.outlook = undefined;
    const [{ signal }, { moves, mostMoves }] = [this.#thinking, this];
    const played = moves.flatMap(({ from, to }) => [from, to]);
    const maxMoves = mostMoves === undefined ? undefined : Math.max(0, mostMoves - moves.length);
    const learn = (reply: SlideResult) => {
      if (signal.aborted) return;
      if (reply.status === "limit") this.outlook = reply.limit === "maxMoves" ? "too far" : "unknown";
      else this.outlook = reply.solution?.moves ?? "lost";
      if (this.hintLevel > 0 && this.advice) this.#giveHint(this.hintLevel);
      host.refresh();
    };
    host.ask("hint", { played, maxMoves, timeLimitMs }, { text, signal }).then(learn, host.fail);
  }
}
