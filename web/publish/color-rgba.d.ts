// The package ships no types.
declare module "color-rgba" {
  /** Red, green and blue to 255, and alpha to 1; empty if it is no colour. */
  export default function parse(css: string): number[];
}
