// Rounds dealt by hand, each stopped at a decision of the person's.
import { haisai, Script, savedGame } from "./play-support.mjs";

const JUNK = ["147m147p147s1235z", "258m258p258s1235z", "369m369p369s1267z"];

/** Aoi and Ren are in riichi on 6s, which the person has just drawn. */
export function doubleRon(table) {
  const hands = [JUNK[0], "234m067p22345s78s", "345678m234p88p57s", JUNK[2]];
  const script = new Script(hands, table).turn(0, "9m").riichi(1, "7z").riichi(2, "7z").turn(3, "6z").draw(0, "6s");
  return savedGame(script.events);
}

/** The person can add 4p to a pon, and Ren waits on it with no other yaku. */
export function robbedKan() {
  const script = new Script([
    "44p147m147s12356z",
    "258m249p258s1235z",
    "123m789m35p789s99m",
    JUNK[2].replace("369m", "368m"),
  ]);
  script.turn(0, "1p").draw(1, "6z").discard(1, "4p").pon(0, 1, "4p").discard(0, "1z");
  return savedGame(script.turn(1, "7z").turn(2, "7z").turn(3, "8p").draw(0, "4p").events);
}

export const nineTerminals = () =>
  savedGame(new Script(["19m19p1s1234z2356p", ...JUNK.slice(1), "234567m234678s5z"]).draw(0, "8m").events);

/** The person deals, holds `hand` and draws `tile`. Nobody else is near a win. */
export const firstDraw = (hand, tile, table) => new Script([hand, ...JUNK], table).draw(0, tile);

/** The person holds `hand`, and the player on the left has just thrown `tile`. */
export function offered(hand, tile, rest) {
  const script = new Script([hand, ...JUNK]).turn(0, "7z").turn(1, "6z").turn(2, "6z").turn(3, tile);
  return savedGame(script.events, rest);
}

/** Everyone throws each tile drawn, until the person holds the last one. Only the person and Ren are tenpai. */
export function lastDraw() {
  const hands = ["123m456m789p23s99s", JUNK[1], "111m678m234p345p7z", JUNK[2]];
  const script = new Script(hands, { indicator: "3z", oya: 3, kyoku: 4 });
  const used = haisai.parse(`${hands.join("")}3z`).tiles;
  const kinds = [..."mps"].flatMap((suit) => [..."123456789"].map((rank) => rank + suit));
  const wall = [...kinds, "1z", "2z", "3z", "4z", "5z", "6z"]
    .filter((tile) => tile !== "1s" && tile !== "4s")
    .flatMap((tile) => Array((/^5[mps]/.test(tile) ? 3 : 4) - used.filter((each) => each === tile).length).fill(tile));
  for (let drawn = 0; drawn < 69; drawn++) script.turn((3 + drawn) % 4, wall[drawn]);
  return { saved: savedGame(script.draw(0, wall[69]).events), last: wall[69] };
}

/** Kan, pon and five shapes of chi, and the pass. */
export function sevenChoices() {
  const hands = ["22m23444056s678s", "147m147p189s1235z", "258m258p129s1235z", "369m369p139s1267z"];
  return savedGame(new Script(hands).turn(0, "7z").turn(1, "6z").turn(2, "6z").turn(3, "4s").events);
}
