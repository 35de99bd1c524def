import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Alert } from "../components/controls.tsx";
import { DamagedLink } from "../components/DamagedLink.tsx";
import { params } from "../state/address.ts";
import { practiceLevel } from "../state/settings.ts";
import { Backup } from "./backup/Backup.tsx";
import { Home } from "./home/Home.tsx";
import { t } from "./messages.ts";
import styles from "./practice.module.css";
import { Session } from "./Session.tsx";
import { prepare } from "./state/course.ts";
import { type PracticeLink, readLink } from "./state/link.ts";
import { isRead, storageTrouble, unreadableItems } from "./state/record.ts";
import { drillTable } from "./state/table.ts";

function Page({ link }: { link: PracticeLink }): JSX.Element {
  const { course, posed, unaskable } = link;
  const isHome = !(course.set ?? course.drill ?? posed ?? unaskable);
  useEffect(() => {
    if (!course.page) prepare({ ...course, drill: course.drill ?? posed?.question.drill });
  }, [link, practiceLevel.value, drillTable.value]);
  if (course.page) return <Backup />;
  return isHome ? <Home /> : <Session link={link} />;
}

export function PracticeView(): JSX.Element {
  const all = params.value;
  const link = useMemo(() => readLink(all), [all]);
  return (
    <div class={`${styles.practice} stack`}>
      <DamagedLink damage={link.damage} />
      {storageTrouble.value && <Alert>{t.storage[storageTrouble.value]}</Alert>}
      {unreadableItems.value > 0 && <p class="note">{t.unreadable(unreadableItems.value)}</p>}
      {isRead.value && <Page link={link} />}
    </div>
  );
}
