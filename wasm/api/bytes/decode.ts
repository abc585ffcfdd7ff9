import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, or the encoding that a byte order mark names. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");
