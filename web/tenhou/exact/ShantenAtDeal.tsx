import type { DealOdds } from "haisai";
import type { JSX } from "preact";
import { Chart } from "../../components/Chart.tsx";
import { Segmented } from "../../components/controls.tsx";
import { Term } from "../../components/Term.tsx";
import { formatPercent } from "../../i18n/numbers.ts";
import { oneIn } from "../format.ts";
import { shantenText } from "../forms.tsx";
import { link } from "../link.ts";
import { exactDeals } from "./counts.ts";
import { Fractions } from "./Fractions.tsx";
import { t } from "./messages.ts";

export function ShantenAtDeal(): JSX.Element {
  const { players, tiles } = link.values.value;
  const exact = exactDeals(players, tiles);
  const rows = Object.entries(exact.odds.byShanten)
    .map(([key, odds]) => ({ shanten: Number(key), odds, count: exact.byShanten[Number(key)] as bigint }))
    .toSorted((one, other) => one.shanten - other.shanten);
  const bars = rows.map(({ shanten, odds }) => ({ tick: t.shanten.tick(shanten), share: odds.chance }));
  // The rarest have no bar to label. The line under the chart gives tenpai.
  const visible = bars.filter((bar) => bar.share >= 0.001);
  return (
    <section class="card stack">
      <h2>
        <Term help={t.shanten.help}>{t.shanten.title}</Term>
      </h2>
      <Segmented
        label={t.shanten.hand}
        hideLabel
        choices={([14, 13] as const).map((value) => ({ value, label: t.shanten.hands[value] }))}
        value={tiles}
        onChange={(value) => link.set({ tiles: value })}
      />
      <Chart
        title={t.shanten.chart(tiles)}
        saveAs="shanten-at-the-deal"
        height={180}
        draw={(plot) => ({
          marginTop: 18,
          marginLeft: 0,
          marginRight: 0,
          marginBottom: 22,
          x: { type: "band", domain: bars.map((bar) => bar.tick), label: null, tickSize: 0 },
          y: { axis: null },
          marks: [
            plot.barY(bars, { x: "tick", y: "share", fill: "var(--accent)" }),
            plot.text(visible, { x: "tick", y: "share", dy: -8, text: (bar) => formatPercent(bar.share) }),
            plot.ruleY([0], { stroke: "var(--line-strong)" }),
          ],
        })}
      >
        {t.shanten.mean(exact.meanShanten.toFixed(2), oneIn((exact.odds.byShanten[0] as DealOdds).oneIn))}
      </Chart>
      <Fractions total={exact.total} rows={rows.map((row) => ({ ...row, name: shantenText(row.shanten) }))} />
    </section>
  );
}
