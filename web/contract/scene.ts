/**
 * A picture with a timeline: what a kind gives the shell to draw. A point `at` is on the scene's plane, in cells from the
 * top left, and may be fractional; a `cell` is a whole column and row.
 */
import type { TemplateResult } from "lit";
import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { ColourName } from "../canvas/colours.ts";
import type { Geometry } from "../canvas/geometry.ts";
import type { Colour, Painter } from "../canvas/painter.ts";

export interface LegendEntry {
  label: string;
  /** Draws the thing in the cell (0, 0), as the board would. A colour alone gives a filled square. */
  swatch: ColourName | ((painter: Painter) => void);
}

/** A part of the picture that an author or a reader can turn on and off. */
export interface Layer {
  /** One lower-case word, for `show` and `hide`. */
  name: string;
  label: string;
  /** It is left out unless it is asked for. */
  hidden?: boolean;
  /** It moves by itself, with no steps. */
  animates?: boolean;
  /** Listed while the layer shows. */
  legend?: LegendEntry[];
  /** Absent if it is drawn in one pass with something else, which asks `painter.shows(name)`. */
  draw?(painter: Painter, step: number): void;
}

/** A press that goes on. */
export interface Drag {
  move?(at: Point): void;
  end?(at: Point): void;
  /** A finger that goes up or down still scrolls the page, and the press then has no end. */
  scrolls?: boolean;
}

export interface Press extends Drag {
  /** Takes back what the press has done so far. */
  cancel?(): void;
  /** It does nothing more once it is released, so one key press is the whole of it. */
  instant?: boolean;
}

export interface Figure {
  label: string;
  value: string;
}

/** A state of a frontier search. */
export interface SearchNode {
  name: string;
  cost: number;
  estimate: number;
}

export interface Expansion {
  expanded: SearchNode;
  /** Afterwards, in the order in which its states would be expanded. */
  frontier: SearchNode[];
}

/** Gives the canonical text with the thing moved to another cell, or undefined where it cannot go. */
export type Mover = (to: Point) => string | undefined;

export interface Inspection {
  lines: string[];
  /** The step that reached the cell; a click jumps there. */
  step?: number;
  /** Its chain of parents, as cells; it is drawn as a line. */
  chain?: Point[];
}

export const QUANTITIES = ["cost", "estimate", "total", "order", "all"] as const;
export type Quantity = (typeof QUANTITIES)[number];

export interface Question {
  /** The step at which it is asked; the step after it gives the answer. */
  step: number;
  prompt?: string;
  /** "tie" for a cell that is as good, but that the search does not expand first. */
  judge(cell: Point): "right" | "tie" | "wrong";
}

/** The trees that a run grows. Nodes are numbers; several may share a cell, and a node's parent may change. */
export interface Tree {
  /** What a node is called: "node", "cell". */
  noun: string;
  /** A few words for the heading, in place of the number of nodes. */
  tally?(step: number): string;
  /** For the trees without the board. */
  legend: LegendEntry[];
  /** More than any node's number. */
  nodeLimit: number;
  countAt(step: number): number;
  /** In the order in which they appear. */
  nodeAt(order: number): number;
  /** -1 for a root. */
  parentOf(node: number, step: number): number;
  cellOf(node: number): number;
  /** A node that stands for this cell, or -1. */
  nodeOn(cell: number, step: number): number;
  /** The nodes whose paths from the root are highlighted. */
  focusAt(step: number): { nodes: number[]; colour: Colour };
  looksAt(painter: Painter, step: number): (node: number) => { colour: Colour; waiting?: boolean };
  /** A few characters, written in the node where there is room. */
  labelOf(node: number, step: number): string;
  inspect(node: number, step: number): Inspection | undefined;
}

/**
 * Step 0 is before anything has happened, and step n is after the nth thing; at `stepCount` the answer shows. No method's
 * cost may depend on which step it was last called with.
 */
export interface Scene {
  /** The part of the plane to fit in view; usually the board's size. */
  size: Size;
  /** Where its cells lie on the plane; squares if left out. */
  geometry?: Geometry;
  /** 0 for a picture with no timeline. */
  stepCount: number;
  /** The natural pace, where steps are moves or minutes. Otherwise the whole run takes some seconds. */
  stepsPerSecond?: number;
  /** What a step is called on the timeline: "Minute", "Move". */
  stepName?: string;
  /** The board itself, under every layer. `step` is fractional between two steps, for things that glide. */
  draw(painter: Painter, step: number): void;
  /** Of the board itself. */
  legend: LegendEntry[];
  /** From the bottom up. A view's scenes all list the same names, whatever the algorithm and with or without a result. */
  layers?: Layer[];

  /** One plain sentence on what happened at this step, and the line of `code` that did it. */
  explain?(step: number): { sentence: string; line?: number };
  /** Short pseudocode: about eight lines of 40 characters. */
  code?: string[];
  /** The live queue, stack or layer: its first few items in order, and how many it holds. */
  waiting?(step: number): { label: string; items: string[]; total: number };
  /** The frontier's size, plotted behind the timeline. Called for some hundreds of steps, so it must be cheap. */
  frontierSize?(step: number): number;
  /** Notable moments, marked on the timeline. */
  marks?: { step: number; label: string }[];
  /** For a part of the picture that stands for a cell, as a tree's node does: that cell, and which part it is. */
  pick?(at: Point, step: number): { cell: Point; part: number } | undefined;
  /** For the cell pointed at, and the part that `pick` gave, if any. */
  inspect?(cell: Point, step: number, part?: number): Inspection | undefined;
  /** The headline, where it is not the solver's. */
  figures?: Figure[];
  /** Of a frontier search, in order. */
  expansions?(): Iterable<Expansion>;
  /** By cell. With this, the shell adds the layer `numbers`. For "all", it asks for the first three in turn. */
  numbers?(step: number, quantity: Quantity): Map<number, number>;
  /** For scene/tree-view.ts to draw. */
  tree?(): Tree;
  /** The quiz's next question, at or after this step. */
  question?(step: number): Question | undefined;

  /**
   * A press that the scene wants for itself: a move in play, turning a cube. It comes before any tool. `reach` is how far
   * off its mark the pointer may be, in cells: more for a finger than for a mouse.
   */
  press?(at: Point, reach: number): Drag | undefined;
  /** In place of the kind's `grab`, where things are not drawn in the cells that the text gives them. */
  grab?(cell: Point, step: number): Mover | undefined;
  /** `KeyboardEvent.key`; true if it was used. */
  key?(key: string): boolean;
  /**
   * The scene's own controls, beside the board. Plain buttons, inputs, lists and tables are styled, and so are the
   * classes row, primary, note, warning, mono and current. Bind styles as `.style=`: a host's CSP may block `style=`.
   */
  panel?(step: number): TemplateResult | undefined;
}
