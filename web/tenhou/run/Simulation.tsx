import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CORES } from "../../client/client.ts";
import { haisai } from "../../client/module.ts";
import { Alert } from "../../components/controls.tsx";
import { Term } from "../../components/Term.tsx";
import { copyText } from "../../files/clipboard.ts";
import { formatInteger } from "../../i18n/numbers.ts";
import { linkOf } from "../../state/address.ts";
import { readInteger } from "../../state/param.ts";
import { link, readCount, SEEDS } from "../link.ts";
import { NumberField, useTypedNumber } from "../NumberField.tsx";
import styles from "../tenhou.module.css";
import { ARTICLE } from "./Article.tsx";
import { Convergence } from "./Convergence.tsx";
import { Estimates } from "./Estimates.tsx";
import { t } from "./messages.ts";
import { Progress } from "./Progress.tsx";
import { RunButton } from "./RunButton.tsx";
import { askedDeals, currentRun, pauseOthers, repeatOf, startRun, stopRun, workers } from "./runs.ts";

function WorkerChoice({ disabled }: { disabled: boolean }): JSX.Element {
  return (
    <div class={styles.labelled}>
      <span>
        <Term help={t.controls.workersHelp}>{t.controls.workers}</Term>
      </span>
      <select
        class="field"
        aria-label={t.controls.workers}
        value={workers.value}
        disabled={disabled}
        onChange={(event) => {
          workers.value = Number(event.currentTarget.value);
        }}
      >
        {Array.from({ length: CORES }, (_, i) => (
          <option key={i} value={i + 1}>
            {i + 1}
          </option>
        ))}
      </select>
    </div>
  );
}

function Controls(): JSX.Element {
  const run = currentRun.value;
  const active = run && !run.over ? run : undefined;
  const running = active?.status.value === "running";
  const linked = link.values.value;
  const count = askedDeals.value ?? ARTICLE.deals;
  const deals = useTypedNumber({
    shown: formatInteger(count),
    read: readCount,
    set: (value) => link.set({ deals: value }, { replace: true }),
  });
  const seed = useTypedNumber({
    shown: linked.random ? "" : String(linked.seed ?? ""),
    read: (text) => readInteger(text, SEEDS),
    unreadable: t.controls.badSeed(SEEDS.to),
    optional: true,
    set: (value) => link.set({ seed: value, random: false }, { replace: true }),
  });
  const { generator } = haisai.dealSettings();
  const start = (): void => {
    if (!deals.cause && !seed.cause) startRun(linked.players, count);
  };

  // Start and Pause are two buttons, so that a click meant for one never does the work of the other.
  return (
    <form class="stack">
      <div class={`${styles.fields} ${styles.runFields}`}>
        <NumberField label={t.controls.deals} help={t.controls.dealsHelp} number={deals} readOnly={!!active} />
        <NumberField
          label={t.controls.seed}
          help={t.controls.seedHelp}
          number={seed}
          placeholder={t.controls.random}
          readOnly={!!active}
        />
        <WorkerChoice disabled={!!active} />
      </div>
      <div class={`row ${styles.runButtons}`}>
        <RunButton primary label={t.controls.start} onClick={!active && start} />
        <RunButton
          label={active && !running ? t.controls.resume : t.controls.pause}
          onClick={active && (() => (running ? active.pause() : active.resume()))}
        />
        <RunButton label={t.controls.stop} onClick={active && (() => stopRun(active))} />
        <RunButton
          label={t.controls.link}
          onClick={run && (() => copyText(linkOf(link.paramsWith({ ...repeatOf(run), random: false }))))}
        />
      </div>
      {deals.cause && <Alert>{deals.cause}</Alert>}
      {seed.cause && <Alert>{seed.cause}</Alert>}
      {linked.gen && linked.gen !== generator && <Alert>{t.controls.otherGenerator(linked.gen, generator)}</Alert>}
    </form>
  );
}

export function Simulation(): JSX.Element {
  const run = currentRun.value;
  useEffect(pauseOthers, [run]);
  return (
    <section class={`card stack ${styles.simulation}`}>
      <h2>{t.controls.title}</h2>
      <Controls />
      <Progress run={run} />
      <Estimates run={run} players={link.values.value.players} />
      {run && <Convergence run={run} />}
    </section>
  );
}
