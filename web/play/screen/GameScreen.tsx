import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { bySeat } from "../../board/table/seats.ts";
import { Table } from "../../board/table/Table.tsx";
import type { Match } from "../match/Match.ts";
import type { Scene } from "../match/scene.ts";
import { t } from "../messages.ts";
import { playerNames } from "../names.ts";
import { Aside } from "./Aside.tsx";
import { Bar, HintButton, TakeBackButton } from "./Bar.tsx";
import { Controls } from "./Controls.ts";
import styles from "./GameScreen.module.css";
import { Herald } from "./Herald.ts";
import { HintLine } from "./HintLine.tsx";
import { useFocusOnAsk, useInput } from "./input.ts";
import { PlayHand } from "./PlayHand.tsx";
import { Prompt } from "./Prompt.tsx";
import { RoundEnd } from "./RoundEnd.tsx";
import { Waits } from "./Waits.tsx";

function Banner({ herald, player }: { herald: Herald; player: number }): JSX.Element | null {
  const banner = herald.banners.value.findLast((each) => each.player === player);
  if (!banner) return null;
  return (
    <b key={banner.key} class={styles.banner} data-shout={banner.shout} aria-hidden="true">
      {t.shouts[banner.shout]}
    </b>
  );
}

function Felt({ scene, herald, names }: { scene: Scene; herald: Herald; names: string[] }): JSX.Element {
  const { position, turn, latest, revealed } = scene;
  const over = bySeat(
    names.map((_, player) => <Banner key={player} herald={herald} player={player} />),
    scene,
  );
  return (
    <div class={styles.gameTable}>
      <Table
        position={position}
        names={bySeat(names, scene)}
        turn={turn}
        latest={latest}
        revealed={revealed}
        over={over}
      />
    </div>
  );
}

function Commentary({ herald }: { herald: Herald }): JSX.Element {
  return (
    <div class="visually-hidden" role="log" aria-label={t.commentary}>
      {herald.lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}

/** A component of its own, so that what it watches doesn't draw the table again. */
function Focus({ screen, controls }: { screen: { current: HTMLElement | null }; controls: Controls }): null {
  useFocusOnAsk(screen, controls);
  return null;
}

export function GameScreen({ match }: { match: Match }): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  const [controls, herald] = useMemo(() => [new Controls(match), new Herald(match)] as const, [match]);
  useEffect(
    () => () => {
      controls.close();
      herald.close();
    },
    [controls, herald],
  );
  useInput(screen, controls);
  const scene = match.scene.value;
  return (
    <div class={styles.game} ref={screen} data-whole-screen data-board>
      <Bar controls={controls} />
      <Aside controls={controls} />
      {scene && (
        <>
          <Felt scene={scene} herald={herald} names={playerNames(match.saved.peek())} />
          <div class={styles.gameStatus}>
            {!scene.end && (
              <HintLine controls={controls}>
                <Waits position={scene.position} controls={controls} />
              </HintLine>
            )}
          </div>
          <div class={styles.gameHelp}>
            {!scene.end && <TakeBackButton controls={controls} />}
            <HintButton controls={controls} />
          </div>
          <PlayHand position={scene.position} controls={controls} />
          <Prompt controls={controls} />
          {scene.end && <RoundEnd end={scene.end} controls={controls} />}
        </>
      )}
      <Commentary herald={herald} />
      <Focus screen={screen} controls={controls} />
    </div>
  );
}
