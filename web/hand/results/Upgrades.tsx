import type { Position } from "haisai";
import type { JSX } from "preact";
import { Tile, Tiles } from "../../board/Tile.tsx";
import { haisai } from "../../client/module.ts";
import { Fold } from "../../components/Fold.tsx";
import { t } from "./messages.ts";
import styles from "./Upgrades.module.css";

interface UpgradesProps {
  /** Of 3n+1 tiles. */
  position: Position;
  standardOnly: boolean;
}

function UpgradeList({ position, standardOnly }: UpgradesProps): JSX.Element {
  const upgrades = haisai.upgrades(position, { standardOnly });
  if (upgrades.length === 0) return <p>{t.noUpgrades}</p>;
  return (
    <table class={`figures ${styles.upgrades}`}>
      <thead>
        <tr>
          {t.upgradeColumns.map((header, place) => (
            <th key={header} scope="col" class={place < 3 ? "text" : undefined}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {upgrades.map(({ tile, left, discard, accepts, acceptsLeft }) => (
          <tr key={tile}>
            <th scope="row">
              <Tile tile={tile} /> <small>×{left}</small>
            </th>
            <td class="text">
              <Tile tile={discard} />
            </td>
            <td class="text">
              <Tiles tiles={accepts} wrap />
            </td>
            <td>{acceptsLeft}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Upgrades(props: UpgradesProps): JSX.Element {
  return (
    <Fold summary={t.upgrades}>
      <p class="note">{t.upgradesHelp}</p>
      <UpgradeList {...props} />
    </Fold>
  );
}
