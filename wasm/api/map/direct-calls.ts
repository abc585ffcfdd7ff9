/** `findPath`, `canSee` and `visible` as numbers. A set of options goes to the core as text once, and is known by its slot from then on. */
import type { Point } from "../common.ts";
import type { Address, Answer, MapHandle } from "../engine/module.ts";
import { optionText, requestText } from "../engine/request.ts";
import type { TapeReader } from "../engine/tape.ts";
import { InputError } from "../input-error.ts";
import type { PathResult } from "../kinds/path.ts";
import type { AnyOptions } from "../types.ts";
import { withOptions } from "./options.ts";

const SLOTS = 16;

interface Kept {
  entries: [name: string, value: unknown][];
  /** The core took them. */
  usable: boolean;
}

/** A list could change unseen, so it is remembered as text. */
const snapshotOf = (value: unknown) => (typeof value === "object" && value ? optionText(value) : value);

function isSame({ entries }: Kept, options: Record<string, unknown>): boolean {
  let count = 0;
  for (const name in options) {
    const entry = entries[count++];
    if (entry?.[0] !== name || entry[1] !== snapshotOf(options[name])) return false;
  }
  return count === entries.length;
}

export class DirectCalls {
  readonly #map: MapHandle;
  readonly #tape: TapeReader;
  readonly #opening: AnyOptions;
  readonly #notes: string[];
  readonly #kept: Kept[] = [];
  #slotsUsed = 0;

  /** `notes` are those of the core's reply to `openMap`. */
  constructor(map: MapHandle, tape: TapeReader, opening: AnyOptions, notes: string[]) {
    this.#map = map;
    this.#tape = tape;
    this.#opening = opening;
    this.#notes = notes;
  }

  /** Nothing if the query has to go by way of the command. */
  findPath(start: Point, goal: Point, options: Record<string, unknown>): PathResult | undefined {
    const slot = this.slotOf(options);
    if (slot < 0) return undefined;
    const began = performance.now();
    const address = this.#map.findPath(slot, start[0], start[1], goal[0], goal[1]);
    return address === 0 ? undefined : this.#read(address >>> 3, performance.now() - began);
  }

  /** Throws the error that the core has given in place of an answer. */
  answer<Reply>(address: Address<Answer<Reply>>): Reply {
    const reply = this.#tape.read(address);
    if (reply.error) throw new InputError(reply.error.message, reply.error);
    return reply;
  }

  /** -1 for options that are not valid. */
  slotOf(options: Record<string, unknown>): number {
    const kept = this.#kept;
    for (let slot = 0; slot < kept.length; slot++)
      if (isSame(kept[slot], options)) return kept[slot].usable ? slot : -1;
    const entries: Kept["entries"] = Object.entries(options).map(([name, value]) => [name, snapshotOf(value)]);
    const request = requestText("solve", withOptions(this.#opening, options));
    const slot = this.#slotsUsed++ % SLOTS;
    kept[slot] = { entries, usable: this.#map.keepOptions(slot, request) };
    return kept[slot].usable ? slot : -1;
  }

  /** Found, of wasm/bindings/path.cpp. */
  #read(at: number, timeMs: number): PathResult {
    const tape = this.#tape;
    const { words } = tape;
    if (words[at] !== 0) {
      const result = tape.read<PathResult>(words[at]);
      result.stats.timeMs = timeMs;
      return result;
    }
    const [expanded, reached, scanned, memoryBytes] = [words[at + 4], words[at + 5], words[at + 6], words[at + 7]];
    return {
      kind: "path",
      algorithm: tape.literal(words[at + 3]),
      status: "solved",
      answer: words[at + 1],
      solution: { path: tape.points(words[at + 8], words[at + 9]) },
      stats:
        scanned < 0 ? { expanded, reached, memoryBytes, timeMs } : { expanded, reached, scanned, memoryBytes, timeMs },
      optimal: words[at + 2] !== 0,
      notes: this.#notes.slice(),
    };
  }
}
