/** The reader's own walk. The core judges every move. */

import type { BlizzardWalk } from "../../../wasm/api/kinds/blizzard.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Host } from "../../contract/host.ts";
import { Turns } from "../../scene/hand-play.ts";
import { finished } from "../../scene/replies.ts";
import { place, plural } from "../../scene/wording.ts";
import { moveWords } from "./route-scene.ts";
import { legsOf, type ValleySituation } from "./valley.ts";

const expeditions = new WeakMap<Host, Expedition>();

export class Expedition {
  /** Undefined until the core has first answered. */
  walk: BlizzardWalk | undefined;
  hint: Point | undefined;
  /** What is in the box for a pasted route. */
  draft = "";
  #situation: ValleySituation;
  readonly #turns: Turns;

  /** The walk lasts while the valley and its legs stay the same, whatever view is open meanwhile. */
  static of(situation: ValleySituation): Expedition {
    const kept = expeditions.get(situation.host);
    const lasts = kept && kept.#situation.text === situation.text && legsOf(kept.#situation) === legsOf(situation);
    const expedition = lasts ? kept : new Expedition(situation);
    expedition.#situation = situation;
    expeditions.set(situation.host, expedition);
    return expedition;
  }

  private constructor(situation: ValleySituation) {
    this.#situation = situation;
    this.#turns = new Turns(situation.host);
    this.#turns.take(async () => {
      this.walk = await this.#ask("");
    });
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
      return "Walk to the star. Rings mark the cells that are safe in the next minute.";
    if (walk.fault) return walk.ending === "hit" ? `${walk.reason} Undo to go on.` : walk.reason;
    if (walk.ending === "walking") {
      const trapped = walk.safe.length ? "" : " No cell is safe next: undo.";
      return `Minute ${walk.minute}: the walker ${moveWords(walk.path, walk.minute)}.${trapped}`;
    }
    if (!best) return walk.reason;
    return `${walk.reason} ${walk.minute === best ? "No route is faster." : `That is ${plural(walk.minute - best, "minute")} behind the best, ${best}.`}`;
  }

  move(dx: number, dy: number): void {
    this.#turns.take(async () => {
      if (this.walk?.ending === "hit" || this.walk?.ending === "arrived") return this.#say(this.verdict);
      const [x, y] = this.path[this.path.length - 1];
      const walk = await this.#ask([...this.path, [x + dx, y + dy]]);
      if (walk.ending === "wall") return this.#say("That way is closed.");
      this.#show(walk);
      this.#turns.startGlide();
    });
  }

  undo(): void {
    this.#turns.take(async () => this.#show(await this.#ask(this.path.slice(0, Math.max(1, this.path.length - 1)))));
  }

  /** Any route that the core can read; an empty one starts again. */
  follow(route: string): void {
    this.#turns.take(async () => this.#show(await this.#ask(route)));
  }

  askForHint(): void {
    this.#turns.take(async () => {
      const { hint } = await this.#ask(this.path, true);
      if (!hint || this.walk?.ending === "hit") return this.#say(this.verdict);
      if (hint.status !== "solved") {
        return this.#say(
          hint.status === "limit" ? hint.reason : `There is no way on from ${place(this.path[this.path.length - 1])}.`,
        );
      }
      this.hint = hint.solution.path[1];
      this.#say(`Hint: the walker ${moveWords(hint.solution.path, 1)}, and can still finish at minute ${hint.answer}.`);
    });
  }

  async #ask(route: string | Point[], hint = false): Promise<BlizzardWalk> {
    const { host, text } = this.#situation;
    return finished(await host.ask("walk", { route, hint, legs: legsOf(this.#situation) }, { text }));
  }

  #show(walk: BlizzardWalk): void {
    this.walk = walk;
    this.hint = undefined;
    this.#say(this.verdict);
  }

  #say(sentence: string): void {
    this.#situation.host.say(sentence);
  }
}
