import { signal } from "@preact/signals";
import type { Wind } from "haisai";
import type { OtherSide } from "../../board/winds.ts";

export const PLAYER_FIELDS = ["river", "calls", "passed"] as const;
export type PlayerField = (typeof PLAYER_FIELDS)[number];

/** Some tiles on the table. Without a seat they are the player's own. */
export type Target =
  | { field: "hand" | "dora" | "seen" | "ura" | "offer" | PlayerField; seat?: undefined }
  | { field: PlayerField; seat: Wind };

export const HAND: Target = { field: "hand" };

/** What gets the picker's tiles. */
export const chosenTarget = signal<Target>(HAND);
/** On a phone the picker can be put away, to read a long table. */
export const pickerOpen = signal(true);
/** Whose discard the next offer is. */
export const discarderSide = signal<OtherSide | undefined>("left");
export const tablePanelOpen = signal(false);

export function chooseTarget(target: Target): void {
  chosenTarget.value = target;
  pickerOpen.value = true;
}
