/** Where on the timeline we are, and how that changes with time. */
import { clamp } from "../canvas/clamp.ts";

const NATURAL_SECONDS = 9;
const FASTEST_SECONDS = 2;
const LOOP_REST_SECONDS = 1.5;
const GLIDE_STEPS_PER_SECOND = 6;

/** Where the timeline goes once the panes have run. With no step, that is the end, or the start if it is to play. */
export interface Cue {
  step?: number;
  range?: [number, number];
  /** The length of the run that `step` and `range` were noted in; they are scaled if it has changed. */
  stepCount?: number;
  play?: boolean;
}

export class Playback {
  /** Fractional while something is in motion. */
  position = 0;
  stepCount = 0;
  playing = false;
  loop = false;
  /** The steps to repeat. */
  range: [number, number] | undefined;
  /** The scene's own pace, if its steps are moves that glide. */
  pace: number | undefined;
  /** Steps a second, if the reader has chosen. */
  chosenSpeed: number | undefined;
  #target: number | undefined;
  #rested = 0;

  get step(): number {
    return this.#target ?? Math.floor(this.position);
  }

  get moving(): boolean {
    return this.playing || this.#target !== undefined;
  }

  get speed(): number {
    return this.chosenSpeed ?? this.pace ?? Math.max(4, this.stepCount / NATURAL_SECONDS);
  }

  get fastest(): number {
    return Math.max(8, this.pace ?? 0, this.stepCount / FASTEST_SECONDS);
  }

  get bounds(): [number, number] {
    return this.range ? [this.#clamp(this.range[0]), this.#clamp(this.range[1])] : [0, this.stepCount];
  }

  /** Once `stepCount` is known. */
  goTo({ step, range, stepCount }: Cue): void {
    const scaled = (noted: number) => Math.round(stepCount ? (noted / stepCount) * this.stepCount : noted);
    this.range = range && [scaled(range[0]), scaled(range[1])];
    // One that lies past the end would stand still.
    if (this.range && this.range[0] >= this.stepCount) this.range = undefined;
    this.seek(step === undefined ? this.bounds[1] : scaled(step));
  }

  seek(step: number): void {
    this.#target = undefined;
    this.position = this.#clamp(Math.round(step) || 0);
  }

  /** Pauses, and moves by some steps: at once, or in a glide if the scene has a pace. */
  stepBy(steps: number, glide: boolean): void {
    const target = this.#clamp(this.step + steps);
    this.playing = false;
    if (glide && this.pace && Math.abs(target - this.position) <= 2) this.#target = target;
    else this.seek(target);
  }

  play(): void {
    const [first, last] = this.bounds;
    if (this.step >= last || this.step < first) this.seek(first);
    this.#target = undefined;
    this.#rested = 0;
    this.playing = last > first;
  }

  pause(): void {
    this.playing = false;
    this.seek(this.step);
  }

  advance(seconds: number): void {
    if (this.#target !== undefined) {
      const gap = this.#target - this.position;
      const stride = seconds * GLIDE_STEPS_PER_SECOND;
      if (Math.abs(gap) <= stride) this.seek(this.#target);
      else this.position += Math.sign(gap) * stride;
    }
    if (!this.playing) return;
    const [first, last] = this.bounds;
    this.position = Math.min(last, this.position + seconds * this.speed);
    if (this.position < last) return;
    this.playing = this.loop || this.range !== undefined;
    this.#rested += seconds;
    if (!this.playing || this.#rested < LOOP_REST_SECONDS) return;
    this.#rested = 0;
    this.position = first;
  }

  #clamp(step: number): number {
    return clamp(step, 0, this.stepCount);
  }
}
