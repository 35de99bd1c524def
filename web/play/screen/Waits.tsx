// The line above the hand: its waits, and whatever keeps it from winning on them.

import type { Position, Tile as TileName, WaitValue } from "haisai";
import type { JSX } from "preact";
import { plain, Tile } from "../../board/Tile.tsx";
import { handText, tilesOf } from "../../board/tile-text.ts";
import { haisai } from "../../client/module.ts";
import { tileText } from "../../i18n/tiles.ts";
import { t } from "../messages.ts";
import type { Controls } from "./Controls.ts";
import styles from "./Waits.module.css";

/** With more, there is no room for a word beside each. */
const ROOMY_WAITS = 4;

/** The hand as it waits: without the tile just drawn. After a call there is no such hand. */
function waiting(position: Position): Position | undefined {
  const { tiles, drawn, calls } = haisai.inspect(position);
  if (position.justCalled) return undefined;
  return drawn ? { ...position, hand: handText(tiles, calls), replacement: false, declaring: false } : position;
}

function lack(value: WaitValue | undefined, withRiichi: boolean): "noYaku" | "tsumoOnly" | undefined {
  const ways = withRiichi ? value?.withRiichi : (value?.withoutRiichi ?? value?.withRiichi);
  if (!ways || ways.ron.yaku.length > 0) return undefined;
  return ways.tsumo.yaku.length > 0 ? "tsumoOnly" : "noYaku";
}

function WaitLine({
  position,
  isDeclaring,
  after,
}: {
  position: Position;
  isDeclaring: boolean;
  after?: TileName | undefined;
}): JSX.Element | null {
  const { shanten, accepts, furiten } = haisai.analyze(position);
  if (shanten !== 0) return null;
  const values = haisai.waitValues(position).waits;
  const lackOf = (wait: TileName) =>
    lack(
      values.find(({ tile }) => plain(tile) === wait),
      isDeclaring,
    );
  const missed = [...tilesOf(position.passed), position.offer?.tile].findLast((tile) => tile && lackOf(plain(tile)));
  const [cause] = furiten;
  return (
    <>
      <p class={styles.waitLine}>
        <span>{after ? t.waitsAfter(tileText(after)) : t.waits}</span>
        {accepts.map(({ tile, left }) => {
          const lacking = lackOf(tile);
          return (
            <span key={tile} class={styles.wait}>
              <Tile tile={tile} dimmed={left === 0} />
              <span>
                {accepts.length > ROOMY_WAITS ? `×${left}` : t.copiesLeft(left)}
                {lacking && <em>{t[lacking]}</em>}
              </span>
            </span>
          );
        })}
      </p>
      {missed && !after && <p class={styles.obstacle}>{t.missedWithoutYaku(tileText(missed))}</p>}
      {cause && (
        <p class={styles.obstacle}>
          <b>{t.furiten}</b> {t.furitenCauses[cause.kind](tileText(cause.tile))}
        </p>
      )}
    </>
  );
}

/** For a hand that is complete at the player's own turn, and is offered no win. */
function whyNoWin(position: Position): string | undefined {
  if (haisai.analyze(position).shanten >= 0) return undefined;
  if (position.justCalled) return t.noWinAfterCall;
  const score = haisai.score(position, { by: "tsumo" });
  return score.result === "no-yaku" && score.cause === "open-tanyao" ? t.noOpenTanyao : t.completeWithoutYaku;
}

export function Waits({ position, controls }: { position: Position; controls: Controls }): JSX.Element {
  const decision = controls.match.decision.value;
  const held = controls.lifted.value?.tile ?? controls.pointed.value;
  const after = held && controls.moveWith(held) ? held : undefined;
  const mayWin = decision?.moves.some(({ type }) => type === "win");
  const obstacle = decision && !decision.position.offer && !mayWin ? whyNoWin(position) : undefined;
  // A tile that may be won on, as the last one may without another yaku, has not been missed.
  const standing = waiting(mayWin ? { ...position, offer: undefined } : position);
  const shown = after ? haisai.discard(position, after) : standing;
  return (
    <div class={styles.waits} data-part="waits">
      {shown && <WaitLine position={shown} isDeclaring={controls.isDeclaring.value} after={after} />}
      {obstacle && <p class={styles.obstacle}>{obstacle}</p>}
    </div>
  );
}
