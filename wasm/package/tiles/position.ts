/** "3m", "0p" (a red five), "1z" to "7z" (East, South, West, North, white, green, red). */
export type Tile = string;
export type Wind = "E" | "S" | "W" | "N";

/** Every string of tiles takes any notation. */
export interface Discards {
  /** All of a player's discards, in order. */
  river?: string | undefined;
  /** Where in `river`, from 0, lie those that were called away. */
  called?: number[] | undefined;
  /** Where in `river` the riichi tile lies. */
  riichi?: number | undefined;
  /** Others' discards let go since the riichi, or else since the player's last turn. */
  passed?: string | undefined;
  /** Where in `river` lie those that were the tile just drawn. */
  tsumogiri?: number[] | undefined;
  /** Whom the player's open calls came from. */
  claims?: Claim[] | undefined;
  doubleRiichi?: boolean | undefined;
  /** No discard of the player's, and no call, has followed the riichi. */
  ippatsu?: boolean | undefined;
}

export interface Claim {
  /** Which of the player's calls, from 0. */
  call: number;
  from: Wind;
  /** The tile taken. */
  tile: Tile;
  /** How many tiles the player had discarded by then. */
  turn?: number | undefined;
  /** The tile that later made the pon a kan. */
  added?: Tile | undefined;
}

/** A tile that may be claimed. If that seat's river is given, a discard is its last tile, and counts once. */
export interface Offer {
  tile: Tile;
  from: Wind;
  /** "discard" unless given. */
  type?: "discard" | "added-kan" | "closed-kan" | undefined;
}

export type RoundNumber = 1 | 2 | 3 | 4;

export interface Opponent extends Discards {
  seat: Wind;
  calls?: string | undefined;
}

export interface Position extends Discards {
  /** "23m11z[345p][777z](1111s)": concealed tiles, [calls], (closed kans). */
  hand: string;
  /** "E" unless given. */
  round?: Wind | "" | undefined;
  /** "S" unless given; "E" deals. */
  seat?: Wind | "" | undefined;
  /** The indicators, not the dora. */
  dora?: string | undefined;
  /** Any other face-up tiles. */
  seen?: string | undefined;
  opponents?: Opponent[] | undefined;
  rules?: Partial<Rules> | undefined;
  /** 1 unless given; with `round: "S"`, 4 is the last round of a hanchan. */
  roundNumber?: RoundNumber | undefined;
  honba?: number | undefined;
  /** All on the table; unless given, one for each riichi. */
  sticks?: number | undefined;
  /** By seat, after paying for riichi; unless given, level at the start, less each riichi. */
  scores?: Record<Wind, number> | undefined;
  /** In the live wall, 0 to 70; unless given, worked out from the rivers. */
  tilesLeft?: number | undefined;
  /** With 3n+1 tiles. */
  offer?: Offer | undefined;
  /** The tile that the last call, a chi or pon, has just taken; its discard is still to come. */
  justCalled?: Tile | undefined;
  /** The drawn tile is a kan's replacement. */
  replacement?: boolean | undefined;
  /** Riichi has been called, and its discard is still to come. */
  declaring?: boolean | undefined;
}

/** A text in any notation, or an array of tiles. */
export type Tiles = string | readonly Tile[];

export type PresetKey = "tenhou" | "mahjong-soul" | "m-league" | "ema" | "ema-2025" | "wrc";
export type RulesOrPreset = Partial<Rules> | PresetKey;

/** What an argument may have in place of a field of a result: an array for a text of tiles, a key for the rules. */
export type Lenient<Fields> = {
  [Key in keyof Fields]: Key extends "rules"
    ? RulesOrPreset | undefined
    : Key extends "opponents"
      ? readonly Lenient<Opponent>[] | undefined
      : Key extends "hand" | "dora" | "seen" | "river" | "passed" | "calls" | "ura"
        ? Fields[Key] | readonly Tile[]
        : Fields[Key];
};

/** Wherever a position goes, tiles stand for `{ hand }`. */
export type PositionInput = Lenient<Position> | Tiles;

/** The defaults are Tenhou's. */
export interface Rules {
  /** true: one red five a suit is in the wall. */
  redFives: boolean;
  /** true. */
  openTanyao: boolean;
  /** false; different yakuman add up either way. */
  doubleYakuman: boolean;
  /** true. */
  countedYakuman: boolean;
  /** false. */
  roundUpMangan: boolean;
  /** 4. */
  doubleWindPairFu: 2 | 4;
  /** "waits": a kan in riichi must keep the waits; "shapes": every reading too. */
  riichiKan: "waits" | "shapes";
  /** false; true: a wait whose four copies are in the hand and its own calls is not tenpai. */
  callsBlockWaits: boolean;
  /** true: yakuman add up; false: a hand is paid one at most. */
  stackedYakuman: boolean;
  /** true: nine terminals, four winds, four riichi and four kans abort the round. */
  abortiveDraws: boolean;
  /** false. A ron before the player's first draw is worth at least a mangan. */
  renhou: boolean;
  /** false. The dealer is dealt 14 tiles, so its tenhou takes the best winning tile. */
  dealtFourteen: boolean;
  /** "hanchan". */
  length: "hanchan" | "east";
  /** 25,000. */
  startingPoints: number;
  /** 30,000. Results count from here. What the four starts lack of it is the oka, and goes to first place. */
  returnPoints: number;
  /** 20. In thousands: from fourth place to first, and from third to second. */
  firstUma: number;
  /** 10. */
  secondUma: number;
  /** false. Level players share their places. Otherwise the seats of East 1 decide. */
  splitTies: boolean;
  /** true. A score below zero ends the game. */
  bust: boolean;
  /** true. The game goes on for up to one more wind while nobody has 30,000. */
  extension: boolean;
  /** true. The last dealer's repeat ends the game if it is first with 30,000. */
  dealerStops: boolean;
  /** true. The sticks left at the end go to first place, and not to nobody. */
  leftoverSticks: boolean;
  /** "two". How many may win on one discard. Past "one" the nearest wins alone; past "two" the round is aborted. */
  ronWinners: "one" | "two" | "three";
  /** false. Each winner of a ron is paid the honba and takes its own stick back. Otherwise the nearest takes all. */
  winnersShare: boolean;
  /** true. */
  nagashiMangan: boolean;
  /** false. Feeding the fourth kan makes a player liable, as the last dragon or wind does. */
  liabilityForKans: boolean;
  /** true. A liable player answers for every yakuman of the hand, and not just the one that it fed. */
  liabilityForAll: boolean;
  /** true. On a ron the liable player pays the honba, and not the discarder. */
  liablePaysHonba: boolean;
  /** true. An open kan's indicator is turned after the discard, and not at once. */
  delayedKanDora: boolean;
  /** true. Riichi takes 1,000 points that the player has. */
  riichiNeedsPoints: boolean;
  /** 4. The tiles that riichi needs in the live wall, 0 to 4. */
  riichiNeedsTiles: number;
  /** false. Thirteen orphans may rob a closed kan. */
  robClosedKan: boolean;
}
