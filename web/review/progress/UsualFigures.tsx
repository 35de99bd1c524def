import type { UsualFigures as Figures, PlayerProgress } from "haisai";
import type { JSX } from "preact";
import { formatInteger, formatPercent } from "../../i18n/numbers.ts";
import { t } from "./messages.ts";

function figureText(name: keyof Figures, figure: number | null): string {
  if (figure === null) return "–";
  if (name === "meanPlace") return figure.toFixed(2);
  return name.endsWith("Rate") ? formatPercent(figure) : formatInteger(figure);
}

export function UsualFigures({ figures, published, players }: PlayerProgress): JSX.Element {
  const count = players === 3 ? 3 : 4;
  return (
    <section class="card stack" id="usual-figures">
      <h2>{t.figures}</h2>
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th scope="col">{t.you}</th>
            <th scope="col">{t.published[count]}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(figures) as (keyof Figures)[]).map((name) => (
            <tr key={name} data-figure={name}>
              <th scope="row">{t.names[name]}</th>
              <td>{figureText(name, figures[name])}</td>
              <td>{figureText(name, published[name])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t.sources[count]}</p>
    </section>
  );
}
