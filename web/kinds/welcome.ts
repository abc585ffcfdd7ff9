/** What the playground opens when its address holds no puzzle. It stands apart from the studios, which load later. */
import { EXAMPLES } from "./path/examples.ts";

export const welcome = { kind: "path", example: EXAMPLES[0] } as const;
