/** LaCAM: the configuration on top of its stack, with the agents that PIBT pushed and those whose moves were forced. */
import { AgentCause, AgentsEvent } from "../../../wasm/api/generated/constants.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { LISTED, waitingAfter } from "../../scene/steps.ts";
import { count, plural } from "../../scene/wording.ts";
import { drawCurve } from "./chart.ts";
import { remembered, type Story, type Telling } from "./story.ts";
import { standing } from "./tracks.ts";

const CODE = [
  "stack = [the starts]",
  "while its top is not the goals:",
  "  force the moves of a few agents",
  "  PIBT moves the rest, by priority",
  "  if that fails: force other moves",
  "  if it is known: go on from there",
  "  if all moves are tried: pop",
];

const [PUSHED, FORCED] = [1 << AgentCause.pushedBit, 1 << AgentCause.forcedBit];
const cellIn = (word: number) => word & ~(PUSHED | FORCED);

function drawRing(painter: Painter, [x, y]: Point): void {
  const { context } = painter;
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, painter.atLeast(0.46, 2.5), 0, 2 * Math.PI);
  [context.strokeStyle, context.lineWidth] = [painter.css("frontier"), painter.atLeast(0.12, 1.2)];
  context.stroke();
}

export function configurationStory({ board, trace, length, card, host }: Telling): Story {
  const births: number[] = [];
  const isBirth = (event: number) => trace.type(event) === EventType.start || trace.type(event) === EventType.reach;
  for (let event = 0; event < length; event++) if (isBirth(event)) births[trace.node(event)] = event;
  /** The event that made the configuration which shows at a step. */
  const shownAt = (step: number) => births[trace.node(Math.max(0, Math.floor(step) - 1))];
  const countOf = (event: number, bit: number) => trace.payload(event).filter((word) => word & bit).length;
  const leadsOn = (event: number) =>
    event > 0 && event < length && isBirth(event) && trace.parent(event) === trace.node(event - 1);
  const starts = standing(board);

  /** Each agent glides to its cell in the next configuration, if that follows from this one. */
  const tracksAt = remembered((step: number) => {
    const [now, next] = [
      trace.payload(shownAt(step)),
      trace.payload(leadsOn(step) && !host.quizzing ? step : shownAt(step)),
    ];
    return starts.map((_, agent) => [cellIn(now[agent]), cellIn(next[agent])]);
  });

  function explain(event: number) {
    const [type, time, forced] = [trace.type(event), trace.cost(event), trace.detail(event)];
    const away = `${count(trace.estimate(event))} of ${plural(starts.length, "agent")} away from their goals`;
    const given = forced > 0 ? `With ${plural(forced, "move")} forced, ` : "";
    if (type === EventType.start) return { sentence: `The search begins with ${away}.`, line: 0 };
    if (type === AgentsEvent.stuck) return { sentence: `${given}PIBT finds no step from time ${time}.`, line: 4 };
    if (type === AgentsEvent.revisit)
      return { sentence: `${given}PIBT comes back to a configuration of time ${time}.`, line: 5 };
    if (type === AgentsEvent.backtrack)
      return { sentence: `Every step from this configuration of time ${time} has been tried.`, line: 6 };
    const pushed = plural(countOf(event, PUSHED), "agent");
    return { sentence: `${given}PIBT steps to time ${time}. It pushes ${pushed}, and leaves ${away}.`, line: 3 };
  }

  const curve = {
    heading: "Agents away from their goals",
    unit: "tries",
    length,
    least: 0,
    most: starts.length,
    valueOf: (event: number) => trace.estimate(event),
  };

  return {
    code: CODE,
    opening: "LaCAM searches over configurations: the cells of all the agents at once.",
    legend: [
      { label: "Pushed", swatch: (painter) => drawRing(painter, [0, 0]) },
      { label: "Forced", swatch: (painter) => painter.outline([0, 0], "current") },
    ],
    stepsPerSecond: Math.max(2, length / 30),
    explain,
    momentAt(step) {
      const share = leadsOn(Math.floor(step)) ? step % 1 : 0;
      return { tracks: tracksAt(Math.floor(step)), time: share, clock: trace.cost(shownAt(step)) + share };
    },
    drawOver(painter, step) {
      // While the agents glide, the marks are on the cells that they are going to.
      for (const word of trace.payload(step % 1 && leadsOn(Math.floor(step)) ? Math.floor(step) : shownAt(step))) {
        if (word & PUSHED) drawRing(painter, pointOf(board, cellIn(word)));
        if (word & FORCED) painter.outline(pointOf(board, cellIn(word)), "current");
      }
    },
    drawChart: (painter, step) => drawCurve(painter, card, curve, step),
    inspect(cell, step) {
      const word = trace.payload(shownAt(step)).find((each) => cellIn(each) === numberOf(board, cell)) ?? 0;
      const cause =
        word & PUSHED ? "An agent of higher priority pushed it" : word & FORCED ? "The search forced its move" : "";
      return cause ? { lines: [cause] } : undefined;
    },
    waiting(step) {
      const items = [];
      for (
        let event = step > 0 ? shownAt(step) : undefined;
        event !== undefined && items.length < LISTED;
        event = births[trace.parent(event)]
      )
        items.push(`Time ${trace.cost(event)}: ${count(trace.estimate(event))} away`);
      return { label: "Configurations that lead here", items, total: step > 0 ? trace.cost(shownAt(step)) + 1 : 0 };
    },
    frontierSize: (step) => waitingAfter(trace, step),
    marks: [],
    question(from) {
      for (let event = from; event < length; event++) {
        if (!leadsOn(event)) continue;
        const [before, after] = [trace.payload(shownAt(event)), trace.payload(event)];
        const pushed = after.findIndex((word) => (word & PUSHED) !== 0);
        const agent =
          pushed >= 0
            ? pushed
            : Math.max(
                0,
                after.findIndex((word, each) => cellIn(word) !== cellIn(before[each])),
              );
        const judge = (cell: Point) => (numberOf(board, cell) === cellIn(after[agent]) ? "right" : "wrong");
        return { step: event, prompt: `Pick the cell that agent ${agent} will be on next.`, judge };
      }
      return undefined;
    },
  };
}
