/** The room that the page keeps around the board. The first frame keeps the same, so that the board does not move. */
import type { Setup } from "../player/setup.ts";

export function keepRoomFor({ kind, own, title, caption }: Setup): void {
  document.body.classList.toggle("coding", own !== undefined || kind === "puzzle");
  document.body.classList.toggle("titled", Boolean(title) && !caption);
}
