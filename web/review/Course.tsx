// The scores and the player's chances of each place through the game. A press on either chart opens that round.

import type { PlotOptions } from "@observablehq/plot";
import type { CoursePoint, JudgedDecision } from "haisai";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { costText, formatPay } from "../board/advice/figures.ts";
import { signed } from "../board/table/RoundResult.tsx";
import { roundTitle, windMark } from "../board/table/seats.ts";
import { haisai } from "../client/module.ts";
import { Chart, marginFor, type PlotLibrary } from "../components/Chart.tsx";
import { formatInteger, formatPercent } from "../i18n/numbers.ts";
import styles from "./Course.module.css";
import { t } from "./messages.ts";
import { shownNames } from "./players.ts";
import type { KeptGame } from "./shelving.ts";

const MARGINS = { marginRight: 6, marginTop: 8, marginBottom: 20 };
const LABEL_WIDTH = 26;
/** From the player's own, in the order of play. */
const PLAYER_COLOURS = ["var(--accent)", "var(--amber)", "var(--blue)", "var(--muted)"];
const PLACE_COLOURS = [1, 2, 3, 4].map((place) => `var(--place-${place})`);

interface CourseProps {
  kept: KeptGame;
  player: number;
  /** By round, as far as they are judged. */
  judged: readonly (readonly JudgedDecision[] | undefined)[];
  onRound(round: number): void;
}

export function Course({ kept, player, judged, onRound }: CourseProps): JSX.Element {
  const { rounds } = kept.replay;
  const course = useMemo(() => haisai.gameCourse(kept.game), [kept]);
  const marginLeft = marginFor(course.flatMap(({ scores }) => scores));
  const names = shownNames(kept.entry);
  const seated = PLAYER_COLOURS.slice(0, names.length).map((colour, steps) => ({
    colour,
    each: (player + steps) % names.length,
  }));
  const placeColours = names.length === 3 ? PLACE_COLOURS.toSpliced(2, 1) : PLACE_COLOURS;
  const shortName = (place: number): string => {
    const round = rounds[Math.floor(place)];
    return round ? `${windMark(round.round)}${round.roundNumber}` : "";
  };

  // A round lies between two points, so its name stands in the middle.
  const frame = (plot: PlotLibrary, width: number, marks: NonNullable<PlotOptions["marks"]>): PlotOptions => {
    const every = Math.ceil((rounds.length * LABEL_WIDTH) / (width - marginLeft));
    const middles = rounds.flatMap((_, place) => (place % every === 0 ? place + 0.5 : []));
    return {
      ...MARGINS,
      marginLeft,
      x: { domain: [0, rounds.length] },
      marks: [...marks, plot.gridX([...course.keys()]), plot.axisX(middles, { tickFormat: shortName, tickSize: 0 })],
    };
  };
  const x = (_: CoursePoint, place: number): number => place;
  const drawScores = (plot: PlotLibrary, width: number): PlotOptions =>
    frame(plot, width, [
      plot.gridY({ ticks: 4 }),
      plot.axisY({ ticks: 4, tickFormat: formatInteger, tickSize: 0, label: null }),
      ...seated.toReversed().map(({ colour, each }) =>
        plot.line(course, {
          x,
          y: ({ scores }: CoursePoint) => scores[each],
          stroke: colour,
          strokeWidth: each === player ? 3.5 : 1.5,
        }),
      ),
    ]);
  const drawPlaces = (plot: PlotLibrary, width: number): PlotOptions => {
    const from = (place: number) => (point: CoursePoint) =>
      point.places[player]?.slice(place).reduce((sum, chance) => sum + chance, 0);
    return frame(plot, width, [
      plot.axisY([0, 0.5, 1], { tickFormat: (chance: number) => formatPercent(chance, 0), tickSize: 0, label: null }),
      ...placeColours.map((fill, place) => plot.areaY(course, { x, y1: from(place + 1), y2: from(place), fill })),
    ]);
  };

  const openPressed = ({ target, clientX }: MouseEvent): void => {
    const box = (target as Element).closest(".plot")?.getBoundingClientRect();
    if (!box) return;
    const share = (clientX - box.left - marginLeft) / (box.width - marginLeft - MARGINS.marginRight);
    onRound(Math.min(rounds.length - 1, Math.max(0, Math.floor(share * rounds.length))));
  };

  return (
    <div class={`stack ${styles.reviewCourse}`}>
      {course.length > 1 && (
        // biome-ignore lint/a11y: the buttons below do the same for the keyboard
        <div class="stack" onClick={openPressed}>
          <Chart
            title={t.scores}
            draw={drawScores}
            height={150}
            legend={seated.map(({ colour, each }) => ({ colour, label: names[each] as string }))}
          />
          <Chart
            title={t.placeChances}
            draw={drawPlaces}
            height={110}
            legend={placeColours.map((colour, place) => ({ colour, label: t.place(place + 1) }))}
          />
        </div>
      )}
      <h3>{t.rounds}</h3>
      <ol class={styles.roundButtons}>
        {rounds.map((round, place) => {
          const [before, after] = [course[place]?.scores[player], course[place + 1]?.scores[player]];
          const summary = judged[place] && haisai.summarizeReview(judged[place]);
          return (
            <li key={place}>
              <button type="button" class="button" onClick={() => onRound(place)}>
                <b>{roundTitle(round)}</b>
                <span>{before !== undefined && after !== undefined ? signed(after - before) : "–"}</span>
                <small>{summary ? t.roundCost(costText(summary.cost), formatPay(summary.errorRate)) : "…"}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
