import type { Tile } from "haisai";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Chart } from "../../components/Chart.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { tileText } from "../../i18n/tiles.ts";
import { rankedRows } from "./figures.tsx";
import { t } from "./messages.ts";
import type { Search } from "./search.ts";
import styles from "./TurnChart.module.css";

const LINES = [
  { colour: "var(--accent)", dashed: false },
  { colour: "var(--amber)", dashed: false },
  { colour: "var(--muted)", dashed: true },
];

/** The goal's figure of the leading discards, for every turn on the slider. The table folds `stepsBack` away. */
export function TurnChart({
  search,
  stepsBack = [],
}: {
  search: Search;
  stepsBack?: readonly Tile[];
}): JSX.Element | null {
  // The chart's library waits for the first figures. After that the chart keeps its place between hands.
  const hasShown = useRef(false);
  hasShown.current ||= search.rows !== undefined;
  if (!hasShown.current) return null;

  const { goal } = search;
  const { first: firstTurn, last: lastTurn, now } = search.turn;
  const turns = Array.from({ length: lastTurn - firstTurn + 1 }, (_, step) => firstTurn + step);
  const ranked = rankedRows(search);
  const lines = LINES.flatMap((style, place) => {
    const row = ranked[place];
    if (!row) return [];
    const points = turns.map((turn) => [turn, row.byDraws[lastTurn - turn]?.[goal] ?? 0] as const);
    const label = row.tile ? t.chartLine(tileText(row.tile), stepsBack.includes(row.tile)) : t.thisHand;
    return [{ ...style, label, points }];
  });
  const top = Math.max(...lines.flatMap(({ points }) => points.map(([, amount]) => amount)), 0);
  const tickFormat = (amount: number): string =>
    goal === "value" ? formatInteger(amount) : `${Number((100 * amount).toPrecision(3))}%`;
  return (
    <div class={styles.turnChart}>
      <Chart
        title={t.chart(t.figures[goal])}
        legend={lines}
        height={180}
        draw={(plot) => ({
          marginLeft: 50,
          marginTop: 12,
          marginBottom: 36,
          x: {
            domain: [firstTurn, lastTurn],
            label: t.turn,
            labelArrow: false,
            tickFormat: "d",
            ticks: turns.filter((turn) => turn % 2 === 0),
          },
          y: {
            domain: [0, Math.max(top, goal === "value" ? 10 : 0.001)],
            label: null,
            grid: true,
            nice: true,
            ticks: 4,
            tickFormat,
          },
          marks: [
            plot.ruleX([now], { stroke: "var(--line-strong)" }),
            ...lines.toReversed().flatMap(({ points, colour, dashed }) => [
              plot.line(points, { stroke: colour, strokeWidth: 2, strokeDasharray: dashed ? "5 4" : "none" }),
              plot.dot(
                points.filter(([turn]) => turn === now),
                { fill: colour, r: 3.5 },
              ),
            ]),
          ],
        })}
      />
    </div>
  );
}
