/** A figure's height at each width, with no browser to measure it in. The rows are those of element/layout.ts at 14 px. */
import { flowing, labelHeight, PANE_GAP } from "../element/arrangement.ts";
import { NARROW, TALLEST_FIGURE } from "../element/pane-layout.ts";
import { isLabelled } from "../element/parts/figures.ts";
import { hasTimeline, isHiddenWith } from "../element/parts/screen.ts";
import { shapesOf } from "../element/scene-drawing.ts";
import { isShown, legendOf } from "../player/layers.ts";
import type { Rehearsal } from "../share/rehearsal.ts";
import { type Profile, profileOf } from "../share/reserve.ts";

const [PADDING, ROW_GAP, LEGEND_ROW] = [16, 4.9, 24];
const [LETTER_WIDTH, SWATCH_WIDTH, EXPLAIN_WIDTH, LINK_WIDTH] = [6.7, 32, 70, 120];

function heightAt(width: number, { stage, presentation }: Rehearsal, isLinked: boolean): number {
  const { controls = "standard" } = presentation;
  const [narrow, standard, { panes, setup, view }] = [width < NARROW, !isHiddenWith(controls, "legend"), stage];
  stage.narrow = narrow;
  const { scene } = panes[0];
  const says = (name: string) => isShown(setup ?? {}, { name, hidden: isHiddenWith(controls, name) });
  const hasPanel = (view.plays || (standard && panes.length === 1)) && scene.panel?.(stage.playback.step);
  const inner = width - PADDING;
  const room = (hasPanel || controls === "full") && width >= NARROW + 40 ? 0.66 * inner - 13 : inner;
  const { columns, height } = flowing(room, shapesOf(stage), TALLEST_FIGURE);
  const boards =
    (panes.length / columns) * (height + (isLabelled(stage) ? labelHeight(room, columns) : 0) + PANE_GAP) - PANE_GAP;

  const [control, explains] = [narrow ? 36.4 : 30.8, standard && Boolean(scene.code ?? scene.waiting)];
  const links = (explains ? EXPLAIN_WIDTH : 0) + (isLinked ? LINK_WIDTH : 0);
  const legend = says("legend") ? panes.flatMap((pane, index) => legendOf(pane.scene, stage.lookOf(index))) : [];
  let [legendRows, used] = [0, Infinity];
  for (const label of new Set(legend.map((entry) => entry.label))) {
    const needed = SWATCH_WIDTH + LETTER_WIDTH * label.length;
    used += needed;
    if (used > room - (narrow ? 0 : links)) [legendRows, used] = [legendRows + 1, needed];
  }
  const foot = [legendRows * LEGEND_ROW, explains ? 0.9 * control : links && LEGEND_ROW];
  const rows = [
    setup?.title && 19.6,
    says("figures") && panes.length === 1 && !view.plays && !setup?.exam && 25.2,
    boards,
    controls !== "none" && !setup?.exam && hasTimeline(stage) && control,
    (says("sentence") || stage.quiz) && (narrow ? 52.7 : 37.8),
    standard && !setup?.exam && control,
    narrow ? foot[0] + foot[1] : Math.max(...foot),
  ];
  return Math.round(rows.reduce<number>((sum, row) => sum + (row ? Number(row) + ROW_GAP : 0), PADDING - ROW_GAP));
}

export const estimatedHeights = (rehearsal: Rehearsal, isLinked: boolean): Profile =>
  profileOf((width) => heightAt(width, rehearsal, isLinked));
