/** A link, or the fragment of one. */
import { decodeLink, isLink } from "../../api/link/decode.ts";
import type { Format, Text } from "../format.ts";

export const link: Format<Text> = {
  name: "link",
  label: "A link",
  read({ text }) {
    const state = isLink(text) ? decodeLink(text) : undefined;
    return state && { text: state.text, link: state, notes: [] };
  },
};
