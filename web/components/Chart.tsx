import type { PlotOptions } from "@observablehq/plot";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { chartFile } from "../files/chart-file.ts";
import { download } from "../files/download.ts";
import { formatInteger } from "../i18n/numbers.ts";
import styles from "./Chart.module.css";
import { t } from "./messages.ts";

export type PlotLibrary = typeof import("./plot.ts");

export interface LegendEntry {
  label: string;
  /** Any CSS colour, such as "var(--accent)". */
  colour: string;
  dashed?: boolean;
}

interface ChartProps {
  title: string;
  /** Called on every render. Use no `title`, `legend` or `tip` of Plot's own: their inline styles break the policy. */
  draw: (plot: PlotLibrary, width: number) => PlotOptions;
  legend?: readonly LegendEntry[];
  /** With a file name, the chart can be saved as SVG or PNG. */
  saveAs?: string;
  height?: number;
  /** A line under the chart. */
  children?: ComponentChildren;
}

/** In pixels, for the widest figures of any system's font. */
const [FIGURE_WIDTH, TICK_WIDTH] = [7, 9];

/** The margin for an axis of these numbers, with their signs and commas, and for a round tick just beyond them. */
export const marginFor = (values: readonly number[]): number =>
  TICK_WIDTH + FIGURE_WIDTH * Math.max(...values.map((value) => formatInteger(2 * value).length));

/** An Observable Plot chart as wide as its place. The library loads when the first chart is shown. */
export function Chart({ title, draw, legend = [], saveAs, height = 240, children }: ChartProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [library, setLibrary] = useState<PlotLibrary | "failed">();
  const [width, setWidth] = useState(0);

  useEffect(() => {
    import("./plot.ts").then(setLibrary, () => setLibrary("failed"));
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!library || library === "failed" || width === 0) return;
    const svg = library.plot({ width, height, ...draw(library, width) });
    // chart.css stands in for Plot's inline style sheet, which the content security policy would refuse.
    svg.querySelector("style")?.remove();
    for (const part of svg.querySelectorAll("g[aria-label]")) part.removeAttribute("aria-label");
    frame.current?.replaceChildren(svg);
  });

  const save = async (format: "svg" | "png"): Promise<void> => {
    const figure = frame.current?.parentElement;
    if (figure?.querySelector(".plot svg")) download(`${saveAs}.${format}`, await chartFile(figure, format));
  };

  return (
    <figure class={styles.chart} data-part="chart">
      <figcaption>
        <span class={styles.chartTitle}>{title}</span>
        {saveAs &&
          (["svg", "png"] as const).map((format) => (
            <button
              key={format}
              type="button"
              class="button quiet"
              aria-label={t.saveChart(title, format.toUpperCase())}
              onClick={() => save(format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
      </figcaption>
      {legend.length > 0 && (
        <ul class={styles.legend} data-part="legend">
          {legend.map(({ label, colour, dashed }) => (
            <li key={label}>
              <i style={{ borderTopColor: colour, borderTopStyle: dashed ? "dashed" : "solid" }} />
              {label}
            </li>
          ))}
        </ul>
      )}
      <div
        class={styles.plot}
        data-part="plot"
        ref={frame}
        role="img"
        aria-label={title}
        style={{ height: `${height}px` }}
      />
      {library === "failed" && <p class="note">{t.chartFailed}</p>}
      {children && <p class="note">{children}</p>}
    </figure>
  );
}
