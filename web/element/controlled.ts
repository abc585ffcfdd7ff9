/** <grid-light> as the playground defines it. No other script carries the controller. */
import { Controller } from "./controller.ts";
import { GridLight } from "./grid-light.ts";

export class Controlled extends GridLight {
  readonly controller = new Controller(this.stage, this.inputs);
}
