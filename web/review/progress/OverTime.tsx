import type { PlotOptions } from "@observablehq/plot";
import type { PlayerProgress } from "haisai";
import type { JSX } from "preact";
import { formatPay } from "../../board/advice/figures.ts";
import { Chart, type PlotLibrary } from "../../components/Chart.tsx";
import { dayOf, type Listed } from "../library/listing.ts";
import { t } from "./messages.ts";

const LEVELS = ["casual", "regular", "strong"] as const;
const LABEL_WIDTH = 84;

/** `games` are those of the figures, in the order played. */
export function OverTime({ progress, games }: { progress: PlayerProgress; games: readonly Listed[] }): JSX.Element {
  const { errorRate, trend, periods, levels } = progress;
  const points = periods.map(({ first, last, errorRate: { value, margin } }) => ({
    game: Math.round((first + last) / 2),
    value,
    low: Math.max(0, value - (margin ?? 0)),
    high: value + (margin ?? 0),
  }));
  const lines = LEVELS.map((level) => ({ name: t.levels[level], value: levels[level] }));
  const draw = (plot: PlotLibrary, width: number): PlotOptions => {
    const every = Math.ceil((points.length * LABEL_WIDTH) / width);
    const ticks = points.flatMap(({ game }, place) => (place % every === 0 ? game : []));
    return {
      marginLeft: 34,
      marginRight: 54,
      marginTop: 10,
      marginBottom: 22,
      x: { domain: [0, games.length - 1] },
      marks: [
        plot.axisX(ticks, {
          tickFormat: (game: number) => dayOf((games[game] as Listed).entry),
          tickSize: 0,
          label: null,
        }),
        plot.axisY({ ticks: 4, tickSize: 0, label: null }),
        plot.ruleY(lines, { y: "value", stroke: "var(--line-strong)", strokeDasharray: "3 4" }),
        plot.text(lines, {
          y: "value",
          text: "name",
          frameAnchor: "right",
          textAnchor: "start",
          dx: 4,
          fill: "var(--muted)",
        }),
        plot.areaY(points, { x: "game", y1: "low", y2: "high", fill: "var(--accent)", fillOpacity: 0.18 }),
        plot.line(points, { x: "game", y: "value", stroke: "var(--accent)", strokeWidth: 2 }),
        plot.dot(points, { x: "game", y: "value", fill: "var(--accent)", r: 3 }),
      ],
    };
  };
  return (
    <div class="stack" id="error-trend">
      <p>
        <b>{t.rate(formatPay(errorRate.value), errorRate.margin === null ? undefined : formatPay(errorRate.margin))}</b>{" "}
        {t.trends[trend]}
      </p>
      {points.length > 0 && (
        <Chart title={t.overTime} draw={draw} height={190}>
          {t.chartNote}
        </Chart>
      )}
      <p class="note">{t.levelRates(lines.map(({ name, value }) => `${name} ${formatPay(value)}`))}</p>
    </div>
  );
}
