/** The reader's own route past the guards. The core judges every move, and the host keeps the moves and the count of hints. */
import type { Attempt } from "../../../wasm/api/kinds/agents.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Host, Stored } from "../../contract/host.ts";
import { Turns } from "../../scene/hand-play.ts";
import { finished } from "../../scene/replies.ts";
import { place, plural } from "../../scene/wording.ts";
import { type AgentsSituation, ARROWS, HEADINGS } from "./board.ts";

const games = new WeakMap<Host, Stealth>();

/** Moves are kept as arrows, with a dot for a wait. */
function cellsOf(start: Point, moves: string): Point[] {
  const cells = [start];
  for (const move of moves) {
    const [[x, y], [dx, dy]] = [cells[cells.length - 1], HEADINGS[ARROWS.indexOf(move)] ?? [0, 0]];
    cells.push([x + dx, y + dy]);
  }
  return cells;
}

export class Stealth {
  /** Undefined until the core has first answered. */
  attempt: Attempt | undefined;
  hint: Point | undefined;
  #situation: AgentsSituation;
  /** The legal ones, and any on which the agent was caught. */
  #moves = "";
  /** As `host.progress` has them. */
  #kept: string;
  readonly #turns: Turns;

  /** A scene is made again when the solver ends, and the moves that are under way then must not be lost. */
  static of(situation: AgentsSituation): Stealth {
    const { host, text } = situation;
    const last = games.get(host);
    const game =
      last && last.#situation.text === text && last.#kept === (host.progress.walk ?? "")
        ? last
        : new Stealth(situation);
    game.#situation = situation;
    games.set(host, game);
    return game;
  }

  private constructor(situation: AgentsSituation) {
    this.#situation = situation;
    this.#kept = situation.host.progress.walk ?? "";
    this.#turns = new Turns(situation.host);
    this.#turns.take(async () => this.#adopt(this.#kept, await this.#ask(this.#kept)));
  }

  get hints(): number {
    return Number(/^\d{1,9}$/.exec(this.#situation.host.progress.hints ?? "") ?? 0);
  }

  get path(): Point[] {
    return cellsOf(this.#situation.board.agents[0].start, this.#moves);
  }

  /** Fractional while the last move glides. One that was caught stops where it met the guard. */
  get time(): number {
    const swapped = this.attempt?.ending === "caught" && this.#moves && !this.#isGuarded();
    return Math.max(0, this.#moves.length - 1 + this.#turns.glided * (swapped ? 0.5 : 1));
  }

  get isAtRest(): boolean {
    return this.#turns.glided === 1;
  }

  get verdict(): string {
    const [{ attempt, hints }, best] = [this, this.#situation.result?.answer];
    if (attempt?.ending === "caught")
      return `A guard catches you at time ${this.#moves.length}. Undo the move to continue.`;
    if (!attempt || (attempt.time === 0 && attempt.ending !== "arrived"))
      return "Reach the goal without meeting a guard. A ring marks each cell that is safe for the next step.";
    const trapped = attempt.safe.length > 0 ? "" : " No cell is safe for the next step, so undo a move.";
    if (attempt.ending !== "arrived")
      return `Time ${attempt.time}: you are at ${place(this.path[attempt.time])}.${trapped}`;
    const arrival = `You reach the goal at time ${attempt.time}${hints ? `, with ${plural(hints, "hint")}` : ""}.`;
    if (typeof best !== "number") return arrival;
    return `${arrival} ${attempt.time > best ? `The optimal time is ${best}.` : "No route is faster."}`;
  }

  move(step: Point): void {
    this.#turns.take(async () => {
      if (this.#isOver) return this.#say(this.verdict);
      const moves = this.#moves + (ARROWS[HEADINGS.findIndex((heading) => samePoint(heading, step))] ?? ".");
      const attempt = await this.#ask(moves);
      if (attempt.ending === "wall") return this.#say("That move is blocked.");
      this.#show(moves, attempt);
      this.#turns.startGlide();
    });
  }

  undo(): void {
    this.#turns.take(async () => this.#show(this.#moves.slice(0, -1), await this.#ask(this.#moves.slice(0, -1))));
  }

  restart(): void {
    this.#turns.take(async () => this.#show("", await this.#ask(""), { hints: undefined }));
  }

  askForHint(): void {
    this.#turns.take(async () => {
      if (this.#isOver) return this.#say(this.verdict);
      const { hint, time } = await this.#ask(this.#moves, true);
      if (!hint) return this.#say("The goal cannot be reached from here.");
      if (this.#situation.signal.aborted) return;
      if (!this.hint) this.#situation.host.keep({ hints: String(this.hints + 1) });
      this.hint = hint[1];
      const move = samePoint(hint[0], hint[1]) ? "wait" : `step to ${place(hint[1])}`;
      this.#say(`Hint: ${move}. You can still finish at time ${time + hint.length - 1}.`);
    });
  }

  get #isOver(): boolean {
    return this.attempt?.ending === "caught" || this.attempt?.ending === "arrived";
  }

  #isGuarded(): boolean {
    const time = this.#moves.length;
    return this.#situation.board.guards.some((route) => samePoint(route[time % route.length], this.path[time]));
  }

  async #ask(moves: string, hint = false): Promise<Attempt> {
    const { host, text, board } = this.#situation;
    return finished(await host.ask("sneak", { route: cellsOf(board.agents[0].start, moves), hint }, { text }));
  }

  #adopt(moves: string, attempt: Attempt): void {
    this.#moves = moves.slice(0, attempt.time + (attempt.ending === "caught" ? 1 : 0));
    [this.attempt, this.hint] = [attempt, undefined];
  }

  #show(moves: string, attempt: Attempt, more?: Stored): void {
    const { host, signal } = this.#situation;
    if (signal.aborted) return;
    this.#adopt(moves, attempt);
    this.#kept = this.#moves;
    const progress = { walk: this.#moves || undefined, ...more };
    if (Object.entries(progress).some(([name, text]) => host.progress[name] !== text)) host.keep(progress);
    this.#say(this.verdict);
  }

  #say(sentence: string): void {
    this.#situation.host.say(sentence);
  }
}
