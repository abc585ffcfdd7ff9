/** The first tests of any program. Each known mistake fails at least one of them: tests/api/marking.test.ts holds them to that. */
import type { KindName } from "../api/types.ts";
import type { Feature } from "./features.ts";

interface Fixed {
  rows: string;
  needs?: Feature;
}

/** The larger ones were found by searching for the maps on which the most mistakes give a wrong answer, under any order of ties. */
const FIXED: Partial<Record<KindName, Fixed[]>> = {
  path: [
    { rows: "#33332G3/424.4932/2.49.2../2..2922./S3...#3./.9.#2...", needs: "costs" },
    // Relaxation, and heuristics that overestimate.
    { rows: "G.#....../.....#.../#.##....S/......##./...#....." },
    { rows: ".G#..../.#...#S/......." },
    { rows: "...../#..S#/...../..#../..#../....#/#..../G...." },
    // Stopping when the goal is first reached.
    { rows: ".#....../.##...../##.#...#/#.#...#./.##....S/#.G.#.../.......#/....#.#." },
    // Each needs one straight direction and one diagonal.
    { rows: "S.../..../...G" },
    { rows: "..S/.../.../G.." },
    { rows: "G.../..../...S" },
    { rows: "..G/.../.../S.." },
    // Squeezing between corners, and running off an edge.
    { rows: "S#./#../..G" },
    { rows: "S#G" },
    // Relaxation and greed under the other diagonal rules.
    { rows: "G...#..#/##...#../#..#..#./..#.#.#S/#......./.....###" },
    { rows: "....##..#/.....#.#./....S..##/.#......./.#.....##/...#.##.#/###...G.#" },
    { rows: ".##..#./#....../#..#S#./...#.../G#....." },
    { rows: "....G/.##.#/#.##./...#./#.#.#/...../.#.../S#..#" },
    { rows: "G...S.#./#.....#G/...G....", needs: "goals" },
  ],
  blizzard: [
    // Between them, these need waiting, every direction, and coming back to a cell.
    { rows: "#.####/#>v<<#/#<^^.#/#>v^>#/#>v^.#/#>.v.#/####.#" },
    { rows: "#.#####/#.^.^.#/#....<#/#####.#" },
    { rows: "#.##/#<>#/##.#" },
  ],
  slide: [
    {
      rows: "+-+-+-+-+/|F . . o|/+ + +-+ +/|. . . .|/+ + + + +/|. o|. F|/+ + + + +/|M . . .|/+-+-+-+-+",
      needs: "goals",
    },
    { rows: "+-+-+-+-+/|F . .|.|/+ + + + +/|. . . M|/+-+ + + +/|. o . .|/+ + + + +/|M . . .|/+-+-+-+-+" },
    // It needs every direction, and a monster to be moved.
    { rows: "+-+-+/|. .|/+-+ +/|. .|/+ + +/|o .|/+ + +/|. .|/+ + +/|F M|/+-+-+" },
    { rows: "+-+/|F|/+ +/|M|/+ +/|o|/+-+" },
  ],
};

const textOf = (rows: string) => `${rows.replaceAll("/", "\n")}\n`;

export const fixedPuzzles = (kind: KindName, features: Feature[] = []): string[] =>
  (FIXED[kind] ?? []).filter(({ needs }) => !needs || features.includes(needs)).map(({ rows }) => textOf(rows));

/** The first of them is large enough to tell the searches apart. */
export const showcaseOf = (kind: KindName, features: Feature[] = []): string => fixedPuzzles(kind, features)[0];
