import { InputError } from "../input-error.ts";

/** For a file, and for what a link or a compressed layer unpacks to. */
export const MAX_INPUT_BYTES = 128 * 1024 * 1024;

/** Of JSON, XML and literals. */
export const MAX_DEPTH = 64;

/** The total area of a map's shapes. They may overlap, so the map's size does not bound it. */
export const MAX_COVERED = 1 << 28;

export function checkSize(bytes: number, what: string): void {
  if (bytes > MAX_INPUT_BYTES) {
    throw InputError.mismatch(`${what} of ${Math.ceil(bytes / 2 ** 20)} MB`, "at most 128 MB, the limit");
  }
}
