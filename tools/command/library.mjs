// One player's reviewed games. A game counts once, by its fullest record.

/** @typedef {{ marks: string[], time: number, record: import("haisai").GameRecord }} Filed */

export class Library {
  #haisai;
  /** By the mark of the first round. @type {Map<string | undefined, Filed[]>} */
  #games = new Map();

  /** @param {import("haisai").Haisai} haisai */
  constructor(haisai) {
    this.#haisai = haisai;
  }

  /** @param {import("haisai").Log} log @param {import("haisai").GameRecord} record */
  add(log, record) {
    const marks = this.#haisai.gameIdentity(log);
    const alike = this.#games.get(marks[0]) ?? [];
    if (alike.some((each) => each.marks.includes(marks.at(-1) ?? ""))) return;
    const others = alike.filter((each) => !marks.includes(each.marks.at(-1) ?? ""));
    this.#games.set(marks[0], [...others, { marks, time: log.source.playedAt ?? 0, record }]);
  }

  /** For four players, and then for three. */
  progress() {
    const games = [...this.#games.values()].flat().sort((one, other) => one.time - other.time);
    const records = games.map(({ record }) => record);
    return [4, 3].flatMap(
      (count) => this.#haisai.playerProgress(records.filter((each) => each.players === count)) ?? [],
    );
  }
}
