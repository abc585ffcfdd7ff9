/** embed.html: one element that fills the frame. The fragment is its puzzle and, after `&`, any recording; the query is its attributes. */

import type { GridLight } from "../element/grid-light.ts";

const element = document.createElement("grid-light") as GridLight;
// Whoever writes the address must not be able to run script in this site's name, or to point its link elsewhere.
const RESERVED = /^(on.*|style|is|playground|puzzle|src|log|recording|ask-first|immersive)$/;

for (const [name, value] of new URLSearchParams(location.search)) {
  if (/^[a-z][a-z-]*$/.test(name) && !RESERVED.test(name)) element.setAttribute(name, value);
}

element.toggleAttribute("ask-first", true);

function followAddress(): void {
  const [puzzle, recording] = location.hash.split("&");
  element.setAttribute("puzzle", puzzle || "#g1.");
  if (recording) element.setAttribute("recording", recording);
  else element.removeAttribute("recording");
}

let reported = 0;

/** A frame cannot set its own height, so it tells the page around it which one would suit. */
function reportHeight(): void {
  const height = element.preferredHeight;
  if (Math.abs(height - reported) < 24) return;
  reported = height;
  parent.postMessage({ type: "gridlight:height", height }, "*");
}

followAddress();
addEventListener("hashchange", followAddress);
element.addEventListener("result", () => element.updateComplete.then(reportHeight));
addEventListener("resize", () => element.result && reportHeight());
document.body.style.margin = "0";
// The frame has the corners, so that nothing shows behind the element's.
element.style.setProperty("--gridlight-radius", "0");
element.style.height = "100dvh";
document.body.append(element);
