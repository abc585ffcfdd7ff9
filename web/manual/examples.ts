/** What a reader can do with an example: copy it, run it, or take its puzzle to the playground. */
import type { Report } from "./runner.ts";

function element<Name extends keyof HTMLElementTagNameMap>(name: Name, fields: Partial<HTMLElementTagNameMap[Name]>) {
  return Object.assign(document.createElement(name), fields);
}

/** A page that is not served securely has no clipboard, and gets no button. */
export function offerCopy(listing: HTMLElement): void {
  if (!navigator.clipboard) return;
  const button = listing.appendChild(element("button", { className: "copy", textContent: "Copy" }));
  button.addEventListener("blur", () => button.replaceChildren("Copy"));
  button.addEventListener("click", () =>
    navigator.clipboard.writeText(listing.querySelector("code")?.textContent ?? "").then(
      () => button.replaceChildren("Copied"),
      () => button.replaceChildren("Not allowed to copy"),
    ),
  );
}

/** Each run has a worker of its own, so it starts from nothing and can be stopped. */
export function offerRun(example: HTMLElement): void {
  const button = element("button", { className: "run", textContent: "Run" });
  const output = element("output", { ariaLabel: "Output" });
  example.append(button, output);
  let worker: Worker | undefined;

  function end(words: string, failed = false): void {
    worker?.terminate();
    worker = undefined;
    output.append(words);
    output.classList.toggle("failed", failed);
    button.replaceChildren("Run");
  }

  button.addEventListener("click", () => {
    if (worker) return end("Stopped.");
    output.replaceChildren();
    if (location.protocol === "file:") return end("A browser runs examples only from a server, not from a file.", true);
    button.replaceChildren("Stop");
    worker = new Worker("runner.js");
    worker.addEventListener("error", () => end("The example could not be loaded.", true));
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if (data.type === "line") output.append(`${data.text}\n`);
      else if (data.type === "clear") output.replaceChildren();
      else if (data.type === "error") end(data.text, true);
      else end(output.textContent ? "" : "It ran, and printed nothing.");
    });
    worker.postMessage(new URL(example.dataset.program ?? "", location.href).href);
  });
}

/** The link holds the figure as it now is, with the reader's edits. */
export function offerPlayground(figure: HTMLElementTagNameMap["grid-light"]): void {
  const link = element("a", { href: "../index.html", textContent: "Open in the playground" });
  figure.after(link);
  const update = () => {
    link.href = `../index.html${figure.link}`;
  };
  figure.addEventListener("result", update);
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, update);
}
