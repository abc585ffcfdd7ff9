/** Figures with no browser: `gridlight figure`, `gridlight steps`, and the Markdown plugins. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import MarkdownIt from "markdown-it";
import Papa from "papaparse";
import { remark } from "remark";
import remarkHtml from "remark-html";
import { describe, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import markdownItPlugin from "../../dist/markdown-it.js";
import remarkPlugin from "../../dist/remark.js";
import { uncompressedLink } from "../../wasm/api/link/frame.ts";
import { decodeRecording, traceOf } from "../../wasm/api/recording/decode.ts";
import { cli, gridlight } from "../support/gridlight.ts";
import { ROOM, tagOf } from "../support/posts.ts";
import { useScratch } from "../support/scratch.ts";

const { folder, file } = useScratch();
const room = file("room.txt", ROOM);
const textsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

describe("gridlight figure", () => {
  test("draws for paper: greys alone, the coordinates, and the order of expansion", () => {
    const out = join(folder, "figure.svg");
    const flags = "--algorithm bfs --diagonal none --theme print --show +coordinates --numbers order -o".split(" ");
    expect(cli(["figure", room, ...flags, out])).toEqual({ status: 0, stdout: "", stderr: "" });
    const svg = readFileSync(out, "utf8");
    expect(parseXml(svg).root.name).toBe("svg");
    expect(svg.match(/"#[\da-f]{6}"/g).filter((colour) => !/^"#(..)\1\1"$/.test(colour))).toEqual([]);
    const { expanded } = gridlight.solve(ROOM, { algorithm: "bfs", diagonal: "none" }).stats;
    const upTo = (count, first) => Array.from({ length: count }, (_, index) => String(first + index));
    expect(textsIn(svg)).toEqual([...upTo(expanded, 1), ...upTo(8, 0), ...upTo(4, 0)]);
  });

  test("writes f, g and h together", () => {
    const { stdout } = cli("figure - --algorithm astar --diagonal none --numbers all".split(" "), "S.G\n");
    expect(textsIn(stdout).join(" ")).toBe("2 2 2 0 1 2 2 1 0");
  });

  test("draws a log on an empty map, and its words stay text", () => {
    const { stdout } = cli(["figure", "--log", file("a.log", 'paint 2,1 gold\nlabel 2,1 "<b>&"\n')]);
    expect([parseXml(stdout).text.endsWith("<b>&"), stdout.includes('fill="#ffd700"')]).toEqual([true, true]);
  });

  test.each([
    ["0,0\n9,1", /the cell 9,1 on line 2 of the log, expected a column and then a row, from 0,0 to 7,3/],
    ["paint 1,1 glod", /the colour "glod" on line 1/],
    ["line 1,1", /two cells or more after "line"/],
    ["0,0\n".repeat(500_001), /too long to show/],
  ])("refuses a log that cannot be drawn: %#", (log, said) => {
    expect(cli(["figure", room, "--log", "-"], log)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(said),
    });
  });

  test("a valley's quiz does not draw the route at its first question", () => {
    const drawn = (...flags) => cli(["figure", "-", ...flags], "#.###\n#>..#\n###.#\n").stdout;
    expect(drawn("--quiz")).toBe(drawn("--quiz", "--hide", "route"));
    expect(drawn("--step", "0")).not.toBe(drawn("--step", "0", "--hide", "route"));
  });

  test("stops at a mistake that the element would show", () => {
    expect(cli(["figure", room, "--hide", "parnets"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"parents"/),
    });
  });

  test("records the trace to the bit", async () => {
    const [, text] = /recording="([^"]+)"/.exec(tagOf(ROOM, "--algorithm", "astar"));
    const [, call] = Object.entries((await decodeRecording(text)).calls).find(([key]) => key.startsWith("solve+"));
    expect(traceOf(call).words).toEqual(gridlight.trace(ROOM, { algorithm: "astar" }).trace.words);
    await expect(decodeRecording(text.slice(0, -40))).rejects.toThrow(/damaged/);
    await expect(decodeRecording(text.replace("r1", "r2"))).rejects.toThrow(/newer version/);
  });
});

test("a link with no compression opens, however long", () => {
  const state = { kind: "path", text: `S${".".repeat(140_000)}G\n` };
  expect(decodeLink(uncompressedLink(state))).toEqual(state);
});

describe("gridlight steps", () => {
  const steps = (...flags) => cli(["steps", "-", "--diagonal", "none", ...flags], "S3G\n...\n").stdout;

  test("lists the frontier in order, and the expanded set", () => {
    // By hand: the way through the middle costs 3 + 1, and so does the way round.
    expect(Papa.parse(steps("--algorithm", "dijkstra", "--format", "csv", "--rows", "2").trim()).data).toEqual([
      ["Step", "Expanded", "g", "Frontier", "Expanded set"],
      ["1", "(0, 0)", "0", "(0, 1) g=1; (1, 0) g=3", "(0, 0)"],
      ["2", "(0, 1)", "1", "(1, 1) g=2; (1, 0) g=3", "(0, 0); (0, 1)"],
    ]);
  });

  test("is of A* in Markdown unless told otherwise", () => {
    expect(steps()).toMatch(/^\| Step \| Expanded \| g \| h \| f \|.*\n\| ---.*\n\| 1 \| \(0, 0\) \| 0 \| 2 \| 2 \|/);
    expect(steps("--format", "latex")).toMatch(/^\\begin\{tabular\}.*1 & \(0, 0\) & 0 & 2 & 2 &.*\\end\{tabular\}\n$/s);
  });
});

describe.each([
  [
    "markdown-it",
    async (text, options) =>
      new MarkdownIt({ typographer: true })
        .use(markdownItPlugin, options)
        .render(text, { path: join(folder, "post.md") }),
  ],
  [
    "remark",
    async (value, options) =>
      String(
        await remark()
          .use(remarkPlugin, options)
          .use(remarkHtml, { sanitize: false })
          .process({ value, path: join(folder, "post.md") }),
      ),
  ],
])("the %s plugin", (_, render) => {
  const block = (attributes, text = ROOM) => `\`\`\`gridlight ${attributes}\n${text}\`\`\`\n`;

  test("makes a recorded tag of each marked block, with one script, and leaves other code alone", async () => {
    const html = await render(
      `${block(`algorithm=bfs caption='A "b" <c>' autoplay`)}\n${block("src=room.txt", "")}\n\`\`\`js\n1\n\`\`\``,
      { script: "/player.js" },
    );
    expect(html.match(/<script defer|<grid-light[^>]* recording="r1\.|<code/g)).toHaveLength(4);
    expect(html).toContain('algorithm="bfs" caption="A &#34;b&#34; &#60;c&#62;" autoplay');
    expect(html.split(ROOM)).toHaveLength(3);
  });

  test("leaves a file that is not here to the reader's browser", async () => {
    expect(await render(block('src="https://example.org/a.txt" log=run.log', ""))).toMatch(
      /^<grid-light fit src="https:\/\/example.org\/a.txt" log="run.log">/,
    );
  });

  test.each([
    [block("onclick=alert(1)"), /on line 1 of .*post.md: Found the attribute "onclick"/],
    [block("view=tabel"), /expected "table"/],
    [block("", "0 1 0\n0 1 1\n"), /wall-value="1"/],
    [block(`src=${"../".repeat(12)}${process.execPath}`, ""), /outside the post's folder/],
  ])("names the block that is at fault: %#", (text, said) => expect(render(text)).rejects.toThrow(said));
});
