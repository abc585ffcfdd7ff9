/** One meaning for each colour, across all kinds. */

export const THEMES = ["light", "dark", "print"] as const;
export type Theme = (typeof THEMES)[number];

/** Light, dark and print. Frontier, visited and solution differ in lightness as well as hue, for colour-blind readers. */
export const COLOURS = {
  background: ["#f4f1ea", "#14171f", "#fff"],
  floor: ["#fffdf8", "#1e232f", "#fff"],
  wall: ["#3b4252", "#68738c", "#222"],
  line: ["#3b425222", "#ffffff14", "#0005"],
  border: ["#d3cdbf", "#363d4f", "#999"],
  text: ["#1f2430", "#e9ecf3", "#000"],
  muted: ["#5a6172", "#a3acc0", "#444"],
  accent: ["#1d5fbf", "#86b7ff", "#555"],
  frontier: ["#f2a922", "#e5a530", "#999"],
  visited: ["#b9dcf2", "#27507a", "#d4d4d4"],
  current: ["#7b2fbe", "#d9a6ff", "#000"],
  solution: ["#d62f5b", "#ff7597", "#000"],
  start: ["#0a7d5a", "#3fd6a0", "#000"],
  goal: ["#d62f5b", "#ff7597", "#000"],
  warning: ["#b3350b", "#ffa17a", "#000"],
};

export type ColourName = keyof typeof COLOURS;
