/** A contraction hierarchy: the order of contraction, the shortcuts, the two upward searches, and the unpacked path. */
import { HierarchyEvent, PathEvent } from "../../../../wasm/api/generated/constants.ts";
import { EventType } from "../../../../wasm/api/trace.ts";
import type { Point } from "../../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../../canvas/cells.ts";
import type { Painter } from "../../../canvas/painter.ts";
import { LISTED, nextTake } from "../../../scene/steps.ts";
import { amount, count, place, plural } from "../../../scene/wording.ts";
import type { PathSituation } from "../board.ts";
import { lineEntry, strokeAll } from "../marks.ts";
import { drawNode, eventsOf, faintly, type HierarchyPicture, nodesAt, placeOf } from "./picture.ts";

const CODE = [
  "for each cell, least important first:",
  "  remove it, and add shortcuts",
  "from both ends, lowest rank first:",
  "  expand a cell",
  "  follow its arcs to higher ranks",
  "  if both have it, note a meeting",
  "unpack the best meeting's shortcuts",
];

const MOST_RANKS_DRAWN = 4000;
const MOST_CONTRACTIONS_DRAWN = 4000;
const SIDES = ["start", "goal"] as const;

export function contractionPicture({ trace, board }: PathSituation): HierarchyPicture {
  const [ranking] = eventsOf(trace, HierarchyEvent.ranks);
  const order = ranking === undefined ? new Int32Array() : trace.payload(ranking);
  /** With a turn cost a cell has several states, and this is the highest of their ranks. */
  const rankOf = new Int32Array(board.grades.length);
  for (const [index, cell] of order.entries()) rankOf[cell] = index + 1;
  const [contractions, meetings, unpackings] = [HierarchyEvent.contract, PathEvent.meet, HierarchyEvent.unpack].map(
    (type) => eventsOf(trace, type),
  );
  const accesses = eventsOf(trace, HierarchyEvent.accesses);
  const searchFrom = (contractions.at(-1) ?? 0) + 1;
  const isContracting = (step: number) => contractions.length > 0 && step <= searchFrom;
  const at = (event: number) => pointOf(board, trace.cell(event));

  function drawShortcuts(painter: Painter, step: number, contracted: number): void {
    const linesOf = (event: number) => {
      const [ends, lines] = [trace.payload(event), [] as Point[][]];
      for (let i = 0; i < ends.length; i += 2) {
        const [from, to] = [ends[i], ends[i + 1]];
        if (Math.min(rankOf[from], rankOf[to]) > contracted)
          lines.push([from, to].map((cell) => placeOf(painter, board, cell)));
      }
      return lines;
    };
    const done = contractions.slice(Math.max(0, contracted - MOST_CONTRACTIONS_DRAWN), contracted);
    faintly(painter, 0.45, () => strokeAll(painter, done.flatMap(linesOf), "accent", painter.atLeast(0.04, 1)));
    if (contracted === 0) return;
    strokeAll(painter, linesOf(step - 1), "current", painter.atLeast(0.09, 2));
    painter.outline(at(step - 1), "current");
  }

  /** The higher a cell's rank, the larger its dot. A contracted cell has none until the search begins. */
  function drawRanks(painter: Painter, above: number, opacity: number): void {
    const first = Math.max(above, order.length - Math.min(MOST_RANKS_DRAWN, 40 * painter.scale ** 2));
    faintly(painter, opacity, () => {
      for (let rank = Math.ceil(first); rank < order.length; rank++) {
        const height = 1 - Math.log(order.length - rank) / Math.log(order.length + 1);
        painter.disc(placeOf(painter, board, order[rank]), painter.atLeast(0.06 + 0.42 * height, 4 * height), "accent");
      }
    });
  }

  function drawHierarchy(painter: Painter, step: number): void {
    if (step === 0) return;
    if (isContracting(step)) {
      const contracted = Math.max(0, step - contractions[0]);
      drawRanks(painter, contracted, 0.9);
      drawShortcuts(painter, step, contracted);
      return;
    }
    drawRanks(painter, 0, 0.3);
    const [meeting, unpacking] = [meetings, unpackings].map((events) => events.findLast((event) => event < step));
    if (unpacking !== undefined && step < trace.length) {
      const places = Array.from(trace.payload(unpacking), (cell) => placeOf(painter, board, cell));
      painter.route(places, "current");
      for (const each of places) drawNode(painter, each, "current", 0.2);
    }
    if (meeting !== undefined) painter.outline(at(meeting), "current");
  }

  function drawTrees(painter: Painter, step: number): void {
    const { expanded } = nodesAt(trace, searchFrom, step);
    const placeAt = (node: number) => placeOf(painter, board, node % board.grades.length);
    for (const [side, colour] of SIDES.entries()) {
      const own = expanded.filter((event) => trace.detail(event) === side && trace.parent(event) >= 0);
      const arcs = own.map((event) => [trace.parent(event), trace.node(event)].map(placeAt));
      for (const event of accesses) {
        if (event < step && trace.detail(event) === side)
          for (const cell of trace.payload(event)) arcs.push([trace.cell(event), cell].map(placeAt));
      }
      faintly(painter, 0.75, () => {
        for (const arc of arcs) painter.line(arc, colour, painter.atLeast(0.06, 1.2), side * painter.atLeast(0.12, 3));
      });
      // A cell that both have expanded shows both colours.
      for (const [, head] of arcs) drawNode(painter, head, colour, side ? 0.14 : 0.26);
    }
  }

  function explain(event: number): [sentence: string, line: number] {
    const [cost, detail] = [amount(trace.cost(event)), trace.detail(event)];
    const [name, side] = [`${place(at(event))}, of rank ${count(rankOf[trace.cell(event)] ?? 0)}`, SIDES[detail]];
    switch (trace.type(event)) {
      case HierarchyEvent.ranks:
        return ["Each cell has a rank, its place in the order of contraction. A larger dot is a higher rank.", 0];
      case HierarchyEvent.contract: {
        const added = trace.payload(event).length / 2;
        const outcome = added
          ? `${plural(added, "shortcut")} now ${added > 1 ? "stand" : "stands"} for shortest paths through it`
          : "no shortest path needs it, so it leaves no shortcut";
        return [`Contracted ${place(at(event))}: ${outcome}.`, 1];
      }
      case HierarchyEvent.accesses:
        return [
          `The ${side} is stored with ${plural(trace.payload(event).length, "way")} up to the highest ranks, between which a table has every cost.`,
          4,
        ];
      case HierarchyEvent.unpack:
        return [
          detail === 0
            ? `The best meeting gives a path of ${plural(trace.payload(event).length - 1, "arc")}, up from the start and down to the goal.`
            : `Each shortcut is replaced by its two halves, which leaves ${plural(trace.payload(event).length - 1, "arc")}.`,
          6,
        ];
      case PathEvent.meet:
        return [`The two searches are joined at ${name}. That path costs ${cost}, the least so far.`, 5];
      case EventType.found:
        return [`Every shortcut is unpacked. The shortest path costs ${cost}.`, 6];
      case EventType.start:
        return [`One search begins at the ${side}, ${name}.`, 2];
      case EventType.take:
        return [`The search from the ${side} expanded ${name}, the lowest on either frontier.`, 3];
      case EventType.summary:
        return [`There were ${count(detail)} more steps, which are not shown.`, 3];
      default:
        return [`An arc leads up to ${name}, at a cost of ${cost} from the ${side}.`, 4];
    }
  }

  return {
    code: CODE,
    marks: [
      { step: searchFrom + 1, label: "The search begins" },
      ...meetings.slice(0, 1).map((event) => ({ step: event + 1, label: "First meeting" })),
      ...unpackings.slice(0, 1).map((event) => ({ step: event + 1, label: "Unpacking" })),
    ],
    explain(step) {
      const [sentence, line] = step > 0 ? explain(step - 1) : ["The cells are ranked before any query is made.", 0];
      return { sentence, line };
    },
    waiting(step) {
      const rank = (event: number) => rankOf[trace.cell(event)];
      const frontier = nodesAt(trace, searchFrom, step).frontier.sort((a, b) => rank(a) - rank(b));
      const item = (event: number) =>
        `${place(at(event))}  rank ${rank(event)}, from the ${SIDES[trace.detail(event)]}`;
      return { label: "Frontiers (by rank)", items: frontier.slice(0, LISTED).map(item), total: frontier.length };
    },
    question(from) {
      const step = nextTake(trace, from);
      if (step === undefined) return undefined;
      const judge = (cell: Point) => (numberOf(board, cell) === trace.cell(step) ? "right" : "wrong");
      return { step, prompt: "Which cell on either frontier has the lowest rank?", judge };
    },
    layers: {
      hierarchy: {
        legend: [
          { label: "Rank", swatch: (painter) => painter.disc([0, 0], 0.3, "accent") },
          ...(contractions.length > 0 ? [lineEntry("Shortcut", "accent", 0.08)] : []),
        ],
        draw: drawHierarchy,
      },
      visited: {
        legend: [lineEntry("Up from the start", "start", 0.1), lineEntry("Up from the goal", "goal", 0.1, 0.16)],
        draw: drawTrees,
      },
      frontier: {
        legend: [{ label: "Frontier", swatch: (painter) => drawNode(painter, [0, 0], "frontier", 0.3) }],
        draw(painter, step) {
          for (const event of nodesAt(trace, searchFrom, step).frontier)
            drawNode(painter, painter.place(at(event)), "frontier");
        },
      },
    },
  };
}
