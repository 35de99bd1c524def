import type { WayScore, Yaku } from "haisai";
import type { JSX } from "preact";
import { Term } from "../../components/Term.tsx";
import { t } from "./messages.ts";
import styles from "./score-lists.module.css";
import { WAYS, type Way } from "./wording.ts";
import { yakuGloss, yakuName } from "./yaku-names.ts";

const DORA = ["dora", "ura", "red"] as const;

function yakuFigure(score: WayScore, key: string): string | number | undefined {
  const line = score.result === "win" ? score.yaku.find((each) => each.key === key) : undefined;
  if (!line?.yakuman) return line?.han;
  return line.yakuman > 1 ? t.yakumanTimes(line.yakuman) : t.limits.yakuman;
}

/** A column for each way of winning that `sheet` has. */
export function YakuList({ sheet }: { sheet: Partial<Record<Way, WayScore>> }): JSX.Element | null {
  const ways = WAYS.filter((way) => sheet[way]);
  const scores = ways.map((way) => sheet[way] as WayScore);
  // Tsumo first: it has the ron's yaku and one more, as a rule, so the usual order is kept.
  const keys = scores.toReversed().flatMap((score) => (score.result === "win" ? score.yaku.map(({ key }) => key) : []));
  if (keys.length === 0) return null;
  const rows = [
    ...[...new Set(keys)].map((key) => ({
      entry: key as Yaku,
      name: yakuName(key),
      gloss: yakuGloss(key),
      figures: scores.map((score) => yakuFigure(score, key)),
    })),
    ...DORA.map((sort) => ({
      entry: sort === "red" ? ("dora" as const) : sort,
      name: t.dora[sort],
      gloss: undefined,
      figures: scores.map((score) => score.result === "win" && score.dora[sort]),
    })),
  ].filter(({ figures }) => figures.some(Boolean));
  return (
    <table class={`figures ${styles.yakuTable}`}>
      <thead>
        <tr>
          <th scope="col">
            <Term entry="han" help={t.yakuHelp}>
              {t.yakuAndHan}
            </Term>
          </th>
          {ways.map((way) => (
            <th key={way} scope="col">
              {t.ways[way][0]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entry, name, gloss, figures }) => (
          <tr key={name}>
            <th scope="row">
              <Term entry={entry}>{name}</Term> {gloss && <small>{gloss}</small>}
            </th>
            {figures.map((figure, place) => (
              <td key={place}>{figure || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
