import type { Move, Position } from "haisai";
import type { JSX } from "preact";
import { MoveTiles } from "../../board/advice/MoveTiles.tsx";
import { moveKey, moveText } from "../../board/advice/moves.ts";
import { haisai } from "../../client/module.ts";
import { type Decision, moveOfType } from "../match/switches.ts";
import { t } from "../messages.ts";
import type { Controls } from "./Controls.ts";
import styles from "./Prompt.module.css";

/** From the left. A win and a pass lie at opposite ends. */
const ORDER: Move["type"][] = ["win", "nine-terminals", "kan", "north", "pon", "chi"];
const KEYS: Partial<Record<Move["type"], string>> = {
  win: "W",
  kan: "K",
  pon: "P",
  chi: "C",
  north: "O",
  "nine-terminals": "A",
};

function MoveButton({ move, position, controls }: { move: Move; position: Position; controls: Controls }): JSX.Element {
  const hint = controls.hint.value;
  const advised = Array.isArray(hint) ? hint[0]?.move : undefined;
  return (
    <button
      type="button"
      data-advised={(advised && moveKey(advised) === moveKey(move)) || undefined}
      class={move.type === "pass" ? `${styles.move} ${styles.pass}` : styles.move}
      data-move={move.type}
      data-first={move.type === "win" || undefined}
      aria-keyshortcuts={KEYS[move.type]}
      onClick={() => controls.choose(move)}
    >
      <MoveTiles move={move} offer={position.offer} dora={haisai.inspect(position).dora} />
    </button>
  );
}

/** Until the player's first discard of the game. */
function firstInstruction({ position: { round, roundNumber, honba, river, offer } }: Decision): string | undefined {
  if (offer || river || honba || round !== "E" || roundNumber !== 1) return undefined;
  return matchMedia("(pointer: coarse)").matches ? t.tapToDiscard : t.clickToDiscard;
}

function Choices({ decision, controls }: { decision: Decision; controls: Controls }): JSX.Element {
  const button = (move: Move): JSX.Element => (
    <MoveButton key={moveKey(move)} move={move} position={decision.position} controls={controls} />
  );
  const doubted = controls.doubted.value;
  // The win takes the place of the pass, so that a second tap there wins.
  if (doubted) {
    return (
      <>
        <p>{t.giveUpWin}</p>
        <button
          key="anyway"
          type="button"
          class={`${styles.move} ${styles.pass}`}
          data-move={doubted.type}
          onClick={() => controls.choose(doubted)}
        >
          {doubted.type === "pass" ? t.letItGo : moveText(doubted, decision.position.offer)}
        </button>
        {!decision.position.offer && (
          <button type="button" class={`${styles.move} ${styles.pass}`} onClick={() => controls.back()}>
            {t.cancel}
          </button>
        )}
        {button(moveOfType(decision, "win") as Move)}
      </>
    );
  }
  if (controls.isDeclaring.value) {
    return (
      <>
        <p>{t.chooseRiichiTile}</p>
        <button
          key="cancel"
          type="button"
          class={`${styles.move} ${styles.pass}`}
          aria-keyshortcuts="R"
          onClick={() => controls.setDeclaring(false)}
        >
          {t.cancelRiichi}
        </button>
      </>
    );
  }
  const pass = moveOfType(decision, "pass");
  const instruction = controls.lifted.value ? t.tapAgain : firstInstruction(decision);
  return (
    <>
      {instruction && <p role="status">{instruction}</p>}
      {ORDER.flatMap((type) => decision.moves.filter((move) => move.type === type)).map(button)}
      {moveOfType(decision, "riichi") && (
        <button
          key="riichi"
          type="button"
          class={`${styles.move} ${styles.riichi}`}
          data-move="riichi"
          aria-keyshortcuts="R"
          onClick={() => controls.setDeclaring(true)}
        >
          {t.shouts.reach}
        </button>
      )}
      {pass && button(pass)}
    </>
  );
}

/** Every move but the discards, which are the tiles themselves. */
export function Prompt({ controls }: { controls: Controls }): JSX.Element {
  const { match } = controls;
  const decision = match.decision.value;
  const warning = match.warning.value;
  return (
    <fieldset class={styles.prompt} aria-label={t.yourMove} tabIndex={-1}>
      {decision && <Choices decision={decision} controls={controls} />}
      {warning && (
        <>
          <button type="button" class={styles.move} data-first aria-keyshortcuts="U" onClick={() => match.takeBack()}>
            {t.takeBack}
          </button>
          <button
            type="button"
            class={`${styles.move} ${styles.pass}`}
            data-move={warning.move.type}
            aria-keyshortcuts="N"
            onClick={() => match.playOnAnyway()}
          >
            {t.playOn}
          </button>
        </>
      )}
    </fieldset>
  );
}
