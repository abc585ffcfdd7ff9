declare module "built:worker" {
  /** server.ts and all that it imports, as one function that refers to nothing outside itself. */
  export default function serve(port: MessagePort): void;
}
