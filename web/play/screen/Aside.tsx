// The one panel beside the table: the menu, the coach or the hint.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { AdviceList } from "../../board/advice/AdviceList.tsx";
import { formatPay } from "../../board/advice/figures.ts";
import { moveKey, moveText } from "../../board/advice/moves.ts";
import { reasonLine } from "../../board/advice/reasons/reasons.ts";
import { LastRound } from "../../board/last-round/LastRound.tsx";
import { ProseParts } from "../../board/prose.tsx";
import { WorkerFailed } from "../../client/failures.ts";
import { haisai } from "../../client/module.ts";
import { WorkerAlert } from "../../client/WorkerAlert.tsx";
import { Segmented, Switch } from "../../components/controls.tsx";
import { Fold } from "../../components/Fold.tsx";
import { copyText } from "../../files/clipboard.ts";
import { SavedGoal } from "../../goal/SavedGoal.tsx";
import { linkOf } from "../../state/address.ts";
import { playCoach, playSound, tileIndices } from "../../state/settings.ts";
import { choosePace, pace, paramsOf } from "../link.ts";
import type { Match, Warning } from "../match/Match.ts";
import { t } from "../messages.ts";
import { termsText } from "../terms.ts";
import styles from "./Aside.module.css";
import type { Controls } from "./Controls.ts";
import { usePanelFocus } from "./input.ts";
import { sound } from "./sound.ts";

const ROWS_SHOWN = 3;

interface PanelProps {
  title: string;
  kind: "menu" | "advice" | "folded-hint";
  onClose?: () => void;
  children: ComponentChildren;
}

function Panel({ title, kind, onClose, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  usePanelFocus(panel, kind === "menu" ? "M" : "H", kind === "menu");
  return (
    <section ref={panel} class={`${styles.gameAside} card stack`} data-kind={kind} aria-label={title} tabIndex={-1}>
      <header>
        <h2 aria-live="polite">{title}</h2>
        {onClose && (
          <button type="button" class="button quiet" onClick={onClose}>
            {t.close}
          </button>
        )}
      </header>
      {children}
    </section>
  );
}

function Menu({ match }: { match: Match }): JSX.Element {
  const saved = match.saved.value;
  const position = match.scene.value?.position;
  const paces = (["slow", "normal", "fast", "instant"] as const).map((value) => ({ value, label: t.paces[value] }));
  const switches = [
    { label: t.coach, note: t.coachNote, setting: playCoach },
    { label: t.sound, setting: playSound },
    { label: t.indices, setting: tileIndices },
  ];
  return (
    <>
      {position && <LastRound position={position} startOpen />}
      <Segmented label={t.pace} choices={paces} value={pace.value} onChange={choosePace} />
      {switches.map(({ label, note, setting }) => (
        <Switch
          key={label}
          label={label}
          note={note}
          checked={setting.value}
          onChange={(isOn) => {
            setting.value = isOn;
            if (isOn && setting === playSound) sound("call");
          }}
        />
      ))}
      <SavedGoal rules={saved.rules} />
      <p class="note">{termsText(saved)}</p>
      {!saved.isFromLog && (
        <button type="button" class="button" onClick={() => copyText(linkOf(paramsOf(saved)))}>
          {t.copyLink}
        </button>
      )}
      <Fold summary={t.keys}>
        <dl class={styles.keyList}>
          {t.keyList.map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Fold>
    </>
  );
}

function Coach({
  warning: { decision, move, best, cost, rows },
  goal,
}: {
  warning: Warning;
  goal: string;
}): JSX.Element {
  const { position } = decision;
  const { offer } = position;
  const played = rows.find((row) => moveKey(row.move) === moveKey(move));
  return (
    <Panel kind="advice" title={t.coach}>
      <p role="alert">
        <b>{t.coachSays(moveText(best, offer), formatPay(cost / 1000))}</b>{" "}
        {played && <ProseParts prose={reasonLine(played, rows, offer)} />}
      </p>
      <AdviceList
        rows={rows}
        goal={goal}
        offer={offer}
        dora={haisai.inspect(position).dora}
        played={move}
        markAdvised
        limit={1}
      />
      <LastRound position={position} row={rows[0]} />
    </Panel>
  );
}

export function Aside({ controls }: { controls: Controls }): JSX.Element | null {
  const { match } = controls;
  const [failure, warning, hint] = [match.failure.value, match.warning.value, controls.hint.value];
  const position = match.decision.value?.position;
  if (failure || hint instanceof WorkerFailed) {
    const retry = failure ? () => match.resume() : () => controls.toggleHint();
    return (
      <div class={styles.gameAside}>
        <WorkerAlert failure={failure ?? (hint as WorkerFailed)} onRetry={retry} />
      </div>
    );
  }
  if (controls.isMenuOpen.value) {
    return (
      <Panel key="menu" kind="menu" title={t.menu} onClose={() => controls.back()}>
        <Menu match={match} />
      </Panel>
    );
  }
  if (warning) return <Coach warning={warning} goal={match.goal.value.name} />;
  const best = hint?.[0];
  if (!hint || !best || !position) return null;
  return (
    <Panel
      kind={controls.isHintUnfolded.value ? "advice" : "folded-hint"}
      title={moveText(best.move, position.offer)}
      onClose={() => controls.back()}
    >
      <p>
        <ProseParts prose={reasonLine(best, hint, position.offer)} />
      </p>
      <AdviceList
        rows={hint}
        goal={match.goal.value.name}
        offer={position.offer}
        dora={haisai.inspect(position).dora}
        limit={ROWS_SHOWN}
      />
      <LastRound position={position} row={best} />
    </Panel>
  );
}
