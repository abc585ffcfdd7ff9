/** What to tell an author about an attribute that cannot be used. The figure goes on without it. */
import { closest, distance } from "fastest-levenshtein";
import { InputError } from "../../wasm/api/input-error.ts";

/** The valid name that this one was surely meant to be, if any. */
export function nearName(name: string, valid: readonly string[]): string | undefined {
  const nearest = closest(name, valid);
  return distance(name, nearest) <= (nearest.length < 7 ? 1 : 2) && name.length > 3 ? nearest : undefined;
}

export class Mistakes {
  readonly all: InputError[] = [];

  /** Undefined, to stand in for the value. */
  add(found: string, expected: string): undefined {
    this.all.push(InputError.mismatch(found, expected));
    return undefined;
  }

  /** The word if it is valid. `found` says where it was written. */
  among<Word extends string>(word: string, valid: readonly Word[], found: string): Word | undefined {
    const known = valid.find((each) => each === word.toLowerCase());
    if (known !== undefined) return known;
    return this.add(
      found,
      `"${closest(word.slice(0, 64).toLowerCase().replace("*", "star"), valid)}" or another of: ${valid.join(" ")}`,
    );
  }
}
