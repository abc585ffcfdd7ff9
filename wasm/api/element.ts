/** The types of `gridlight/element`. docs/element.md describes each member. */
import type { AnyOptions, Point, Result } from "./types.ts";

export interface GridLightElement extends HTMLElement {
  readonly result: Result | null;
  readonly stepCount: number;
  step: number;
  readonly playing: boolean;
  readonly text: string;
  readonly link: string;
  readonly layers: string[];
  play(): void;
  pause(): void;
  solve(): Promise<Result>;
  open(source: string, options?: AnyOptions): Promise<boolean>;
  reset(): void;
  cellCentre(cell: Readonly<Point>): Point;
  toSvg(): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-light": GridLightElement;
  }
}
