/** Answers the core's questions (core/puzzle/rules.hpp) from a user's rules, and checks whatever those give. */
import type { Point } from "../common.ts";
import type { Engine } from "../engine/engine.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { MAX_MOVE_COST, Question } from "../generated/constants.ts";
import { InputError } from "../input-error.ts";
import type { PuzzleState, Rules } from "../kinds/puzzle.ts";
import { checkFields, mismatch, mutation, type Part, shown, wrongMove } from "./faults.ts";

/** In the moves from one state. A generator that never ends would otherwise fill the memory. */
const MOST_NUMBERS = 2 ** 22;

const bindings = new Map<number, RulesBinding>();
let lastId = 0;

const askRules: Engine["bindings"]["askRules"] = (id, question, state, length, isSame, room, size) => {
  if (question === Question.release) return Number(bindings.delete(id));
  return (bindings.get(id) as RulesBinding).answer(question, state >>> 3, length, isSame, room >>> 3, size);
};

export class RulesBinding {
  /** What ended the run, if the rules did. */
  failure: { error: unknown; part: Part } | undefined;
  /** A user's search and the judge need states that all have as many numbers as the start, each of 32 bits. */
  isStrict = false;
  areText = false;
  readonly #tape: Engine["tape"];
  readonly #make: () => Rules;
  readonly #size: { width: number; height: number };
  /** These exist once the core has asked for the start. */
  #rules!: Rules;
  #start!: PuzzleState;
  #part: Part = "puzzle";
  #state: PuzzleState = "";
  /** Copying it makes an array of the kind that the engine handles fastest. */
  #blank: number[] = [];
  /** The list being written. It is not in the module's memory, which the rules may make grow. */
  #list = new Float64Array(256);
  #end = 0;

  /** The rules are made when the core first needs them. `size` is the grid's. */
  constructor(engine: Engine, puzzle: Puzzle, make: () => Rules, size = { width: 0, height: 0 }) {
    [this.#tape, this.#make, this.#size] = [engine.tape, make, size];
    bindings.set(++lastId, this);
    engine.bindings.askRules = askRules;
    engine.bindings.attachRules(puzzle.handle, lastId);
  }

  get rules(): Rules {
    return this.#rules;
  }

  get beginsWithCell(): boolean {
    return !this.areText && !this.#rules.cell && this.cellOf(this.#start) !== null;
  }

  /** The state and the room are given as places among the module's doubles. */
  answer(question: number, at: number, length: number, isSame: number, room: number, size: number): number {
    try {
      if (question === Question.start) this.#begin();
      if (question === Question.start || question === Question.repeat) return this.#copyOut(room, size);
      if (!isSame) this.#state = this.stateAt(this.#tape.words, at, length);
      if (question !== Question.successors) {
        const value = this.#ask(question, this.#state);
        this.#checkUnchanged(at, length);
        if (question !== Question.expand) return value;
        if (value) return -1;
      }
      this.#listMoves(this.#state);
      this.#checkUnchanged(at, length);
      return this.#copyOut(room, size);
    } catch (error) {
      this.failure ??= { error, part: this.#part };
      return Number.NaN;
    }
  }

  stateAt(words: Float64Array | Int32Array, at: number, length: number): PuzzleState {
    if (this.#blank.length !== length) this.#blank = Array.from({ length }, () => 0);
    const numbers = this.#blank.slice();
    for (let i = 0; i < length; i++) {
      const number = words[at + i];
      numbers[i] = (number | 0) === number ? number | 0 : number;
    }
    if (!this.areText) return numbers;
    return length < 4096 ? String.fromCharCode(...numbers) : numbers.map((code) => String.fromCharCode(code)).join("");
  }

  /** Null if it is not on the grid. */
  cellOf(state: PuzzleState): Point | null {
    const [rules, { width, height }] = [this.#rules, this.#size];
    this.#part = "cell";
    const cell = rules.cell ? rules.cell(state) : state;
    if (cell == null || (!rules.cell && (typeof cell === "string" || cell.length < 2))) return null;
    if (!Array.isArray(cell) || !Number.isInteger(cell[0]) || !Number.isInteger(cell[1]))
      throw mismatch("cell", state, shown(cell), "a column and a row, such as [3, 4]");
    return cell[0] >= 0 && cell[0] < width && cell[1] >= 0 && cell[1] < height ? [cell[0], cell[1]] : null;
  }

  /** Rows, joined by line ends. */
  drawingOf(state: PuzzleState): string {
    this.#part = "draw";
    const drawn = this.#rules.draw?.(typeof state === "string" ? state : [...state]);
    if (typeof drawn === "string") return drawn.replace(/\n$/, "");
    if (!Array.isArray(drawn) || !drawn.every((row) => typeof row === "string" || Array.isArray(row)))
      throw mismatch("draw", state, shown(drawn), 'rows of symbols, such as ["#.#", "..@"]');
    return drawn.map((row) => (typeof row === "string" ? row : row.join(""))).join("\n");
  }

  /** For work on the rules outside the core's questions: what it throws becomes the failure. */
  attempt(work: () => void): void {
    try {
      if (!this.failure) work();
    } catch (error) {
      this.failure = { error, part: this.#part };
    }
  }

  #begin(): void {
    if (this.#start === undefined) {
      this.#part = "puzzle";
      this.#rules = this.#make();
      checkFields(this.#rules);
      const { start } = this.#rules;
      this.areText = typeof start === "string";
      this.#start = Array.isArray(start) ? [...start] : start;
    }
    this.#part = "start";
    this.#end = 2;
    if (!this.#write(this.#start))
      throw mismatch("start", undefined, shown(this.#start), "an array of integers, or a string");
    this.#list.set([Number(Boolean(this.#rules.estimate)), this.#size.width, Number(this.beginsWithCell)]);
  }

  #ask(question: number, state: PuzzleState): number {
    if (question === Question.expand || question === Question.isGoal) {
      this.#part = "isGoal";
      return this.#rules.isGoal(state) ? 1 : 0;
    }
    if (question === Question.cell) {
      const cell = this.cellOf(state);
      return cell ? cell[1] * this.#size.width + cell[0] : -1;
    }
    this.#part = "estimate";
    const estimate = this.#rules.estimate?.(state);
    if (typeof estimate === "number" && estimate >= 0) return estimate;
    throw mismatch("estimate", state, shown(estimate), "a number that is not negative");
  }

  #listMoves(state: PuzzleState): void {
    this.#part = "successors";
    this.#end = 0;
    const moves = this.#rules.successors(state);
    if (Array.isArray(moves)) for (let i = 0; i < moves.length; i++) this.#addMove(state, moves[i]);
    else if (typeof moves === "object" && moves?.[Symbol.iterator])
      for (const move of moves) this.#addMove(state, move);
    else throw mismatch("successors", state, shown(moves), "a list of pairs of a state and a cost");
  }

  #addMove(from: PuzzleState, move: unknown): void {
    if (!Array.isArray(move) || move.length !== 2) throw wrongMove(from, move);
    const cost = move[1];
    if (cost === Infinity) return;
    if (typeof cost !== "number" || !(cost >= 0 && cost <= MAX_MOVE_COST)) throw wrongMove(from, move);
    const at = this.#end++;
    if (!this.#write(move[0])) {
      if (typeof move[0] === "number") throw wrongMove(from, move);
      const shape = this.areText ? "a string" : "an array of integers";
      throw mismatch("successors", from, `the state ${shown(move[0])}`, `${shape}, as the start is`);
    }
    this.#list[at] = cost;
  }

  /** Adds a state's length and numbers to the list. False if it has the wrong shape. */
  #write(state: unknown): boolean {
    if (this.areText ? typeof state !== "string" : !Array.isArray(state)) return false;
    const { length } = state as PuzzleState;
    let at = this.#end;
    if (at + length + 2 > this.#list.length) this.#grow(at + length + 2);
    const list = this.#list;
    list[at++] = length;
    if (typeof state === "string") {
      for (let i = 0; i < length; i++) list[at++] = state.charCodeAt(i);
    } else {
      for (let i = 0; i < length; i++) {
        const number = (state as number[])[i];
        if (!Number.isSafeInteger(number)) return false;
        list[at++] = number;
      }
    }
    if (this.isStrict) this.#checkStrictly(state as PuzzleState);
    this.#end = at;
    return true;
  }

  #grow(needed: number): void {
    if (needed > MOST_NUMBERS)
      throw new InputError("The moves from one state hold more than four million numbers. Does successors ever end?");
    const larger = new Float64Array(2 * needed);
    larger.set(this.#list);
    this.#list = larger;
  }

  #checkStrictly(state: PuzzleState): void {
    if (
      state.length === this.#start.length &&
      (typeof state === "string" || state.every((each) => (each | 0) === each))
    )
      return;
    throw new InputError(
      `A search of your own needs states that are as long as the start, with numbers of 32 bits, and ${shown(state)} is not.`,
    );
  }

  #checkUnchanged(at: number, length: number): void {
    if (this.areText) return;
    const state = this.#state;
    const { words } = this.#tape;
    let isSame = state.length === length;
    for (let i = 0; i < length; i++) isSame &&= state[i] === words[at + i];
    if (isSame) return;
    const part = this.#part as "successors";
    throw mutation(part, this.stateAt(words, at, length) as number[], (copy) => this.#rules[part](copy));
  }

  #copyOut(room: number, size: number): number {
    const list = this.#list;
    const end = this.#end;
    const { words } = this.#tape;
    if (end > 64 && end <= size) words.set(list.subarray(0, end), room);
    else if (end <= size) for (let i = 0; i < end; i++) words[room + i] = list[i];
    return end;
  }
}
