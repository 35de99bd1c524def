import type { WaitValues, WayValues, WinValue } from "haisai";
import type { JSX } from "preact";
import { t as scores } from "../../board/score/messages.ts";
import { valueText, WAYS, type Way } from "../../board/score/wording.ts";
import { Tile } from "../../board/Tile.tsx";
import { Term } from "../../components/Term.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { tileText } from "../../i18n/tiles.ts";
import { t as words } from "../messages.ts";
import { t as results } from "../results/messages.ts";
import { t } from "./messages.ts";
import styles from "./score.module.css";

const STANCES = ["withoutRiichi", "withRiichi"] as const;

/** A figure or the word that stands in its place, and the line that explains it. */
function cellOf(value: WinValue, way: Way, furiten: boolean): { text: string; help: string; isPaid: boolean } {
  if (value.yaku.length === 0) return { text: scores.noYaku, help: t.noYakuHelp, isPaid: false };
  if (furiten && way === "ron") return { text: words.furiten, help: results.furitenHelp, isPaid: false };
  return { text: formatInteger(value.points), help: valueText(value), isPaid: true };
}

const stancesOf = ({ waits }: WaitValues) => STANCES.filter((stance) => waits[0]?.[stance]);

export function WaitValueList({ values }: { values: WaitValues }): JSX.Element {
  const stances = stancesOf(values);
  const cells = (ways: WayValues | null): JSX.Element[] =>
    (ways ? WAYS.map((way) => cellOf(ways[way], way, values.furiten)) : []).map(({ text, help, isPaid }, place) => (
      <td key={place} class={isPaid ? undefined : styles.unpaid}>
        <Term help={help}>{text}</Term>
      </td>
    ));
  return (
    <div class={styles.waitValues}>
      <table class="figures" aria-label={t.waitValues}>
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              {t.wait}
            </th>
            {stances.map((stance) => (
              <th key={stance} scope="colgroup" colSpan={2}>
                {t[stance]}
              </th>
            ))}
          </tr>
          <tr>
            {stances.flatMap((stance) =>
              WAYS.map((way) => (
                <th key={stance + way} scope="col">
                  <Term entry={way} help={scores.ways[way][1]}>
                    {scores.ways[way][0]}
                  </Term>
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {values.waits.map((wait) => (
            <tr key={wait.tile} data-wait={wait.tile}>
              <th scope="row">
                <Tile tile={wait.tile} dimmed={wait.left === 0} /> <small>×{wait.left}</small>
              </th>
              {cells(wait.withoutRiichi)}
              {cells(wait.withRiichi)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function WaitValueCard({ values }: { values: WaitValues }): JSX.Element {
  return (
    <section class="card stack">
      <h2>
        <Term help={t.waitValuesHelp}>{t.waitValues}</Term>
      </h2>
      <WaitValueList values={values} />
    </section>
  );
}

export function waitValueLines({ waits, furiten }: WaitValues): string[] {
  return waits.map((wait) => {
    const figures = STANCES.flatMap((stance) => {
      const ways = wait[stance];
      const both = ways && WAYS.map((way) => `${scores.ways[way][0]} ${cellOf(ways[way], way, furiten).text}`);
      return both ? [`${t[stance]}: ${both.join(" / ")}`] : [];
    });
    return [tileText(wait.tile), ...figures].join(" | ");
  });
}

/** For a row of the discard table. Names the waits unless it holds for all. */
export function NoYakuBadge({ values: { waits, furiten } }: { values: WaitValues }): JSX.Element | null {
  const lacking = (by: "ron" | "tsumo"): string[] =>
    waits.flatMap(({ tile, withoutRiichi }) => (withoutRiichi?.[by].yaku.length === 0 ? tileText(tile) : []));
  // Furiten rules out a ron already, with riichi or without.
  const byRon = lacking(furiten ? "tsumo" : "ron");
  if (byRon.length === 0) return null;
  const mayDeclare = waits.some(({ withRiichi }) => withRiichi);
  const label =
    lacking("tsumo").length === byRon.length ? scores.noYaku : mayDeclare ? t.noYakuIfSilent : t.noYakuByRon;
  return <span class="badge caution">{[label, ...(byRon.length < waits.length ? byRon : [])].join(" ")}</span>;
}
