import type { Wind } from "haisai";
import type { JSX } from "preact";
import { type OtherSide, seatsOf } from "../../board/winds.ts";
import { Fold } from "../../components/Fold.tsx";
import { keepingFocus } from "../../components/keep-focus.ts";
import { playerLabel, windLabel } from "../../i18n/tiles.ts";
import handStyles from "../hand.module.css";
import { MisfitNote } from "../Notices.tsx";
import { opponentSeats, sideOf } from "../state/seats.ts";
import type { HandState } from "../state/store.ts";
import { Entry } from "./Entry.tsx";
import entriesStyles from "./entries.module.css";
import { t } from "./messages.ts";
import { Norths } from "./Norths.tsx";
import styles from "./OpponentsPanel.module.css";
import { PLAYER_FIELDS } from "./targets.ts";

function OpponentEntry({ state, seat }: { state: HandState; seat: Wind }): JSX.Element {
  const { opponents = [] } = state.entered;
  const opponent = opponents.find((each) => each.seat === seat);
  const summary = (
    <>
      {playerLabel(seat)}
      <small class={handStyles.summaryNote}>{t.places[sideOf(seat, state.layout) as OtherSide]}</small>
      {opponent?.riichi !== undefined && <span class="badge danger">{t.riichi}</span>}
    </>
  );
  return (
    <Fold class={entriesStyles.opponent} summary={summary} startOpen={opponent !== undefined}>
      {PLAYER_FIELDS.map((field) => (
        <Entry key={field} state={state} target={{ seat, field }} />
      ))}
      <Norths state={state} seat={seat} />
      {opponent && (
        <div class={`row ${styles.opponentActions}`}>
          <small>{t.swapWith}</small>
          {seatsOf(state.layout.rules.players)
            .filter((other) => other !== seat)
            .map((other) => (
              <button
                key={other}
                type="button"
                class="button"
                aria-label={t.swap(windLabel(seat), windLabel(other))}
                onClick={(event) => keepingFocus(event, () => state.change({ edit: { type: "swap", seat, other } }))}
              >
                {windLabel(other)}
              </button>
            ))}
          <button
            type="button"
            class="button quiet"
            aria-label={t.emptyOf(windLabel(seat))}
            onClick={(event) =>
              keepingFocus(event, () =>
                state.change({ set: { opponents: opponents.filter((each) => each !== opponent) } }),
              )
            }
          >
            {t.empty}
          </button>
        </div>
      )}
    </Fold>
  );
}

export function OpponentsPanel({ state }: { state: HandState }): JSX.Element {
  return (
    <>
      {opponentSeats(state.layout).map((seat) => (
        <OpponentEntry key={seat} state={state} seat={seat} />
      ))}
      <MisfitNote misfit={state.misfit} />
    </>
  );
}
