import { ownGame } from "../api/own-games.mjs";
import { haisai } from "./harness.mjs";

/** Playing is slow, so each game also stands with its suits swapped and its dragons turned, which makes 18. */
function* variantsOf(events) {
  const log = JSON.stringify(events);
  for (const suits of ["mps", "msp", "pms", "psm", "smp", "spm"]) {
    for (const dragons of ["PFC", "FCP", "CPF"]) {
      yield log
        .replace(/(?<="\d)[mps](?=r?")/g, (suit) => suits["mps".indexOf(suit)])
        .replace(/(?<=")[PFC](?=")/g, (dragon) => dragons["PFC".indexOf(dragon)]);
    }
  }
}

/** The events of different hanchan without end, as JSON text, beginning with `first` if it is given. */
export function* manyGames(first) {
  if (first) yield* variantsOf(first);
  for (let seed = 0; ; seed++) yield* variantsOf(ownGame(haisai, seed).events);
}
