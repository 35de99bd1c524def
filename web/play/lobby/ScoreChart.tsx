import type { Replay } from "haisai";
import type { JSX } from "preact";
import { windMark } from "../../board/table/seats.ts";
import { Chart, marginFor } from "../../components/Chart.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { t } from "../messages.ts";

/** From the player on, in the order of play. */
const LINES = [
  { colour: "var(--accent)", dashed: false },
  { colour: "var(--amber)", dashed: false },
  { colour: "var(--danger)", dashed: true },
  { colour: "var(--muted)", dashed: true },
];
const PIXELS_A_TICK = 34;

export function ScoreChart({
  replay,
  names,
  you,
}: {
  replay: Replay;
  names: readonly string[];
  you: number;
}): JSX.Element {
  const steps = [...replay.rounds.map(({ scores }) => scores), replay.scores];
  const labels = ["", ...replay.rounds.map(({ round, roundNumber }) => `${windMark(round)}${roundNumber}`)];
  const lines = LINES.slice(0, names.length).map((line, step) => ({ ...line, player: (you + step) % names.length }));
  return (
    <Chart
      title={t.scoresByRound}
      height={220}
      legend={lines.map(({ player, ...line }) => ({ label: names[player] as string, ...line }))}
      draw={(plot, width) => {
        const stride = Math.ceil((labels.length * PIXELS_A_TICK) / width);
        return {
          marginLeft: marginFor(steps.flat()),
          x: {
            label: null,
            ticks: [...labels.keys()].filter((step) => step > 0 && (labels.length - 1 - step) % stride === 0),
            tickFormat: (step: number) => labels[step],
          },
          y: { label: null, grid: true, nice: true, ticks: 5, tickFormat: formatInteger },
          marks: lines.toReversed().map(({ player, colour, dashed }) =>
            plot.lineY(
              steps.map((scores) => scores[player]),
              { stroke: colour, strokeWidth: player === you ? 3.5 : 1.8, strokeDasharray: dashed ? "5 3" : undefined },
            ),
          ),
        };
      }}
    />
  );
}
