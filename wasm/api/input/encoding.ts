/** Bytes to text, however an editor saved them. */

/** UTF-16 shows itself by its mark, or by the zero bytes of its ASCII characters. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes.length % 2 === 0 && bytes.length > 0 && (bytes[0] === 0) !== (bytes[1] === 0)) {
    return bytes[0] === 0 ? "utf-16be" : "utf-16le";
  }
  return "utf-8";
}

export function decodeText(bytes: Uint8Array, notes: string[]): string {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8") {
    notes.push("Read as UTF-16.");
    return new TextDecoder(encoding).decode(bytes);
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    notes.push("Not valid UTF-8, so read as Windows-1252.");
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
