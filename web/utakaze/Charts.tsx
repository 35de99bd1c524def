import type { Markish, PlotOptions } from "@observablehq/plot";
import type { UtakazeCheck, UtakazeChoice, UtakazeMeans } from "haisai";
import type { JSX } from "preact";
import { haisai } from "../client/module.ts";
import { Chart, type LegendEntry, type PlotLibrary } from "../components/Chart.tsx";
import { t } from "./messages.ts";
import { pagesOf } from "./pages.ts";
import { CHOICES, type State } from "./state.ts";
import styles from "./utakaze.module.css";

const COLOURS = { normal: "var(--accent)", call: "var(--amber)" };
const GUIDE = { stroke: "var(--muted)", strokeDasharray: "2 3" };
/** The least chance that is worth room on a chart. */
const VISIBLE = 1e-4;
const MOST_DOTS = 31;

type Point = { x: number } & Record<UtakazeChoice, number>;

const pointsOf = (cells: UtakazeCheck[], x: "dice" | "target"): Point[] =>
  cells.map((cell) => ({ x: cell[x], normal: cell.normal.chance, call: cell.call.chance }));

const legend = (): LegendEntry[] =>
  CHOICES.map((choice) => ({ label: t.choices[choice], colour: COLOURS[choice], dashed: choice === "call" }));

function lines(plot: PlotLibrary, points: Point[]): Markish[] {
  return CHOICES.map((y) => [
    plot.line(points, {
      x: "x",
      y,
      stroke: COLOURS[y],
      strokeWidth: 2,
      strokeDasharray: y === "call" ? "5 3" : "none",
    }),
    points.length <= MOST_DOTS ? plot.dot(points, { x: "x", y, r: 2.5, fill: COLOURS[y] }) : null,
  ]);
}

/** A pair at each x; the call's is hollow, to tell them apart without colour. */
function bars(plot: PlotLibrary, points: Point[]): Markish[] {
  return CHOICES.map((y) =>
    plot.rectY(
      points.filter((point) => point[y] > 0),
      {
        x1: ({ x }: Point) => (y === "call" ? x + 0.04 : x - 0.42),
        x2: ({ x }: Point) => (y === "call" ? x + 0.42 : x - 0.04),
        y,
        fill: COLOURS[y],
        ...(y === "call" && { fillOpacity: 0.3, stroke: COLOURS[y] }),
      },
    ),
  );
}

/** An x axis of whole numbers, with as many ticks as fit. */
function frame(label: string, points: Point[], width: number, y: PlotOptions["y"], marks: Markish[]): PlotOptions {
  const xs = points.map(({ x }) => x);
  const every = [1, 2, 5, 10, 20].find((step) => ((xs.length > 30 ? 32 : 22) * xs.length) / step < width - 60) ?? 50;
  return {
    marginLeft: 46,
    marginRight: 12,
    marginTop: 24,
    marginBottom: 36,
    x: {
      label,
      labelAnchor: "center",
      labelArrow: "none",
      domain: [Math.min(...xs) - 0.5, Math.max(...xs) + 0.5],
      ticks: xs.filter((x) => x % every === 0),
      tickFormat: "d",
    },
    y: { label: null, labelArrow: "none", grid: true, nice: true, zero: true, ticks: 5, ...y },
    marks,
  };
}

const percentAxis = (points: Point[]): PlotOptions["y"] => ({
  tickFormat: (chance: number) => `${Number((100 * chance).toPrecision(3))}%`,
  // A floor keeps the labels short, and gives a row of zeros a scale.
  domain: [0, Math.max(10 * VISIBLE, ...points.flatMap(({ normal, call }) => [normal, call]))],
});

function MeanChart({ means }: { means: UtakazeMeans[] }): JSX.Element {
  const points = means.map(({ dice, normal, call }) => ({ x: dice, normal, call }));
  const crossovers = means.filter(({ crossover }) => crossover);
  const draw = (plot: PlotLibrary, width: number): PlotOptions =>
    frame(t.dice, points, width, { label: t.charts.mean }, [
      plot.ruleX(crossovers, { x: "dice", ...GUIDE }),
      lines(plot, points),
      plot.dot(crossovers, { x: "dice", y: "normal", r: 7, stroke: "var(--text)" }),
      // A line each, so that close crossovers stay legible.
      crossovers.map(({ dice, higher }, index) =>
        plot.text([dice], {
          x: (x: number) => x,
          text: () => t.charts.leads(t.verdicts[higher], dice),
          frameAnchor: "top",
          textAnchor: dice > 0.7 * means.length ? "end" : "start",
          dx: dice > 0.7 * means.length ? -5 : 5,
          dy: 3 + 15 * index,
          fill: "var(--text)",
          stroke: "var(--surface)",
        }),
      ),
    ]);
  return (
    <Chart title={t.charts.means} draw={draw} legend={legend()} saveAs="utakaze-mean">
      {crossovers.map(({ dice, higher }) => `${t.charts.crossover(t.verdicts[higher], dice)} `)}
      <strong>{t.charts.warning}</strong>
    </Chart>
  );
}

export function Charts({ state }: { state: State }): JSX.Element {
  const { dice, target, nomatch: noMatch } = state;
  const { limits, shown } = pagesOf(state).columns;
  const lastPool = Math.max(dice, shown.to);
  const atLeast = pointsOf(haisai.utakazeTable({ dice, noMatch }).flat(), "target");
  const exactly = pointsOf(haisai.utakazeTable({ dice, noMatch, exactly: true }).flat(), "target");
  const pools = pointsOf(haisai.utakazeTable({ dice: { ...limits, to: lastPool }, target, noMatch }).flat(), "dice");
  const last = atLeast.findLastIndex(({ x, normal, call }) => x === target || Math.max(normal, call) >= VISIBLE);
  const cut = last < atLeast.length - 1 ? t.charts.cut(last) : undefined;

  const chances =
    (label: string, points: Point[], shapes: typeof lines, selected?: number) => (plot: PlotLibrary, width: number) =>
      frame(label, points, width, percentAxis(points), [
        plot.ruleX(
          points.filter(({ x }) => x === selected),
          { x: "x", ...GUIDE },
        ),
        shapes(plot, points),
      ]);
  return (
    <div class={styles.charts}>
      <Chart
        title={t.charts.levels(t.diceCount(dice))}
        draw={chances(t.level, exactly.slice(0, last + 1), bars)}
        legend={legend()}
        saveAs={`utakaze-levels-${dice}-dice`}
      >
        {cut}
      </Chart>
      <Chart
        title={t.charts.targets(t.diceCount(dice))}
        draw={chances(t.target, atLeast.slice(0, last + 1), lines, target)}
        legend={legend()}
        saveAs={`utakaze-targets-${dice}-dice`}
      >
        {cut}
      </Chart>
      <Chart
        title={t.charts.pools(target)}
        draw={chances(t.dice, pools, lines, dice)}
        legend={legend()}
        saveAs={`utakaze-target-${target}`}
      />
      <MeanChart means={haisai.utakazeMeans({ dice: lastPool, noMatch })} />
    </div>
  );
}
