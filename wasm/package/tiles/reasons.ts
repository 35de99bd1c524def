import type { Wording } from "../wording.js";

export const tileReasons = {
  "unknown-character": ({ text }) => `“${text}” is not part of any tile notation.`,
  "unknown-suit": ({ text }) => `“${text}” is not a suit. The suits are m, p, s and z.`,
  "no-suit": ({ text }) => `“${text}” has no suit. Put m, p, s or z after it.`,
  "suit-without-digits": ({ text }) => `The suit “${text}” has no digits.`,
  "no-such-honour": ({ text }) => `There is no honour ${text}. They run from 1z (East) to 7z (red dragon).`,
  "red-not-five": ({ text }) => `“${text}” marks a red five, but stands beside no five of a suit.`,
  "ambiguous-red": ({ text }) => `“${text}” could redden the five before it or the one after. Write a red five as 0.`,
  "ambiguous-we": () => "“we” could be East or West here. Write 1z for East or 3z for West.",
  "ambiguous-hyphen": () =>
    "A hyphen here could mark a call, a range or a gap. Write each tile out, and put calls in brackets: [456m].",
  "ambiguous-star": () =>
    "“*” marks a riichi, a red five or a called tile, depending on the notation. Write a red five as 0 and a call as [456m], or leave it out.",
  "ambiguous-bracket": () => "These brackets may or may not mean a call. Write a call as [123m], or leave them out.",
  "ambiguous-kan": () =>
    "This kan could be open or closed. Write [1111m] for an open one, or (1111m) for a closed one.",
  "ambiguous-call-name": () =>
    "This name could belong to the tiles before it or to those after. Put the call in brackets, as in [123m].",
  "call-name-without-set": () => "The tiles beside this name are not the call that it names.",
  "turned-tile-outside-call": ({ text }) =>
    `“${text}” marks a called tile, but is not one call. Write the call apart, as in 4'56m or [456m].`,
  "face-down-outside-kan": () => "A face-down tile can be read only in a closed kan, as in 0110z.",
  "bracketed-digits": ({ text }) =>
    `“${text}” has no suit. Some texts mean dots by round brackets; for those, put p after the digits instead.`,
  "options-after-plus": ({ text }) =>
    `“${text}” looks like another calculator's options, such as riichi or the winds. Leave it out, and set them apart from the hand.`,
  "dora-count": ({ max }) => `Name from one to ${max} tiles as dora, and keep them apart from the hand.`,
  "dora-in-tiles": () => "A dora can't stand among these tiles. Leave it out, and give its indicator as the dora.",
  "unclosed-call": () => "This call's bracket is never closed.",
  "unopened-call": () => "This closing bracket has no matching opening one.",
  "misplaced-draw-mark": () => "ツモ or ロン must stand beside the last concealed tile.",
  "unknown-link": () => "This link is not one to Tenhou's calculator (tenhou.net/2/?q=…).",
  "call-not-allowed": () => "A call can't stand here: write plain tiles without brackets.",
  "tile-outside-call": () => "Each call goes in brackets, as in [345p] or (1111s).",
  "call-size": ({ tiles }) => `[${tiles}] is no call: a call has three or four tiles.`,
  "call-not-a-set": ({ tiles }) => `[${tiles}] is not a run, a triplet or a kan.`,
  "closed-kan-not-four": ({ tiles }) => `(${tiles}) is not four of a kind. Other calls go in square brackets.`,
  "fifth-copy": ({ tile }) => `That makes five of ${tile}, and there are only four.`,
  "too-many-tiles": ({ count, max }) => `The hand has ${count} tiles, each call counted as three; the most is ${max}.`,
  "too-many-calls": ({ max }) => `A player has at most ${max} calls.`,
  "needs-a-tile": ({ count }) => `A hand of ${count} tiles has neither a wait nor a discard. Add or remove a tile.`,
  "short-hand": ({ count }) => `This needs a whole hand, and there are only ${count} tiles.`,
  "needs-a-discard": ({ count }) => `A hand of ${count} tiles has drawn, and must discard first.`,
  "needs-a-draw": ({ count }) => `A hand of ${count} tiles must draw first.`,
  "not-one-tile": () => "Give exactly one tile.",
  "tile-not-held": ({ tile }) => `The hand holds no concealed ${tile}.`,
  "discard-in-riichi": ({ tile }) => `In riichi only the tile just drawn may be discarded, not ${tile}.`,
  "riichi-without-tenpai": ({ tile }) =>
    `Discarding ${tile} leaves the hand out of tenpai, so it can't be the riichi tile.`,
  "swap-call": ({ tile }) => `${tile} would have made the same call, so it may not be discarded right after it.`,
  "nothing-to-draw": () => "Every tile is visible, so none is left to draw.",
  "seat-taken": ({ seat }) => `Two players sit in seat ${seat}.`,
  "called-outside-river": ({ length }) => `A called tile lies outside the river, which has ${length} tiles.`,
  "called-twice": () => "One discard is marked as called twice.",
  "riichi-outside-river": ({ length }) => `The riichi tile lies outside the river, which has ${length} tiles.`,
  "tsumogiri-outside-river": ({ length }) =>
    `A tile marked as just drawn lies outside the river, which has ${length} tiles.`,
  "claim-without-call": () =>
    "A claimed tile must be in an open call, once, and come from a seat that the call can take from.",
  "offer-from-self": () => "A player can't claim its own tile.",
  "offer-not-last-discard": () => "The tile on offer must be the last in that seat's river, and not yet called.",
  "no-call-just-made": () =>
    "A tile just called must be in the last call, a chi or pon, with the discard still to come.",
  "replacement-without-kan": () => "A replacement tile is drawn after a kan or a pulled north.",
  "tile-not-in-wall": ({ tile }) => `Three players play without 2m to 8m, so there is no ${tile}.`,
  "no-north-seat": () => "Three players sit East, South and West, so there is no fourth player.",
  "chi-of-three": () => "Three players play without chi.",
  "no-north-to-pull": () => "Only a north can be pulled, and only with three players.",
  "nothing-to-declare": () => "Riichi is declared once, with a closed hand that has drawn.",
  "riichi-with-open-call": () => "A player with an open call can't be in riichi.",
} satisfies Record<string, Wording>;
