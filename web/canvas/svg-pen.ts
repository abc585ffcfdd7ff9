/** A pen that writes SVG elements. A path is drawn under the transform that holds when it is filled or stroked. */
import { checksum } from "../../wasm/api/link/format.ts";
import { pixelOf } from "./palette.ts";
import type { Pen } from "./surface.ts";

const TURN = 2 * Math.PI;

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export const rounded = (...values: number[]): string => values.map((value) => +value.toFixed(3)).join(" ");

/** Any CSS colour as plain attributes, which every reader of SVG knows. */
export function paintOf(name: "fill" | "stroke", pixel: number, alpha = 1): string {
  const hex = [0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("");
  const opacity = (alpha * (pixel >>> 24)) / 255;
  return `${name}="#${hex}"${opacity < 1 ? ` ${name}-opacity="${rounded(opacity)}"` : ""}`;
}

export class SvgPen implements Pen {
  globalAlpha = 1;
  lineWidth = 1;
  lineCap: CanvasLineCap = "round";
  lineJoin: CanvasLineJoin = "round";
  fillStyle: Pen["fillStyle"] = "#000";
  strokeStyle: Pen["strokeStyle"] = "#000";
  /** The public fields are the state that `save` keeps. */
  matrix: Matrix = [1, 0, 0, 1, 0, 0];
  dash: number[] = [];
  clipping = "";

  readonly #saved: object[] = [];
  readonly #clips = new Set<string>();
  #data = "";
  #markup = "";
  /** The attributes of the groups that are open, from the outermost. Neighbours that share them share the groups. */
  #groups: string[] = [];

  get markup(): string {
    return [...this.#clips].join("") + this.#markup + "</g>".repeat(this.#groups.length);
  }

  /** Adds an element under the current clip, and under the current transform unless it is placed in pixels. */
  add(element: string, style: string, inPixels = false): void {
    const groups = [this.clipping, inPixels ? "" : this.#transform, style].filter(Boolean);
    let shared = 0;
    while (shared < groups.length && groups[shared] === this.#groups[shared]) shared++;
    const opened = groups.slice(shared).map((attributes) => `<g ${attributes}>`);
    this.#markup += "</g>".repeat(this.#groups.length - shared) + opened.join("") + element;
    this.#groups = groups;
  }

  draw(data: string, how: "fill" | "stroke"): void {
    const paint = paintOf(how, pixelOf(String(how === "fill" ? this.fillStyle : this.strokeStyle)), this.globalAlpha);
    const line = [
      `fill="none" stroke-width="${rounded(this.lineWidth)}"`,
      `stroke-linecap="${this.lineCap}" stroke-linejoin="${this.lineJoin}"`,
      ...(this.dash.length > 0 ? [`stroke-dasharray="${rounded(...this.dash)}"`] : []),
    ];
    if (data) this.add(`<path d="${data}"/>`, how === "fill" ? paint : [paint, ...line].join(" "));
  }

  get #transform(): string {
    const numbers = this.matrix.map((each) => +each.toPrecision(6)).join(" ");
    return numbers === "1 0 0 1 0 0" ? "" : `transform="matrix(${numbers})"`;
  }

  /** A point under the current transform; with a `weight` of 0, a direction. */
  placed(x: number, y: number, weight = 1): [number, number] {
    const [a, b, c, d, e, f] = this.matrix;
    return [a * x + c * y + e * weight, b * x + d * y + f * weight];
  }

  save(): void {
    this.#saved.push({ ...this });
  }
  restore(): void {
    Object.assign(this, this.#saved.pop());
  }
  transform(...[a, b, c, d, e, f]: Matrix): void {
    this.matrix = [...this.placed(a, b, 0), ...this.placed(c, d, 0), ...this.placed(e, f)];
  }
  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }
  scale(x: number, y: number): void {
    this.transform(x, 0, 0, y, 0, 0);
  }
  rotate(angle: number): void {
    this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }
  setLineDash(dash: Iterable<number>): void {
    this.dash = [...dash];
  }

  beginPath(): void {
    this.#data = "";
  }
  closePath(): void {
    this.#data &&= `${this.#data}Z`;
  }
  moveTo(x: number, y: number): void {
    this.#data += `M${rounded(x, y)}`;
  }
  lineTo(x: number, y: number): void {
    this.#data += `${this.#data ? "L" : "M"}${rounded(x, y)}`;
  }
  quadraticCurveTo(...points: [number, number, number, number]): void {
    this.#data += `Q${rounded(...points)}`;
  }
  bezierCurveTo(...points: [number, number, number, number, number, number]): void {
    this.#data += `C${rounded(...points)}`;
  }
  arc(x: number, y: number, radius: number, from: number, to: number, backwards?: boolean): void {
    this.ellipse(x, y, radius, radius, 0, from, to, backwards);
  }
  /** In two halves, since one SVG arc cannot end where it began. */
  ellipse(
    x: number,
    y: number,
    rx: number,
    ry: number,
    tilt: number,
    from: number,
    to: number,
    backwards = false,
  ): void {
    const gap = backwards ? from - to : to - from;
    const sweep = (gap >= TURN ? TURN : ((gap % TURN) + TURN) % TURN) * (backwards ? -1 : 1);
    const at = (share: number): [number, number] => {
      const [u, v] = [rx * Math.cos(from + share * sweep), ry * Math.sin(from + share * sweep)];
      return [x + u * Math.cos(tilt) - v * Math.sin(tilt), y + u * Math.sin(tilt) + v * Math.cos(tilt)];
    };
    this.lineTo(...at(0));
    for (const share of [0.5, 1])
      this.#data += `A${rounded(rx, ry, (tilt * 360) / TURN, 0, backwards ? 0 : 1, ...at(share))}`;
  }
  rect(x: number, y: number, width: number, height: number): void {
    this.#data += boxData(x, y, width, height);
  }
  roundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const r = Math.min(radius, width / 2, height / 2);
    const corner = (toX: number, toY: number) => `a${rounded(r, r, 0, 0, 1, toX, toY)}`;
    const [across, down] = [width - 2 * r, height - 2 * r];
    this.#data += `M${rounded(x + r, y)}h${rounded(across)}${corner(r, r)}v${rounded(down)}${corner(-r, r)}`;
    this.#data += `h${rounded(-across)}${corner(-r, -r)}v${rounded(-down)}${corner(r, -r)}Z`;
  }

  fill(): void {
    this.draw(this.#data, "fill");
  }
  stroke(): void {
    this.draw(this.#data, "stroke");
  }
  fillRect(...box: [number, number, number, number]): void {
    this.draw(boxData(...box), "fill");
  }
  strokeRect(...box: [number, number, number, number]): void {
    this.draw(boxData(...box), "stroke");
  }
  clip(): void {
    // Named by its shape, since several pictures may be written into one page.
    const shape = `${this.clipping}><path ${this.#transform} d="${this.#data}"/>`;
    const id = `clip-${checksum(shape)}`;
    this.#clips.add(`<clipPath id="${id}" ${shape}</clipPath>`);
    this.clipping = `clip-path="url(#${id})"`;
  }
}

export const boxData = (x: number, y: number, width: number, height: number): string =>
  `M${rounded(x, y)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;
