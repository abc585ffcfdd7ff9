/** A log as any program might print it: a state a line, and perhaps its path or its answer. */
import { InputError } from "../input-error.ts";
import { inStates, listIn, numbersIn, type ParsedState, stateIn } from "./log-line.ts";
import { type StateShape, stateOf } from "./states.ts";

export interface Log {
  states: number[][];
  /** From a list of cells on one line; empty after `no path`. */
  path?: number[][];
  /** From a line such as `answer: 12.5`. */
  answer?: number;
  /** The cells of the grid that the program looked at, in order. */
  read?: number[][];
  /** A heuristic for each cell of a map, row by row. */
  estimates?: string;
  /** What is known of how it was written: see docs/own-search.md. */
  conventions?: string[];
}

export interface ReadLog extends Log {
  /** Set if the log or the caller decides it. Every state is in that order. */
  rowFirst?: boolean;
  /** The lines that were not understood, by their numbers from 1. */
  skipped: { line: number; text: string }[];
}

const PLAIN = /^\d+(?:,\d+)+$/;
const HEADING = /^\W*(path|route|answer|read|estimates|conventions)\W?\s*[:=](.*)/i;
const NO_PATH = /^\W*(no (path|route|solution)( (was )?found| exists)?|unsolvable|unreachable)\W*$/i;
const NOTHING = /^\W*(none|null|nil|false|-1|inf(inity)?)\W*$|^\s*(\[\s*\]|\(\s*\))\s*$/i;
const OF_EXPANSIONS = /\b(expanded|visited|explored|closed|order)\b/i;
const OF_THE_FRONTIER = /\b(frontier|queue|open|stack|heap|fringe|neighbou?rs|successors|children)\b/i;

const swapped = (state: number[], { inPairs }: StateShape) =>
  state.map((number, i) => (i < 2 || inPairs ? state[i ^ 1] : number));

class Reader {
  readonly log: Omit<ReadLog, "states" | "path"> = { skipped: [] };
  states: ParsedState[] = [];
  path: ParsedState[] | undefined;
  readonly #shape: StateShape;
  /** A line said `path:` and no more, so the path's cells follow, one a line. */
  #isInPath = false;
  #pathLine: ReadLog["skipped"][number] | undefined;

  constructor(shape: StateShape) {
    this.#shape = shape;
  }

  get example(): string {
    return JSON.stringify(stateOf([...this.#shape.start], this.#shape));
  }

  /** `hasPairs`: several lines have just two states, which are then a state and its parent. */
  take(text: string, line: number, hasPairs: () => boolean): void {
    const shape = this.#shape;
    const plain = PLAIN.test(text) && text.split(",").map(Number);
    if (plain && plain.length === shape.start.length) {
      this.#add({ numbers: plain, isLabelled: false });
      return;
    }
    const unreadable = (expected: string) =>
      InputError.mismatch(`${JSON.stringify(text.slice(0, 40))} on line ${line} of the log`, expected);
    const [, word = "", rest = text] = HEADING.exec(text) ?? [];
    const heading = word.toLowerCase();
    const isNone = NO_PATH.test(rest) || (heading !== "" && NOTHING.test(rest));
    if (heading === "estimates") this.log.estimates = rest.trim();
    else if (heading === "conventions")
      this.log.conventions = [...(this.log.conventions ?? []), ...rest.trim().split(/\s+/)];
    else if (heading === "read") this.log.read = inStates(numbersIn(rest), shape)?.map(({ numbers }) => numbers);
    else if (isNone) this.#setPath([], text, line);
    else if (heading === "answer") {
      this.log.answer = numbersIn(rest)[0];
      if (this.log.answer === undefined) throw unreadable("a number");
    } else {
      const list = listIn(rest, shape);
      const isOfState = list && (stateIn(list.before, shape) || (list.states?.length === 2 && hasPairs()));
      const isPath = heading || (list && !isOfState && !OF_THE_FRONTIER.test(list.before));
      const states = list ? list.states : inStates(numbersIn(rest), shape);
      const state = !isPath && (!list || isOfState) && stateIn(text, shape);
      if (state) this.#add(state);
      else if (!isPath) this.log.skipped.push({ line, text });
      else if (!states || (states.length === 0 && rest.trim()))
        throw unreadable(`a list of states such as ${this.example}`);
      else if (list && OF_EXPANSIONS.test(list.before) && !/path/i.test(text)) this.states = this.states.concat(states);
      else this.#setPath(states, text, line, states.length === 0);
    }
  }

  #add(state: ParsedState): void {
    (this.#isInPath ? this.path : this.states)?.push(state);
  }

  /** The last path counts. */
  #setPath(path: ParsedState[], text: string, line: number, goesOn = false): void {
    if (this.#pathLine && JSON.stringify(path) !== JSON.stringify(this.path)) this.log.skipped.push(this.#pathLine);
    [this.path, this.#pathLine, this.#isInPath] = [path, { line, text }, goesOn];
  }
}

/** Where some states say which number is the column, the bare ones are in the order that agrees with more of them. */
function orderOf(all: ParsedState[], shape: StateShape): boolean | undefined {
  const known = new Set(all.flatMap(({ numbers, isLabelled }) => (isLabelled ? String(numbers) : [])));
  if (known.size === 0) return undefined;
  const bare = all.filter(({ isLabelled }) => !isLabelled).map(({ numbers }) => numbers);
  const agreeing = (states: number[][]) => states.filter((state) => known.has(String(state))).length;
  return agreeing(bare.map((state) => swapped(state, shape))) > agreeing(bare);
}

export function readLog(text: string, shape: StateShape, givenRowFirst?: boolean): ReadLog {
  const [reader, lines] = [new Reader(shape), text.split(/\r\n?|\n/)];
  let hasPairs: boolean | undefined;
  const findPairs = () => {
    hasPairs ??= lines.filter((line) => listIn(line, shape)?.states?.length === 2).length > 1;
    return hasPairs;
  };
  for (const [index, line] of lines.entries()) if (line.trim()) reader.take(line, index + 1, findPairs);
  const { log, states, path } = reader;
  const hasResult = path || log.answer !== undefined;
  // States that could not be read must not leave the path to pass alone.
  const lost = log.skipped.find(
    ({ text }) => !hasResult || /^\W*\d[\d.]*\W+\d[\W\d]*$|[([]\s*\d[\d.]*\s*,\s*\d/.test(text),
  );
  if (states.length === 0 && lost) {
    const found = `a log with no state in it, whose line ${lost.line} is ${JSON.stringify(lost.text.slice(0, 40))}`;
    throw InputError.mismatch(found, `a line such as ${reader.example} for each state expanded`);
  }
  const declared =
    log.conventions?.includes("row-first") || (log.conventions?.includes("column-first") ? false : undefined);
  const rowFirst = declared ?? givenRowFirst ?? orderOf(states.concat(path ?? []), shape);
  const inOrder = ({ numbers, isLabelled }: ParsedState) =>
    isLabelled && rowFirst ? swapped(numbers, shape) : numbers;
  return { ...log, states: states.map(inOrder), path: path?.map(inOrder), rowFirst };
}

/** In the form that `readLog` takes. */
export function writeLog({ states, path, answer, read, estimates, conventions }: Log): string {
  const result = path?.length === 0 ? ["no path"] : path ? [`path: ${path.join(" ")}`] : [];
  const headed = Object.entries({ conventions: conventions?.join(" "), estimates, read: read?.join(" ") });
  const lines = [
    headed.flatMap(([heading, value]) => (value ? `${heading}: ${value}` : [])),
    states.map(String),
    result,
    answer === undefined ? [] : [`answer: ${answer}`],
  ];
  return lines.map((part) => (part.length > 0 ? `${part.join("\n")}\n` : "")).join("");
}
