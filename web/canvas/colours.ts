/** One meaning for each colour, across all kinds. */

/** Light, then dark. Frontier, visited and solution differ in lightness as well as hue, for colour-blind readers. */
export const COLOURS = {
  background: ["#f4f1ea", "#14171f"],
  floor: ["#fffdf8", "#1e232f"],
  wall: ["#3b4252", "#68738c"],
  line: ["#3b425222", "#ffffff14"],
  border: ["#d3cdbf", "#363d4f"],
  text: ["#1f2430", "#e9ecf3"],
  muted: ["#5a6172", "#a3acc0"],
  accent: ["#1d5fbf", "#86b7ff"],
  frontier: ["#f2a922", "#e5a530"],
  visited: ["#b9dcf2", "#27507a"],
  current: ["#7b2fbe", "#d9a6ff"],
  solution: ["#d62f5b", "#ff7597"],
  start: ["#0a7d5a", "#3fd6a0"],
  goal: ["#d62f5b", "#ff7597"],
  warning: ["#b3350b", "#ffa17a"],
};

export type ColourName = keyof typeof COLOURS;
