/** Time as height: the route is a thread that only climbs, among the states that the search explored. */
import { html } from "lit";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { Host } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { Clouds } from "./clouds.ts";
import { canDrawBlizzards, drawBlizzards, drawWalker, VALLEY_LEGEND } from "./drawing.ts";
import { routeScene } from "./route-scene.ts";
import type { ValleySituation } from "./valley.ts";

/** More explored states than this are sampled. */
const MOST_DRAWN = 12_000;
const KEY_TURNS: Record<string, Point> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

/** In degrees. Panes side by side turn together, and an edit keeps the angle. */
const angles = new WeakMap<Host, { turn: number; tilt: number }>();

/** The colour of visited cells, made strong enough for a dot. */
const exploredColour = ({ palette: { pixel } }: Painter) => cssOf(mix(pixel.visited, pixel.muted, 0.3));

/** [cell, minute] pairs, and how many states each stands for. */
function explored({ board, trace, result }: ValleySituation) {
  const states: [cell: number, minute: number][] = [];
  let every = 1;
  if (result?.algorithm === "bitset") {
    const clouds = new Clouds(board, trace);
    const area = board.width * board.height;
    let total = 0;
    for (let minute = 0; clouds.isKept(minute); minute++) total += clouds.size(minute);
    every = Math.ceil(total / MOST_DRAWN);
    for (let minute = 0; clouds.isKept(minute); minute++) {
      const holds = clouds.at(minute);
      // A start that wanders from minute to minute keeps the samples from lining up.
      for (let cell = (minute * minute * 7919) % every; cell < area; cell += every)
        if (holds(cell)) states.push([cell, minute]);
    }
  } else {
    every = Math.ceil((result?.stats.expanded ?? 1) / MOST_DRAWN);
    for (let event = 0, taken = 0; event < trace.length; event++) {
      if (trace.type(event) === EventType.take && taken++ % every === 0)
        states.push([trace.cell(event), trace.cost(event)]);
    }
  }
  return { states, every };
}

export function cubeScene(situation: ValleySituation): Scene {
  const { board, result, host } = situation;
  const { width, height } = board;
  const { states, every } = explored(situation);
  const minutes = result?.answer ?? states.reduce((latest, [, minute]) => Math.max(latest, minute), 0);
  const route = routeScene(situation, minutes);
  const path = result?.solution?.path ?? [];
  const angle = angles.get(host) ?? { turn: 25, tilt: 28 };
  angles.set(host, angle);
  // The picture holds the box at any angle.
  const across = Math.hypot(width, height);
  const rise = (0.75 * across) / Math.max(1, minutes);
  const side = 1.27 * across;

  function turnTo(turn: number, tilt: number): void {
    angle.turn = ((turn % 360) + 360) % 360;
    angle.tilt = Math.max(0, Math.min(90, tilt));
    host.refresh();
  }

  function draw(painter: Painter, minute: number): void {
    const { context } = painter;
    const [turn, tilt] = [angle.turn, angle.tilt].map((degrees) => (degrees * Math.PI) / 180);
    const [a, b, c, d] = [
      Math.cos(turn),
      Math.sin(turn) * Math.sin(tilt),
      -Math.sin(turn),
      Math.cos(turn) * Math.sin(tilt),
    ];
    const left = (across - a * width - c * height) / 2;
    const top = (at: number) => (side - b * width - d * height) / 2 - (at - minutes / 2) * rise * Math.cos(tilt);
    // Painter's marks are centred half a cell from the point that they are given.
    const corner = (x: number, y: number, at: number): Point => [
      left + a * x + c * y - 0.5,
      top(at) + b * x + d * y - 0.5,
    ];
    const centre = ([x, y]: Point, at: number) => corner(x + 0.5, y + 0.5, at);
    const corners: Point[] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
      [0, 0],
    ];
    const frame = (at: number) => corners.map(([x, y]) => corner(x, y, at));
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const hair = 1 / painter.scale;
    const plane = (at: number, opacity: number, stormy: boolean) => {
      context.save();
      context.transform(a, b, c, d, left, top(at));
      context.globalAlpha = opacity;
      context.fillStyle = painter.palette.css.floor;
      context.fillRect(0, 0, width, height);
      context.globalAlpha = 0.8;
      if (stormy && canDrawBlizzards(painter, whole)) drawBlizzards(painter, board, at, whole);
      context.restore();
      painter.line(frame(at), "muted", 1.5 * hair);
    };

    plane(0, 1, false);
    const walked = path.slice(0, Math.floor(minute) + 1);
    painter.line(
      walked.map((cell) => centre(cell, 0)),
      "muted",
      1.5 * hair,
      2 * hair,
    );
    painter.line(frame(minutes), "line", hair);
    for (const [x, y] of corners) painter.line([corner(x, y, 0), corner(x, y, minutes)], "line", hair);

    const dot = painter.atLeast(0.24, 1.5);
    context.fillStyle = exploredColour(painter);
    context.globalAlpha = 0.55;
    for (const [cell, at] of states) {
      if (at > minute) continue;
      const x = (cell % width) + 0.5;
      const y = Math.floor(cell / width) + 0.5;
      context.fillRect(left + a * x + c * y - dot / 2, top(at) + b * x + d * y - dot / 2, dot, dot);
    }
    context.globalAlpha = 1;

    plane(minute, 0.25, true);
    painter.start(centre(board.entrance, 0));
    for (const at of result?.solution?.arrivals.slice(0, 30) ?? []) painter.goal(centre(path[at], at));
    const thread = walked.map(centre);
    painter.route(thread);
    if (thread.length) drawWalker(painter, thread[thread.length - 1]);
    const [x, y] = [a < 0 ? width : 0, c < 0 ? height : 0]; // The corner furthest to the left.
    for (const at of minute > minutes / 12 ? [0, minute] : [minute]) {
      painter.text(` Minute ${Math.round(at)}`, corner(x, y, at), { size: 12 * hair, align: "left", halo: true });
    }
  }

  const slider = (label: string, most: number, value: number, set: (value: number) => void) =>
    html`<label>${label} <input type="range" max=${most} .value=${String(Math.round(value))} @input=${(event: Event) => set((event.target as HTMLInputElement).valueAsNumber)} /></label>`;

  return {
    ...route,
    size: { width: across, height: side },
    stepsPerSecond: Math.max(5, minutes / 8),
    legend: [
      {
        label: every > 1 ? `Explored (1 in ${every} drawn)` : "Explored",
        swatch: (painter) => painter.square([0, 0], exploredColour(painter), 0.3),
      },
      ...VALLEY_LEGEND.slice(0, 3),
    ],
    draw,
    inspect: undefined,
    press([fromX, fromY]) {
      const { turn, tilt } = angle;
      return { move: ([x, y]) => turnTo(turn - ((x - fromX) / side) * 240, tilt + ((y - fromY) / side) * 120) };
    },
    key(key) {
      const by = KEY_TURNS[key];
      if (by) turnTo(angle.turn - by[0], angle.tilt + by[1]);
      return by !== undefined;
    },
    panel: () => html`<p class="note">Time runs upwards, so a wait is an upright piece of the thread. Drag to turn.</p>
      <div class="row">
        ${slider("Turn", 359, angle.turn, (turn) => turnTo(turn, angle.tilt))}
        ${slider("Tilt", 90, angle.tilt, (tilt) => turnTo(angle.turn, tilt))}
      </div>`,
  };
}
