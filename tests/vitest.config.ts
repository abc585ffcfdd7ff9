import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { wholeParts } from "../wasm/toolchain/whole-parts.ts";
import { LongFilesFirst } from "./support/long-files-first.ts";

/** These run in `npm run test:all`. Every other file runs in `npm test` too. */
const LONG = [
  // Builds and installs outside the checkout.
  "tests/library/*.test.ts",
  "tests/package/package.test.ts",
  // Firefox and WebKit.
  "tests/browser/other-browsers.test.ts",
  // A post built by Hugo, and a random walk through Share.
  "tests/browser/{hugo,share-model}.test.ts",
  // A user's own programs in the page, and a random walk through the page.
  "tests/browser/{own-search,starters,model}.test.ts",
  // The command's runs of many programs on many puzzles.
  "tests/api/{marking,own-search-cli,cephalopod-test-runner}.test.ts",
  // Sweeps over every kind, view or size: accessibility, how pages load, composed figures and the released element.
  "tests/browser/{access,first-frame,first-build,figures}.test.ts",
  "tests/released/element.test.ts",
  // Longer jobs in the page. Each kind's own file, the element, the player and the frozen links stay in `npm test`.
  "tests/browser/{understanding,editing,sharing,importing,work,input,tree,choosing,comparing,playground}.test.ts",
  "tests/browser/{path-movement,path-hierarchies,path-landmarks,blizzard-figures}.test.ts",
  // The command on users' own rules, and random sweeps over loaded maps and movement rules.
  "tests/api/{puzzle-cli,path-open-map,path-movement-random}.test.ts",
  // The pages around the playground, and the manual's shell lines.
  "tests/browser/{manual,articles,articles-editing,link-preview}.test.ts",
  "tests/api/docs-shell.test.ts",
];

export default defineConfig({
  plugins: [wholeParts],
  test: {
    projects: [
      { extends: true, test: { name: "everyday", include: ["tests/**/*.test.ts"], exclude: LONG } },
      { extends: true, test: { name: "long", include: LONG } },
    ],
    // Bounds against a hang, not measures of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // One more than there are cores, since a browser's test often waits for a frame.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongFilesFirst },
    setupFiles: ["tests/support/seed.ts"],
    server: { deps: { external: [/\/dist\//] } },
  },
});
