import type { NineTerminals, RiichiKanRuling } from "haisai";
import type { JSX } from "preact";
import { Groups } from "../../board/Call.tsx";
import { Tile, Tiles } from "../../board/Tile.tsx";
import { Term } from "../../components/Term.tsx";
import { tileText } from "../../i18n/tiles.ts";
import { t as words } from "../messages.ts";
import { t } from "./messages.ts";
import styles from "./Rulings.module.css";

const kanAnswer = ({ verdict }: RiichiKanRuling): string => (verdict === "allowed" ? t.allowed : t.notAllowed);

export const kanLine = (kan: RiichiKanRuling): string =>
  `${t.kan} ${tileText(kan.tile)}: ${kanAnswer(kan)} | ${t.verdicts[kan.verdict]}`;

export function KanNotice({ kan }: { kan: RiichiKanRuling }): JSX.Element {
  return (
    <section class={`card stack ${styles.ruling}`} data-kan={kan.tile}>
      <h2 class="row">
        <Term entry="kan" help={t.kanHelp}>
          {t.kan}
        </Term>
        <Tile tile={kan.tile} />
        <span class={kan.verdict === "allowed" ? "badge" : "badge danger"}>{kanAnswer(kan)}</span>
      </h2>
      <p>{t.verdicts[kan.verdict]}</p>
      {kan.verdict !== "not-drawn" && (
        <p class="row">
          <span>
            <small>{t.waitsBefore}</small> <Tiles tiles={kan.waitsBefore} wrap />
          </span>
          <span>
            <small>{t.waitsAfter}</small>{" "}
            {kan.waitsAfter.length > 0 ? <Tiles tiles={kan.waitsAfter} wrap /> : t.noWaits}
          </span>
        </p>
      )}
      {kan.under.waits !== kan.under.shapes && <small>{t.rulesDiffer}</small>}
      {kan.lostReadings.map(({ finished, waiting }) => (
        <div key={`${finished}/${waiting}`} class="groups">
          <Groups groups={finished} dimmed />
          <Groups groups={waiting} />
        </div>
      ))}
    </section>
  );
}

export function nineTerminalsText({ kinds, mayAbort, thirteenOrphansShanten }: NineTerminals): string {
  const ruling = (mayAbort ? t.mayAbort : t.mayNotAbort)(kinds.length);
  return ruling + t.sentenceGap + t.orphansShanten(words.shanten(thirteenOrphansShanten));
}

export function NineTerminalsNotice({ found }: { found: NineTerminals }): JSX.Element {
  return (
    <section class={`card stack ${styles.ruling}`}>
      <h2>
        <Term entry="nine-terminals" help={t.nineTerminalsHelp}>
          {t.nineTerminals}
        </Term>
      </h2>
      <p>{nineTerminalsText(found)}</p>
    </section>
  );
}
