import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Tile } from "../Tile.tsx";
import styles from "./MarkKey.module.css";
import { t } from "./messages.ts";

const SAMPLES: Record<keyof typeof t.key, Omit<Parameters<typeof Tile>[0], "tile">> = {
  tsumogiri: { mark: "tsumogiri" },
  called: { dimmed: true },
  latest: { mark: styles.ringed },
  dora: { dora: true },
  sideways: { sideways: true },
  advised: { mark: styles.green },
  played: { mark: styles.raised },
};

/** A button that explains the marks on tiles. */
export function MarkKey({ class: placing }: { class: string | undefined }): JSX.Element {
  const id = useId();
  return (
    <>
      <button type="button" class={`${styles.opener} ${placing}`} popoverTarget={id} aria-label={t.keyTitle}>
        ?
      </button>
      <section id={id} class={`card ${styles.tileKey}`} popover="auto" aria-label={t.keyTitle}>
        <header>
          <h2>{t.keyTitle}</h2>
          <button type="button" class="button quiet" popoverTarget={id}>
            {t.close}
          </button>
        </header>
        <ul>
          {(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((name) => (
            <li key={name}>
              <span class={styles.sample}>
                <Tile tile="3m" silent {...SAMPLES[name]} />
              </span>
              <span>
                <b>{t.key[name][0]}</b> {t.key[name][1]}
              </span>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
