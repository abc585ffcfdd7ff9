/** A game played by hand. The core lists the moves of each position, and the host keeps those that were made. */
import type { CephalopodPlay } from "../../../wasm/api/kinds/cephalopod.ts";
import type { Situation } from "../../contract/host.ts";
import { Turns } from "../../scene/hand-play.ts";
import { finished } from "../../scene/replies.ts";
import { type Board, parse, write } from "./board.ts";

export interface Position {
  board: Board;
  /** The move that led here. */
  last?: CephalopodPlay;
  /** Absent until the core has answered. */
  plays?: CephalopodPlay[];
}

/** A move is kept as the board that it makes. */
const keyOf = ({ cells }: { cells: number[] }) => cells.join("");

export class Game {
  readonly trail: Position[];
  readonly #situation: Situation<Board, "cephalopod">;
  readonly #turns: Turns;
  #counting = new AbortController();

  constructor(situation: Situation<Board, "cephalopod">) {
    const { host, board, signal } = situation;
    // No game is long, so the first move that is not legal bounds the work that a link can ask for.
    const kept = host.progress.moves?.split(" ") ?? [];
    this.#situation = situation;
    this.#turns = new Turns(host);
    this.trail = [{ board: { ...board, comments: [] } }];
    signal.addEventListener("abort", () => this.#counting.abort());
    this.#turns.take(async () => {
      await this.#listMoves();
      for (const key of kept) {
        const play = this.here.plays?.find((each) => keyOf(each) === key);
        if (!play) {
          host.say("A saved move is not legal here, so the game stops before it.");
          break;
        }
        this.trail.push({ board: parse(play.text), last: play });
        await this.#listMoves();
      }
      this.#countShares();
    });
  }

  get here(): Position {
    return this.trail[this.trail.length - 1];
  }

  make(play: CephalopodPlay): void {
    this.#change(
      () =>
        this.here.plays?.some(({ text }) => text === play.text) &&
        this.trail.push({ board: parse(play.text), last: play }),
    );
  }

  /** Undoes this many moves. */
  undo(count: number): void {
    this.#change(() => this.trail.splice(Math.max(1, this.trail.length - count)).length);
  }

  /** `change` says whether it changed the trail. */
  #change(change: () => unknown): void {
    const { host, signal } = this.#situation;
    this.#turns.take(async () => {
      if (signal.aborted || !change()) return;
      this.#counting.abort();
      host.keep({
        moves:
          this.trail
            .slice(1)
            .map(({ board }) => keyOf(board))
            .join(" ") || undefined,
      });
      host.say("");
      await this.#listMoves();
      this.#countShares();
    });
  }

  async #listMoves(): Promise<void> {
    const [{ host, signal }, { here }] = [this.#situation, this];
    here.plays ??= finished(await host.ask("plays", { shares: false }, { text: write(here.board), signal })).plays;
  }

  /** The moves come at once, but their shares may take a second. */
  #countShares(): void {
    const [{ host, result, signal }, { here }] = [this.#situation, this];
    if (host.challenge || !result || signal.aborted || here.plays?.[0]?.share !== undefined) return;
    this.#counting = new AbortController();
    host
      .ask("plays", { shares: true }, { text: write(here.board), signal: this.#counting.signal })
      .then((reply) => {
        here.plays = finished(reply).plays;
        host.refresh();
      })
      .catch(host.fail);
  }
}
