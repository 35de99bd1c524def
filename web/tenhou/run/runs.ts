// The last run of each game. They outlive the view, so that opening a winning hand doesn't end one.

import { computed, signal } from "@preact/signals";
import type { Players } from "haisai";
import { CORES } from "../../client/client.ts";
import { haisai, randomSeed } from "../../client/module.ts";
import { link } from "../link.ts";
import { Run } from "./Run.ts";

export const workers = signal(CORES);

const runs = signal<Partial<Record<Players, Run>>>({});

/** The run of the game on show. */
export const currentRun = computed(() => runs.value[link.values.value.players]);

/** What repeats a run. A stopped one ends where it did, so that its link gives the results on show. */
export const repeatOf = ({ plan, status, totals }: Run) => ({
  players: plan.players,
  deals: (status.value === "stopped" && totals.value.deals) || plan.deals,
  seed: plan.seed,
  random: plan.random,
  gen: haisai.dealSettings().generator,
});

/** A stopped run's link ends where it did, but the next run is as long as that one was meant to be. */
export const askedDeals = computed(() => {
  const [run, { deals }] = [currentRun.value, link.values.value];
  return run && deals === repeatOf(run).deals ? run.plan.deals : deals;
});

export function startRun(players: Players, deals: number): void {
  const { seed, random } = link.values.value;
  const isDrawn = random || seed === undefined;
  runs.value[players]?.stop();
  const run = new Run({ players, deals, seed: isDrawn ? randomSeed() : seed, random: isDrawn }, workers.value);
  runs.value = { ...runs.value, [players]: run };
  link.set(repeatOf(run), { replace: true });
}

export function stopRun(run: Run): void {
  run.stop();
  link.set(repeatOf(run), { replace: true });
}

/** The link takes on that game's run, and keeps nothing of the other's but what the user typed. */
export function choosePlayers(players: Players): void {
  const run = runs.value[players];
  const { seed, random } = link.values.value;
  const typed = { deals: askedDeals.value, seed: random ? undefined : seed, gen: undefined, random: false };
  link.set(run ? repeatOf(run) : { players, ...typed });
}

/** A run that is out of sight would take the cores from the one on show. */
export function pauseOthers(): void {
  for (const run of Object.values(runs.value)) if (run !== currentRun.value) run.pause();
}
