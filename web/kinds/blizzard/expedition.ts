/** The reader's own walk. The core judges every move, and the host keeps the moves and the count of hints. */

import type { BlizzardWalk } from "../../../wasm/api/kinds/blizzard.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Host, Stored } from "../../contract/host.ts";
import { Turns } from "../../scene/hand-play.ts";
import { finished } from "../../scene/replies.ts";
import { place, plural } from "../../scene/wording.ts";
import { moveWords } from "./route-scene.ts";
import { legsOf, movesOf, type ValleySituation } from "./valley.ts";

const expeditions = new WeakMap<Host, Expedition>();

export class Expedition {
  /** Undefined until the core has first answered. */
  walk: BlizzardWalk | undefined;
  hint: Point | undefined;
  #situation: ValleySituation;
  /** As `host.progress` has it. */
  #route: string;
  readonly #turns: Turns;

  /** A scene is made again when the solver ends, and the moves that are under way then must not be lost. */
  static of(situation: ValleySituation): Expedition {
    const { host, text } = situation;
    const kept = expeditions.get(host);
    const samePuzzle = kept && kept.#situation.text === text && legsOf(kept.#situation) === legsOf(situation);
    const expedition = samePuzzle && kept.#route === (host.progress.walk ?? "") ? kept : new Expedition(situation);
    expedition.#situation = situation;
    expeditions.set(host, expedition);
    return expedition;
  }

  private constructor(situation: ValleySituation) {
    this.#situation = situation;
    this.#route = situation.host.progress.walk ?? "";
    this.#turns = new Turns(situation.host);
    this.#turns.take(async () => {
      this.walk = await this.#ask(this.#route);
    });
  }

  get hints(): number {
    return Number(/^\d{1,9}$/.exec(this.#situation.host.progress.hints ?? "") ?? 0);
  }

  /** The cells walked, with the one on which the walker was hit. */
  get path(): Point[] {
    const { walk } = this;
    if (!walk) return [this.#situation.board.entrance];
    return walk.ending === "hit" && walk.fault ? [...walk.path, walk.fault] : walk.path;
  }

  /** Fractional while the last move glides. */
  get minute(): number {
    return Math.max(0, this.path.length - 2 + this.#turns.glided);
  }

  get verdict(): string {
    const { walk } = this;
    const best = this.#situation.result?.answer;
    if (!walk || (walk.minute === 0 && !walk.fault))
      return "Walk to the star. A ring marks each cell that will be clear in a minute.";
    if (walk.fault) return walk.ending === "hit" ? `${walk.reason} Undo the move to continue.` : walk.reason;
    if (walk.ending === "walking") {
      const trapped = walk.safe.length ? "" : " No cell is safe next minute, so undo a move.";
      return `Minute ${walk.minute}: the walker ${moveWords(walk.path, walk.minute)}.${trapped}`;
    }
    const helped = this.hints ? `with ${plural(this.hints, "hint")}` : "";
    if (!best) return walk.reason;
    if (walk.minute > best) {
      const behind = `${plural(walk.minute - best, "minute")} slower than the optimal ${best}`;
      return `${walk.reason} That is ${behind}${helped && `, ${helped}`}.`;
    }
    return `${walk.reason} ${helped ? `That is the optimal time, ${helped}. Now try it without hints.` : "No route is faster."}`;
  }

  move(dx: number, dy: number): void {
    this.#turns.take(async () => {
      if (this.walk?.ending === "hit" || this.walk?.ending === "arrived") return this.#say(this.verdict);
      const [x, y] = this.path[this.path.length - 1];
      const walk = await this.#ask([...this.path, [x + dx, y + dy]]);
      if (walk.ending === "wall") return this.#say("A wall blocks that move.");
      this.#show(walk);
      this.#turns.startGlide();
    });
  }

  undo(): void {
    this.#turns.take(async () => this.#show(await this.#ask(this.path.slice(0, Math.max(1, this.path.length - 1)))));
  }

  restart(): void {
    this.#turns.take(async () => this.#show(await this.#ask(""), { hints: undefined }));
  }

  /** Any route that the core can read. */
  follow(route: string): void {
    this.#turns.take(async () => this.#show(await this.#ask(route), { walk: route || undefined }));
  }

  askForHint(): void {
    this.#turns.take(async () => {
      const { hint } = await this.#ask(this.path, true);
      if (!hint || this.walk?.ending === "hit") return this.#say(this.verdict);
      if (hint.status !== "solved") {
        return this.#say(
          hint.status === "limit"
            ? hint.reason
            : `The goal cannot be reached from ${place(this.path[this.path.length - 1])}.`,
        );
      }
      if (this.#situation.signal.aborted) return;
      if (!this.hint) this.#situation.host.keep({ hints: String(this.hints + 1) });
      this.hint = hint.solution.path[1];
      this.#say(`Hint: the walker ${moveWords(hint.solution.path, 1)}, and can still finish at minute ${hint.answer}.`);
    });
  }

  async #ask(route: string | Point[], hint = false): Promise<BlizzardWalk> {
    const { host, text } = this.#situation;
    return finished(await host.ask("walk", { route, hint, legs: legsOf(this.#situation) }, { text }));
  }

  #show(walk: BlizzardWalk, more?: Stored): void {
    const { host, signal } = this.#situation;
    if (signal.aborted) return;
    this.walk = walk;
    this.hint = undefined;
    const progress = { walk: movesOf(this.path) || undefined, ...more };
    this.#route = progress.walk ?? "";
    if (Object.entries(progress).some(([name, text]) => host.progress[name] !== text)) host.keep(progress);
    this.#say(this.verdict);
  }

  #say(sentence: string): void {
    this.#situation.host.say(sentence);
  }
}
