/** Links built byte by byte from docs/links.md, apart from the product's encoder. */
import { deflateRawSync } from "node:zlib";

export function sealed(frame, version = 1) {
  const body = `g${version}.${Buffer.from(frame).toString("base64url")}`;
  const hash = [...Buffer.from(body)].reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return `#${body}.${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

export function linkHolding(content, { declared = Buffer.byteLength(content), packing = 0, version = 1 } = {}) {
  const head = Buffer.from([packing, 0, 0, 0, 0]);
  head.writeUInt32LE(declared, 1);
  return sealed(Buffer.concat([head, deflateRawSync(content)]), version);
}
