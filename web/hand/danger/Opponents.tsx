// Every river and call on the table, with what the adviser reads from each.

import type { Opponent, OpponentThreat } from "haisai";
import type { JSX } from "preact";
import { formatWorth } from "../../board/advice/figures.ts";
import { CallTiles, withSources } from "../../board/Call.tsx";
import { River } from "../../board/River.tsx";
import { callsOf, tilesOf } from "../../board/tile-text.ts";
import { Term } from "../../components/Term.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { playerLabel } from "../../i18n/tiles.ts";
import { t as input } from "../input/messages.ts";
import resultsStyles from "../results/results-parts.module.css";
import type { Reading } from "../state/reading.ts";
import { opponentSeats, sideOf } from "../state/seats.ts";
import type { HandState } from "../state/store.ts";
import { EnterButton } from "./controls.tsx";
import { t } from "./messages.ts";
import styles from "./Opponents.module.css";

const figuresOf = ({ tenpai, points, suit, flush }: OpponentThreat) => [
  { id: "tenpai", name: t.tenpai[0], help: t.tenpai[1], text: formatPercent(tenpai, 0) },
  { id: "cost", name: t.cost[0], help: t.cost[1], text: formatWorth(points) },
  { id: "flush", name: t.flush(suit), help: t.flushHelp, text: formatPercent(flush, 0) },
];

function Player({ state, player }: { state: Reading; player: Opponent }): JSX.Element {
  const { layout, position, advice } = state;
  const { seat } = player;
  const side = sideOf(seat, layout);
  const threat = advice?.threats.find((each) => each.seat === seat);
  const { offer } = position;
  return (
    <li data-seat={seat}>
      <h3>
        {playerLabel(seat)} <small>{side ? input.sides[side] : t.yourRiver}</small>{" "}
        {player.riichi !== undefined && <span class="badge danger">{t.riichi}</span>}
      </h3>
      {side && (
        <dl>
          {(threat ? figuresOf(threat) : []).map(({ id, name, help, text }) => (
            <div key={id} data-figure={id}>
              <dt>
                <Term help={help as string}>{name}</Term>
              </dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      <River
        tiles={tilesOf(player.river)}
        marks={player}
        dora={layout.dora}
        isLatest={offer?.from === seat && (offer.type ?? "discard") === "discard"}
      />
      {player.calls && (
        <div class="groups">
          {withSources(callsOf(player.calls), seat, player.claims, layout.rules.players).map((call, index) => (
            <CallTiles key={index} call={call} dora={layout.dora} />
          ))}
        </div>
      )}
    </li>
  );
}

export function Opponents({ state }: { state: HandState }): JSX.Element {
  const { entered, layout } = state;
  const others = opponentSeats(layout).flatMap((seat) => entered.opponents?.find((each) => each.seat === seat) ?? []);
  return (
    <section class={`card stack ${styles.opponents}`}>
      <div class={resultsStyles.cardHead}>
        <h2>{t.opponents}</h2>
        <EnterButton state={state} />
      </div>
      <ul>
        {others.toReversed().map((player) => (
          <Player key={player.seat} state={state} player={player} />
        ))}
        {entered.river && <Player state={state} player={{ ...entered, seat: layout.seat }} />}
      </ul>
    </section>
  );
}

/** For the result copied as text. */
export const threatLines = ({ advice, entered }: Reading): string[] =>
  (advice?.threats ?? [])
    .filter(({ seat }) => entered.opponents?.some((opponent) => opponent.seat === seat))
    .map((threat) => {
      const figures = figuresOf(threat).map(({ name, text }) => `${name} ${text}`);
      return `${playerLabel(threat.seat)}: ${figures.join(" | ")}`;
    });
