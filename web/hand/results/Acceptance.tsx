import type { Furiten, Prospect, Tile as TileName } from "haisai";
import type { JSX } from "preact";
import { Tile } from "../../board/Tile.tsx";
import { keepingFocus } from "../../components/keep-focus.ts";
import { Term } from "../../components/Term.tsx";
import { tileLabel, tileText } from "../../i18n/tiles.ts";
import { t as words } from "../messages.ts";
import styles from "./Acceptance.module.css";
import { t } from "./messages.ts";

/** The class and the spoken words for what an accepted tile leads to. */
export function outlook(prospect: Prospect, tile: TileName): { mark: string | undefined; words: string } {
  if (prospect.furitenDraws.includes(tile)) return { mark: styles.toFuriten, words: ` (${t.leadsToFuriten})` };
  return prospect.goodDraws.includes(tile)
    ? { mark: styles.toGood, words: ` (${t.leadsToGood})` }
    : { mark: undefined, words: "" };
}

/** Makes room above the tiles. */
export const marksClass = ({ goodDraws, furitenDraws }: Prospect): string =>
  goodDraws.length + furitenDraws.length > 0 ? ` ${styles.hasMarks}` : "";

export function furitenLines(furiten: readonly Furiten[]): string[] {
  return [...new Set(furiten.map(({ kind }) => kind))].map((kind) =>
    t.furitenCauses[kind](furiten.flatMap((each) => (each.kind === kind ? tileText(each.tile) : [])).join(" ")),
  );
}

/** The accepted tiles with their copies left, each a button that draws it, and what they lead to. */
export function Acceptance({ prospect, onDraw }: { prospect: Prospect; onDraw(tile: TileName): void }): JSX.Element {
  return (
    <>
      <div class={`${styles.accepted}${marksClass(prospect)}`}>
        {prospect.accepts.map(({ tile, left }) => {
          const { mark, words } = outlook(prospect, tile);
          return (
            <button
              key={tile}
              type="button"
              class="tile-button"
              disabled={left === 0}
              aria-label={t.draw(tileLabel(tile), left) + words}
              onClick={(event) => keepingFocus(event, () => onDraw(tile))}
            >
              <Tile tile={tile} mark={mark} silent />
              <span>{left}</span>
            </button>
          );
        })}
      </div>
      {furitenLines(prospect.furiten).map((line) => (
        <p key={line} class={styles.furiten}>
          <Term entry="furiten" help={t.furitenHelp}>
            {words.furiten}
          </Term>
          : {line}
        </p>
      ))}
      {prospect.shanten === 1 && (
        <p class={`note ${styles.markKey} ${styles.toGood}`}>{t.goodOf(prospect.goodLeft, prospect.left)}</p>
      )}
      {prospect.furitenDraws.length > 0 && (
        <p class={`note ${styles.markKey} ${styles.toFuriten}`}>
          {t.furitenDraws(prospect.furitenDraws.map(tileText).join(" "))}
        </p>
      )}
    </>
  );
}
