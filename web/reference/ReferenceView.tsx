// The yaku, the table of han and fu, and the terms. It has no tab: terms and Practice lead here.
import type { YakuEntry } from "haisai";
import type { ComponentChildren, JSX } from "preact";
import { yakuGloss, yakuName } from "../board/score/yaku-names.ts";
import { attempt, haisai } from "../client/module.ts";
import { AppLink } from "../components/AppLink.tsx";
import { Alert } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { type EntryKey, exampleOf, sentenceOf, type TermKey, termName } from "../glossary/entries.ts";
import { TERMS } from "../glossary/terms.ts";
import { refusalCause } from "../i18n/refusals.ts";
import { rulesName } from "../i18n/rules.ts";
import { params } from "../state/address.ts";
import { presetOf, readRules } from "../state/rules-link.ts";
import type { Damage } from "../state/schema.ts";
import { savedRules } from "../state/settings.ts";
import { t } from "./messages.ts";
import { PointsTable } from "./PointsTable.tsx";
import styles from "./reference.module.css";

function worthOf({ closed, open, yakuman }: YakuEntry): string {
  if (yakuman > 0) return t.yakuman(yakuman);
  return open === closed ? t.han(closed) : `${t.han(closed)} · ${open > 0 ? t.open(open) : t.closedOnly}`;
}

function Entry({
  entry,
  name,
  children,
}: {
  entry: EntryKey;
  name: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div data-entry={entry}>
      <dt>
        <b>{name}</b> {children}
      </dt>
      <dd>
        {sentenceOf(entry)}{" "}
        <AppLink to={exampleOf(entry)} label={t.exampleOf(name)}>
          {t.example}
        </AppLink>
      </dd>
    </div>
  );
}

export function ReferenceView(): JSX.Element {
  const damage: Damage[] = [];
  const rules =
    readRules(params.value, damage) ?? readRules(Object.fromEntries(new URLSearchParams(savedRules.value)), []);
  const { value: tables, error } = attempt(() => haisai.scoringReference(rules));
  if (error) return <Alert>{refusalCause(error)}</Alert>;
  return (
    <div class={styles.reference}>
      <header class="row">
        <h2>{t.title}</h2>
        <span class="note">{rulesName(presetOf(rules ?? {})?.key)}</span>
        <DamagedLink damage={damage} />
      </header>
      <section class="card stack" id="yaku-list">
        <h3>{t.yaku}</h3>
        <dl class={styles.entries}>
          {tables.yaku.map((each) => (
            <Entry key={each.yaku} entry={each.yaku} name={yakuName(each.yaku)}>
              <small>{yakuGloss(each.yaku)}</small> <span class={styles.worth}>{worthOf(each)}</span>
            </Entry>
          ))}
        </dl>
      </section>
      <div class="stack">
        <PointsTable points={tables.points} />
        <section class="card stack" id="term-list">
          <h3>{t.terms}</h3>
          <dl class={styles.entries}>
            {(Object.keys(TERMS) as TermKey[]).map((key) => (
              <Entry key={key} entry={key} name={termName(key)} />
            ))}
          </dl>
        </section>
      </div>
    </div>
  );
}
