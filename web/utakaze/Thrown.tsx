import type { UtakazeCommand, UtakazeRoll } from "haisai";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { haisai } from "../client/module.ts";
import { Term } from "../components/Term.tsx";
import styles from "./actions.module.css";
import { t } from "./messages.ts";

/** For each face, its pips' places on a three by three grid, counted in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face, inSet }: { face: number; inSet: boolean }): JSX.Element {
  return (
    <svg
      class={inSet ? `${styles.die} ${styles.inSet}` : styles.die}
      viewBox="0 0 40 40"
      data-face={face}
      aria-hidden="true"
    >
      <rect x="1.5" y="1.5" width="37" height="37" rx="8" />
      {PIPS[face - 1]?.map((place) => (
        <circle key={place} cx={11 + 9 * (place % 3)} cy={11 + 9 * Math.floor(place / 3)} r={face === 1 ? 6 : 3.4} />
      ))}
    </svg>
  );
}

function Side({ roll, name }: { roll: UtakazeRoll; name?: string }): JSX.Element {
  const faces = roll.faces.toSorted();
  return (
    <>
      <div class={styles.dice} role="img" aria-label={t.actions.rolled(faces.join(", "))}>
        {faces.map((face, index) => (
          <Die key={index} face={face} inSet={roll.setFaces.includes(face)} />
        ))}
      </div>
      <p>
        {name && <strong>{name}</strong>}{" "}
        {(["level", "sets"] as const).map((figure) => (
          <span key={figure}>
            <Term help={t.help[figure]}>{t[figure]}</Term> <b>{roll[figure]}</b>{" "}
          </span>
        ))}
        {roll.success !== null && (
          <span class={roll.success ? "badge" : "badge danger"}>
            {roll.success ? t.actions.success : t.actions.failure}
          </span>
        )}
      </p>
    </>
  );
}

const nameOf = (side: "mine" | "theirs", { face }: UtakazeCommand): string =>
  face ? t.actions.calling(t.actions.sides[side], face) : t.actions.sides[side];

const BADGES = { win: "badge", draw: "badge caution", lose: "badge danger" };

interface ThrownProps {
  mine: UtakazeCommand;
  /** Only in an opposed roll. */
  theirs: UtakazeCommand | undefined;
  seed: number;
  noMatch: 0 | 1;
}

export function Thrown({ mine, theirs, seed, noMatch }: ThrownProps): JSX.Element {
  const thrown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    thrown.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const contest = theirs && haisai.utakazeOpposedRoll(mine, theirs, { seed, noMatch });
  return (
    <div class={styles.thrown} ref={thrown}>
      {theirs && contest ? (
        <>
          <p>
            <span class={BADGES[contest.outcome]}>{t.actions.outcomes[contest.outcome]}</span>
          </p>
          <Side roll={contest.mine} name={nameOf("mine", mine)} />
          <Side roll={contest.theirs} name={nameOf("theirs", theirs)} />
        </>
      ) : (
        <Side roll={haisai.utakazeRoll(mine, { seed, noMatch })} />
      )}
    </div>
  );
}
