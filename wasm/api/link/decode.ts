import { Inflate } from "fflate";
import { inflateExactly } from "../bytes/bounded-inflate.ts";
import type { LinkState } from "./format.ts";
import { asLinkError, unframe } from "./unframe.ts";

export { isLink } from "./unframe.ts";

/** Takes a whole address or its fragment. Line breaks that a mail program put in do no harm. */
export function decodeLink(link: string): LinkState {
  try {
    const { size, packed, read } = unframe(link);
    return read(inflateExactly(size, packed, Inflate));
  } catch (error) {
    throw asLinkError(error);
  }
}
