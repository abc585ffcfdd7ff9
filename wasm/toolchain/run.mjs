// Entry point of every npm script. It runs before any package is installed, and is written so that Node 12 can parse it.
const [major, minor] = process.versions.node.split(".").map(Number);

// Vite's needs. The built package runs on any Node from 20.
if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) {
  import("./main.mjs");
} else {
  console.error(
    `Building Gridlight needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
  );
  console.error("Install one (see nodejs.org), then run this again.");
  process.exitCode = 2;
}
