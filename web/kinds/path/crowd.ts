/** Walkers who follow a flow field, and know nothing else. */

import type { Point } from "../../../wasm/api/types.ts";
import { isInside, numberOf, pointOf } from "../../canvas/cells.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer } from "../../contract/scene.ts";
import type { SituationAfter } from "./board.ts";
import { along } from "./marks.ts";
import type { World } from "./world.ts";

const [CELLS_A_WALKER, MOST_WALKERS] = [7, 400];
/** Cells a second on plain ground, unless the map is so large that they would seem to stand. */
const [PACE, SECONDS_ACROSS] = [2.6, 16];
const LONGEST_FRAME_MS = 100;

interface Walker {
  from: Point;
  to: Point;
  /** How far along the step it is, from 0 to 1. */
  share: number;
  /** In seconds. */
  age: number;
  /** It keeps a little to one side, and has a pace of its own, so that a file does not become one dot. */
  aside: Point;
  pace: number;
}

class Crowd {
  walkers: Walker[] = [];
  movedAt = 0;
  #seed = 1;

  /** The same crowd every time, so that a figure and its poster agree. */
  #random(): number {
    this.#seed = (this.#seed * 48271) % 0x7fffffff;
    return this.#seed / 0x7fffffff;
  }

  #born({ board }: World, homes: Int32Array, age: number): Walker {
    const [from, aside] = [
      pointOf(board, homes[Math.floor(this.#random() * homes.length)]),
      () => 0.5 * this.#random() - 0.25,
    ];
    return { from, to: from, share: 1, age, aside: [aside(), aside()], pace: 0.8 + 0.4 * this.#random() };
  }

  /** `homes` are the cells from which there is a path. Whoever arrives, or is walled in, starts again from one of them. */
  move(world: World, next: Int32Array, homes: Int32Array, seconds: number): void {
    const [{ board }, { walkers }] = [world, this];
    const wanted = Math.min(Math.ceil(homes.length / CELLS_A_WALKER), MOST_WALKERS);
    const pace = Math.max(PACE, Math.max(board.width, board.height) / SECONDS_ACROSS);
    walkers.splice(wanted);
    while (walkers.length < wanted) walkers.push(this.#born(world, homes, 1));
    for (const [index, walker] of walkers.entries()) {
      let left = seconds * pace * walker.pace;
      walker.age += seconds;
      while (isInside(walker.to, board) && board.grades[numberOf(board, walker.to)]) {
        const length = world.portalOf(walker.from, walker.to) ? 0 : Math.hypot(...world.stepOf(walker.from, walker.to));
        // Expensive ground slows it, though not to a standstill.
        const whole = length * Math.min(world.costAt(walker.to), 6);
        const needed = (1 - walker.share) * whole;
        if (needed > left) {
          walker.share += left / whole;
          left = -1;
          break;
        }
        const onward = next[numberOf(board, walker.to)];
        if (onward < 0) break;
        left -= needed;
        Object.assign(walker, { from: walker.to, to: pointOf(board, onward), share: 0 });
      }
      if (left >= 0) walkers[index] = this.#born(world, homes, seconds ? 0 : 1);
    }
  }
}

/** A crowd outlasts its scene, so that it walks on through an edit. Each pane of a figure has its own. */
const crowds = new WeakMap<object, Map<string, Crowd>>();

function drawWalker(painter: Painter, at: Point, radius: number): void {
  painter.disc(at, radius * 1.3, "floor");
  painter.disc(at, radius, "start");
}

export function crowdLayer(world: World, situation: SituationAfter<"flowField">, isStopped: boolean): Layer {
  const { host, options, reply } = situation;
  const [own, key] = [crowds.get(host) ?? new Map<string, Crowd>(), JSON.stringify([options, world.size])];
  const crowd = own.get(key) ?? new Crowd();
  crowds.set(host, own.set(key, crowd));
  const next = reply?.next;
  const homes = next?.map((onward, cell) => (onward < 0 ? -1 : cell)).filter((cell) => cell >= 0);
  let frame = 0;
  return {
    name: "crowd",
    label: "Crowd",
    animates: !isStopped,
    legend: [{ label: "Walker", swatch: (painter) => drawWalker(painter, [0, 0], 0.25) }],
    draw(painter) {
      const [now, isLive] = [painter.clock ?? performance.now(), painter.clock === undefined];
      const isStill = isStopped || (isLive && host.reducedMotion);
      if (next && homes)
        crowd.move(world, next, homes, isStill ? 0 : clamp(now - crowd.movedAt, 0, LONGEST_FRAME_MS) / 1000);
      crowd.movedAt = now;
      for (const { from, to, share, age, aside } of crowd.walkers) {
        const way = world.stepOf(from, to);
        const at = share < 0.5 ? along(painter.place(from), way, share) : along(painter.place(to), way, share - 1);
        drawWalker(painter, along(at, aside, 1), painter.atLeast(0.19, 2.5) * Math.min(1, 0.2 + 3 * age));
      }
      if (!isLive) return;
      // Only a drawing asks for the next, so a figure that is out of sight is at rest.
      cancelAnimationFrame(frame);
      if (!isStill && homes?.length) frame = requestAnimationFrame(host.refresh);
    },
  };
}
