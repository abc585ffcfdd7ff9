/** A game in progress. The core says where pawns can slide and what the best way on is; this keeps the score. */

import type { SlideMove, SlidePosition, SlideResult } from "../../../wasm/api/kinds/slide.ts";
import { type NamedMove, nameMoves, nameOf, WAYS } from "../../../wasm/api/kinds/slide-moves.ts";
import type { Host } from "../../contract/host.ts";
import { Turns } from "../../scene/hand-play.ts";
import { plural } from "../../scene/wording.ts";
import type { SlideSituation } from "./lattice.ts";

const THINKING_MS = 20_000;

/** One outlives the scenes that show it, for as long as the board stays the same. */
const games = new WeakMap<Host, Game>();

export class Game {
  readonly text: string;
  readonly moves: SlideMove[] = [];
  position: SlidePosition | undefined;
  /** The best way on from here, or why there is none; undefined while that is being worked out. */
  outlook: SlideMove[] | Exclude<SlideResult["status"], "solved"> | undefined;
  selected = 0;
  /** 1 tells which pawn, and 2 which way. */
  hintsGiven = 0;
  #lastSlide: SlideMove | undefined;
  readonly #host: Host;
  #remark = "";
  #thinking = new AbortController();
  readonly #turns: Turns;

  static of({ host, text, signal }: SlideSituation): Game {
    const known = games.get(host);
    const game = known?.text === text ? known : new Game(host, text);
    games.set(host, game);
    signal.addEventListener("abort", () => game.#thinking.abort());
    game.#turns.take(() => game.#settle(game.outlook, false));
    return game;
  }

  constructor(host: Host, text: string) {
    this.#host = host;
    this.text = text;
    this.#turns = new Turns(host);
  }

  /** The latest slide, and how far along it is shown. */
  get gliding(): (SlideMove & { share: number }) | undefined {
    return this.#lastSlide && { ...this.#lastSlide, share: this.#turns.glided };
  }

  /** The best next move. */
  get advice(): NamedMove | undefined {
    const { outlook, position } = this;
    return Array.isArray(outlook) && position ? nameMoves(position.pawns, outlook.slice(0, 1))[0] : undefined;
  }

  verdict(best: number | null | undefined): string {
    const { advice, outlook, hintsGiven, moves } = this;
    if (this.position?.solved) {
      const against = moves.length === best ? ": the best there is" : best ? `. The best is ${best}` : "";
      return `Solved in ${plural(moves.length, "move")}${against}.`;
    }
    if (outlook === "unsolvable") {
      return moves.length ? "This can no longer be solved. Undo, or start again." : "This board cannot be solved.";
    }
    if (this.#remark || hintsGiven === 0) return this.#remark;
    if (!advice) return outlook === "limit" ? "This position is too hard to give a hint for." : "Thinking…";
    return `Hint: move ${advice.name}${hintsGiven > 1 ? ` ${advice.way}` : ""}.`;
  }

  select(pawn: number): void {
    const pawns = this.position?.pawns;
    if (!pawns?.length) return;
    this.selected = pawn % pawns.length;
    this.#remark = this.hintsGiven ? "" : `${nameOf(pawns, this.selected)} is selected.`;
    this.#host.say("");
  }

  slide(side: number): void {
    const pawn = this.selected;
    this.#turns.take(async () => {
      const { position, advice, outlook } = this;
      if (!position?.pawns[pawn] || position.solved) return;
      const { at: from, slides } = position.pawns[pawn];
      const to = slides[side];
      this.#remark = `${nameOf(position.pawns, pawn)} ${to ? "slid" : "cannot go"} ${WAYS[side]}.`;
      if (!to) return this.#host.say("");
      this.moves.push({ from, to });
      const followed = advice?.pawn === pawn && advice.way === WAYS[side];
      await this.#settle(followed ? (outlook as SlideMove[]).slice(1) : undefined, { from, to });
    });
  }

  /** Takes back so many moves. */
  undo(count = 1): void {
    this.#turns.take(async () => {
      const [move, ...more] = this.moves.splice(-count);
      if (!move) return;
      this.#remark = "";
      await this.#settle(undefined, more.length > 0 || { from: move.to, to: move.from });
    });
  }

  hint(): void {
    this.#turns.take(async () => {
      this.selected = this.advice?.pawn ?? this.selected;
      this.hintsGiven = Math.min(2, this.hintsGiven + 1);
      this.#remark = "";
      this.#host.say("");
    });
  }

  /** Catches up with `moves`. `change` is the slide to show, or else whether anything changed. */
  async #settle(outlook: Game["outlook"], change: SlideMove | boolean): Promise<void> {
    const [host, { text }] = [this.#host, this];
    const options = { kind: "slide", played: this.moves.flatMap(({ from, to }) => [from, to]) };
    this.#thinking.abort();
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    this.position = await host.ask("position", options, { text });
    this.outlook = outlook;
    if (change) this.hintsGiven = 0;
    this.#lastSlide = typeof change === "object" ? change : undefined;
    if (this.#lastSlide) this.#turns.startGlide();
    host.say("");
    if (outlook) return;
    const learn = (reply: SlideResult) => {
      if (signal.aborted) return;
      this.outlook = reply.status === "solved" ? reply.solution.moves : reply.status;
      host.refresh();
    };
    host.ask("hint", { ...options, timeLimitMs: THINKING_MS }, { text, signal }).then(learn, host.fail);
  }
}
