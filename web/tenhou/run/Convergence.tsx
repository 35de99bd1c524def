import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chart } from "../../components/Chart.tsx";
import { Segmented } from "../../components/controls.tsx";
import { exactDeals } from "../exact/counts.ts";
import { compact, significant } from "../format.ts";
import { nameOf, OUTCOMES, type Outcome } from "../forms.tsx";
import { estimate } from "./estimate.ts";
import { t } from "./messages.ts";
import type { Run } from "./Run.ts";

const PER = 1e9;

export function Convergence({ run }: { run: Run }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>("wins");
  const { players, deals } = run.plan;
  const exact = PER * exactDeals(players).odds[outcome].chance;
  const points = run.history.value.map((totals) => {
    const { chance, low, high } = estimate(totals, outcome, players);
    return { deals: totals.deals, rate: PER * chance, low: PER * low, high: PER * high };
  });
  const last = points.at(-1);
  const end = run.over && last ? last.deals : deals;
  const start = Math.min(points[0]?.deals ?? end, end / 10);
  const decades = Array.from({ length: 14 }, (_, power) => 10 ** power).filter((tick) => tick >= start && tick <= end);
  // The first intervals are too wide to show whole. A rare form's may be so to the end.
  const top = Math.max(2 * exact, last?.deals === end ? 1.2 * last.high : 0);
  return (
    <>
      <Chart
        title={t.chart.title(nameOf(outcome))}
        saveAs="tenhou-estimate"
        legend={[
          { label: t.chart.estimate, colour: "var(--accent)" },
          { label: t.chart.exact, colour: "var(--amber)", dashed: true },
        ]}
        draw={(plot, width) => ({
          marginLeft: 46,
          marginBottom: 36,
          x: {
            type: "log",
            domain: [start, end],
            label: t.chart.deals,
            ticks: decades.filter((_, i) => width > 50 * decades.length || i % 2 === 0),
            tickFormat: (tick: number) => compact(tick),
          },
          y: {
            domain: [0, top],
            label: null,
            grid: true,
            ticks: 5,
            tickFormat: (tick: number) => (tick < 1e5 ? significant(tick, 3) : compact(tick)),
          },
          marks: [
            plot.areaY(points, {
              x: "deals",
              y1: "low",
              y2: "high",
              fill: "var(--accent)",
              fillOpacity: 0.16,
              clip: true,
            }),
            plot.ruleY([exact], { stroke: "var(--amber)", strokeWidth: 2, strokeDasharray: "5 3" }),
            plot.line(points, { x: "deals", y: "rate", stroke: "var(--accent)", strokeWidth: 2, clip: true }),
            plot.dot(last && last.rate <= top ? [last] : [], { x: "deals", y: "rate", fill: "var(--accent)" }),
          ],
        })}
      />
      <Segmented
        label={t.chart.charted}
        hideLabel
        choices={OUTCOMES.map((value) => ({ value, label: nameOf(value) }))}
        value={outcome}
        onChange={setOutcome}
      />
    </>
  );
}
