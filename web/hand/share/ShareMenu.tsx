import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useDismissal } from "../../components/dismiss.ts";
import { copyText } from "../../files/clipboard.ts";
import styles from "../hand.module.css";
import { details } from "../later.ts";
import type { Reading } from "../state/reading.ts";
import { linkTo } from "./link-to.ts";
import { t } from "./messages.ts";

export function ShareMenu({ state }: { state: Reading }): JSX.Element {
  const Choices = details.value?.ShareChoices;
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useDismissal(isOpen, [menu], () => setOpen(false));
  const onChosen = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  return (
    <div class={styles.share} ref={menu}>
      <button type="button" class="button quiet" onClick={() => copyText(linkTo(state))}>
        {t.copyLink}
      </button>
      <button
        ref={opener}
        type="button"
        class="button quiet"
        aria-label={t.more}
        title={t.more}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        …
      </button>
      {isOpen && Choices && <Choices state={state} onChosen={onChosen} />}
    </div>
  );
}
