/** Prioritised planning: SIPP's expansions, and a chart of the reservations along the path of the agent being planned. */
import { AgentsEvent } from "../../../wasm/api/generated/constants.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { LISTED, nextTake } from "../../scene/steps.ts";
import { place, plural } from "../../scene/wording.ts";
import { Chart } from "./chart.ts";
import { colourOf } from "./drawing.ts";
import { pathsIn, remembered, type Story, type Telling } from "./story.ts";
import { standing, type Track } from "./tracks.ts";

const CODE = [
  "for agent in agents:",
  "  A* over (cell, safe interval):",
  "    expand the state of lowest f",
  "    reach each neighbour's safe intervals",
  "  if there is no path: fail",
  "  reserve the path's cells at their times",
];

/** A cell is taken from `begin` to `end` by an agent, or by a guard if that is -1. */
interface Reservation {
  agent: number;
  begin: number;
  end: number;
}

const spanText = (begin: number, end: number) =>
  end === Infinity ? `from ${begin} on` : begin === end ? `at ${begin}` : `from ${begin} to ${end}`;

export function reservationStory({ board, trace, length, card, host }: Telling): Story {
  /** By agent: the event that ended its search, its path, and the event that expanded each of its nodes. */
  const [ends, paths, takes]: [number[], Track[], Map<number, number>[]] = [[], [], []];
  for (let event = 0; event < length; event++) {
    const agent = trace.detail(event);
    takes[agent] ??= new Map();
    ends[agent] = event;
    if (trace.type(event) === EventType.take) takes[agent].set(trace.node(event), event);
    if (trace.type(event) === AgentsEvent.planned) paths[agent] = pathsIn(trace, event).get(agent) as Track;
  }
  const starts = standing(board);
  const eventAt = (step: number) => Math.max(0, Math.floor(step) - 1);
  const takesBy = (step: number) =>
    [...takes[trace.detail(eventAt(step))].values()].filter((take) => take < Math.floor(step));

  /** The path to the state that an event expanded; or that it reserved; or the nearest to the goal that it came. */
  function trackOf(event: number): Track {
    const agent = trace.detail(event);
    if (trace.type(event) === AgentsEvent.planned) return paths[agent];
    const nearest = () => [...takes[agent].values()].sort((a, b) => trace.estimate(a) - trace.estimate(b))[0];
    const track = [...starts[agent]];
    let take: number | undefined = trace.type(event) === EventType.take ? event : nearest();
    for (
      let time = take === undefined ? 0 : trace.cost(take);
      take !== undefined;
      take = takes[agent].get(trace.parent(take))
    )
      for (; time >= trace.cost(take); time--) track[time] = trace.cell(take);
    return track;
  }

  /** On these cells, by the guards and the agents before this one, in order of time. */
  function reservationsOn(cells: number[], before: number, horizon: number): Map<number, Reservation[]> {
    const lists = new Map(cells.map((cell) => [cell, [] as Reservation[]]));
    const add = (agent: number, cell: number, begin: number, end: number) => {
      const last = lists.get(cell)?.at(-1);
      if (last?.agent === agent && last.end === begin - 1) last.end = end;
      else lists.get(cell)?.push({ agent, begin, end });
    };
    for (const [agent, path] of paths.slice(0, before).entries())
      for (let time = 0; time < path.length; time++)
        add(agent, path[time], time, time + 1 < path.length ? time : Infinity);
    for (const route of board.guards)
      for (let time = 0; time <= horizon; time++) add(-1, numberOf(board, route[time % route.length]), time, time);
    for (const list of lists.values()) list.sort((a, b) => a.begin - b.begin);
    return lists;
  }

  const momentOf = remembered((step: number) => {
    if (step === 0) return { tracks: starts, time: 0 };
    const [agent, track] = [trace.detail(step - 1), trackOf(step - 1)];
    const tracks = starts.map((start, other) => (other < agent ? paths[other] : other === agent ? track : start));
    return { tracks, time: track.length - 1, focus: [agent] };
  });

  /** A row for each cell of the path. */
  const tableOf = remembered((event: number) => {
    const track = [...trackOf(event)];
    const [rows, horizon] = [[...new Set(track)], track.length + 2];
    return { track, rows, horizon, lists: reservationsOn(rows, trace.detail(event), horizon) };
  });

  function drawChart(painter: Painter, step: number): void {
    const [event, { context, scale }] = [eventAt(step), painter];
    const agent = trace.detail(event);
    // The rows are those of the path that will be found, so that they hold still; but a quiz may not show that.
    const { track, rows, horizon, lists } = tableOf(host.quizzing ? event : ends[agent]);
    const chart = new Chart(painter, card, `Reservations along the path of agent ${agent}`);
    const [{ x, y, width, height }, rowCount] = [chart.box, Math.max(rows.length, 6)];
    const [across, down] = [width / (horizon + 1), height / rowCount];
    for (const [row, cell] of rows.entries()) {
      const bar = (begin: number, end: number) =>
        context.fillRect(
          x + begin * across,
          y + (row + 0.1) * down,
          (Math.min(end, horizon) + 1 - begin) * across,
          0.8 * down,
        );
      context.fillStyle = painter.css("line");
      bar(0, horizon);
      for (const { agent: holder, begin, end } of lists.get(cell) ?? []) {
        if (begin > horizon) continue;
        context.fillStyle = holder < 0 ? painter.css("text") : colourOf(painter, holder);
        bar(begin, end);
        const size = Math.min(0.7 * down, (1.5 * across) / String(holder).length, 12 / scale);
        const at = chart.at((begin + 0.5) / (horizon + 1), (row + 0.5) / rowCount);
        if (size * scale >= 8)
          painter.text(holder < 0 ? "G" : String(holder), at, { size, colour: "floor", bold: true });
      }
      if (row % Math.ceil(12 / (down * scale)) === 0)
        chart.labelRow(place(pointOf(board, cell)), (row + 0.5) / rowCount);
    }
    chart.labelColumn("Time 0", 0);
    chart.labelColumn(String(horizon), 1);
    // The thread shows as far as the search has followed it.
    const expanded = new Set(takesBy(step).map((take) => `${trace.cell(take)} ${trace.cost(take)}`));
    const isDone = step >= 1 && event === ends[agent];
    const reached = isDone ? track.length : track.findLastIndex((cell, time) => expanded.has(`${cell} ${time}`)) + 1;
    const thread = track
      .slice(0, reached)
      .map((cell, time) => chart.at((time + 0.5) / (horizon + 1), (rows.indexOf(cell) + 0.5) / rowCount));
    painter.line(thread, "floor", 5 / scale);
    painter.line(thread, colourOf(painter, agent), 2.5 / scale);
    if (reached > 0) painter.disc(thread[reached - 1], 4 / scale, colourOf(painter, agent));
  }

  function explain(event: number) {
    const [agent, cost, estimate] = [trace.detail(event), trace.cost(event), trace.estimate(event)];
    if (trace.type(event) === AgentsEvent.stuck)
      return { sentence: `Agent ${agent} has no path: reservations block every state that it can reach.`, line: 4 };
    if (trace.type(event) === AgentsEvent.planned) {
      const delay =
        cost > estimate ? `${plural(cost - estimate, "step")} later than it would alone` : "as soon as it would alone";
      return { sentence: `Agent ${agent} arrives at time ${cost}, ${delay}. Its path is reserved.`, line: 5 };
    }
    const [begin, end] = trace.payload(event);
    const cell = place(pointOf(board, trace.cell(event)));
    const safe = begin === 0 && end < 0 ? "at all times" : spanText(begin, end < 0 ? Infinity : end);
    return { sentence: `Agent ${agent} can reach ${cell} at time ${cost}. That cell is safe ${safe}.`, line: 2 };
  }

  function inspect(cell: Point, step: number) {
    const [number, event] = [numberOf(board, cell), eventAt(step)];
    const planned = step > 0 && trace.type(event) === AgentsEvent.planned ? 1 : 0;
    const list = reservationsOn([number], trace.detail(event) + planned, 60).get(number) ?? [];
    const lines = list
      .slice(0, 4)
      .map(
        ({ agent, begin, end }) => `Reserved ${spanText(begin, end)} by ${agent < 0 ? "a guard" : `agent ${agent}`}`,
      );
    const take = takesBy(step).find((each) => trace.cell(each) === number);
    return { lines: list.length > 4 ? [...lines, "and more"] : lines, step: take === undefined ? undefined : take + 1 };
  }

  return {
    code: CODE,
    opening: "The agents are planned in order, each around the reservations of those before it.",
    legend: [{ label: "Expanded", swatch: "visited" }],
    explain,
    momentAt: (step) => momentOf(Math.floor(step)),
    drawUnder(painter, step) {
      for (const take of takesBy(step)) painter.square(pointOf(board, trace.cell(take)), "visited", 0.04);
    },
    drawOver(painter, step) {
      const { tracks, time, focus = [] } = momentOf(Math.floor(step));
      if (step >= 1 && trace.type(eventAt(step)) === AgentsEvent.stuck)
        painter.fault(pointOf(board, tracks[focus[0]][time]));
    },
    drawChart,
    inspect,
    waiting(step) {
      const done = ends.filter((end, agent) => end < step && paths[agent]).length;
      const items = board.agents
        .slice(done, done + LISTED)
        .map(({ start, goal }, index) => `${done + index}: ${place(start)} to ${place(goal)}`);
      return { label: "Agents to plan", items, total: board.agents.length - done };
    },
    frontierSize: (step) => (trace.type(eventAt(step)) === EventType.take ? trace.waiting(eventAt(step)) : 1),
    marks: ends.length > 30 ? [] : ends.map((end, agent) => ({ step: end + 1, label: `Agent ${agent}` })),
    question(from) {
      const next = nextTake(trace, from);
      if (next === undefined || next >= length) return undefined;
      const total = (take: number) => trace.cost(take) + trace.estimate(take);
      const own = takes[trace.detail(next)];
      const isTie = (take: number) =>
        take > next && total(take) === total(next) && (own.get(trace.parent(take)) ?? next) < next;
      const judge = (cell: Point) => {
        const isThere = (take: number) => trace.cell(take) === numberOf(board, cell);
        return isThere(next)
          ? "right"
          : [...own.values()].some((take) => isThere(take) && isTie(take))
            ? "tie"
            : "wrong";
      };
      return { step: next, prompt: `Pick the cell that SIPP will expand next for agent ${trace.detail(next)}.`, judge };
    },
  };
}
