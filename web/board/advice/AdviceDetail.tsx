import type { AdviceRow, Offer } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { ProseParts } from "../prose.tsx";
import { Tiles } from "../Tile.tsx";
import styles from "./AdviceDetail.module.css";
import { formatWorth } from "./figures.ts";
import { t } from "./messages.ts";
import { reasonParagraphs } from "./reasons/reasons.ts";

export function PlaceChances({ places }: Pick<AdviceRow, "places">): JSX.Element {
  return (
    <div class={styles.placeChances}>
      <span>{t.places}</span>
      <ol>
        {places.map((chance, place) => (
          <li key={place} style={{ "--share": chance }}>
            <small>{t.place(place + 1)}</small> {formatPercent(chance, 0)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Blocks({ blocks }: Pick<AdviceRow, "blocks">): JSX.Element {
  return (
    <div class={styles.blocks}>
      <small>
        <Term entry="block">{t.blocks}</Term>
      </small>
      {blocks.map(({ shape, tiles }, place) => (
        <span key={place} data-block={shape}>
          <Tiles tiles={tiles} dimmed={shape === "idle"} />
          <small>{t.blockShapes[shape]}</small>
        </span>
      ))}
    </div>
  );
}

/** The figures that a reason may quote, and that no column has. */
function Counts({ row }: { row: AdviceRow }): JSX.Element {
  const { shanten, left, goodLeft, ron, tenpaiAtDraw, waits } = row;
  const worth = (points: number): string | undefined => (points > 0 ? formatWorth(points) : undefined);
  const counts = [
    shanten === 0 ? t.waitingOn(left) : t.accepted(left, goodLeft),
    ron && ron.silent + ron.inRiichi > 0 && t.byRon(worth(ron.silent), worth(ron.inRiichi)),
    t.tenpaiAtDraw(formatPercent(tenpaiAtDraw, 0)),
  ];
  return (
    <p class={`note ${styles.counts}`}>
      {counts.filter(Boolean).join(" · ")}
      {shanten !== 0 && waits.length > 0 && (
        <span>
          {" · "}
          {t.likelyWaits} <Tiles tiles={waits.map(({ tile }) => tile).toSorted()} wrap />
        </span>
      )}
    </p>
  );
}

interface AdviceDetailProps {
  row: AdviceRow;
  rows: readonly AdviceRow[];
  offer: Offer | undefined;
}

/** All of a row's reasons, the hand that it leaves, and its chances of each final place. */
export function AdviceDetail({ row, rows, offer }: AdviceDetailProps): JSX.Element {
  return (
    <>
      <div class={styles.adviceReasons}>
        {reasonParagraphs(row, rows, offer).map((prose, place) => (
          <p key={place}>
            <ProseParts prose={prose} />
          </p>
        ))}
      </div>
      {row.shanten !== null && <Blocks blocks={row.blocks} />}
      {row.shanten !== null && <Counts row={row} />}
      <PlaceChances places={row.places} />
    </>
  );
}
