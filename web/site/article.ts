/** The articles' script. It uses only the element's public attributes, members and events. */
import { connectButtons } from "../articles/buttons.ts";
import { addCopyButtons } from "../articles/embed-code.ts";
import { formatListings } from "../articles/listings.ts";
import { keepProseCurrent } from "../articles/live-prose.ts";

formatListings();
connectButtons();
addCopyButtons();
keepProseCurrent();
