/** Modules do not run from a file, or in a frame with no origin. There, index.html loads all of itself as one script. */
if (!customElements.get("grid-light")) {
  document.head.append(Object.assign(document.createElement("script"), { src: "playground.js" }));
}
