/** What is written around a link's deflated content. */
import { toBase64Url } from "../bytes/base64.ts";
import { joined } from "../joined.ts";
import { checksum, LINK_VERSION, type LinkState, Packing } from "./format.ts";

const STORED_BLOCK = 0xffff;

export const contentOf = ({ text, ...header }: LinkState): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(header)}\n${text}`);

export function headOf(packing: number, content: Uint8Array): Uint8Array {
  const head = Uint8Array.of(packing, 0, 0, 0, 0);
  new DataView(head.buffer).setUint32(1, content.length, true);
  return head;
}

export function fragmentOf(framed: Uint8Array): string {
  const body = `g${LINK_VERSION}.${toBase64Url(framed)}`;
  return `#${body}.${checksum(body)}`;
}

/** As `encodeLink`, in deflate's uncompressed blocks: a longer link, from a script that has no compressor yet. */
export function uncompressedLink(state: LinkState): string {
  const content = contentOf(state);
  const parts = [headOf(Packing.plain, content)];
  for (let at = 0; at < content.length; at += STORED_BLOCK) {
    const block = content.subarray(at, at + STORED_BLOCK);
    const size = block.length;
    parts.push(Uint8Array.of(+(at + size === content.length), size, size >> 8, ~size, ~size >> 8), block);
  }
  return fragmentOf(joined(Uint8Array, parts));
}
