import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useDismissal } from "../../components/dismiss.ts";
import { copyImage, copyText } from "../../files/clipboard.ts";
import { download } from "../../files/download.ts";
import { language } from "../../i18n/language.ts";
import { linkOf } from "../../state/address.ts";
import { concealedOf, textOf } from "../../table/tile-text.ts";
import type { Answer } from "../results/answer.ts";
import { writeLink } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";
import { handImage } from "./hand-image.ts";
import { t } from "./messages.ts";
import { resultText } from "./result-text.ts";

interface ShareProps {
  state: Reading;
  answer: Answer | undefined;
}

/** Written out in full, so that the example and the saved rules travel too. */
const linkTo = (state: Reading, lang?: string): string =>
  linkOf({ ...writeLink({ ...state, entered: { ...state.entered, hand: state.position.hand } }), lang });

function Choices({ state, answer, onChosen }: ShareProps & { onChosen(): void }): JSX.Element {
  const concealed = textOf(concealedOf(state.layout));
  const item = (label: string, share: () => unknown): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      disabled={state.position.hand === ""}
      onClick={() => {
        share();
        onChosen();
      }}
    >
      {label}
    </button>
  );
  // Without the `d`, Tenhou draws a random tile into a hand that waits.
  const tenhouKey = (state.standardOnly ? "p" : "q") + (state.layout.drawn ? "" : "d");
  return (
    <div class="card">
      {item(t.copyLinkInLanguage, () => copyText(linkTo(state, language.value)))}
      {item(t.copyText, () => copyText(`${resultText(state, answer)}\n${linkTo(state)}`))}
      {item(t.saveImage, async () => download(`haisai-${concealed}.png`, await handImage(state, answer)))}
      {item(t.copyImage, () => copyImage(handImage(state, answer)))}
      <a class="button quiet" href={`https://tenhou.net/2/?${tenhouKey}=${concealed}`} target="_blank" rel="noreferrer">
        {t.tenhou}
      </a>
    </div>
  );
}

export function ShareMenu({ state, answer }: ShareProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useDismissal(isOpen, [menu], () => setOpen(false));
  const onChosen = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  return (
    <div class="share" ref={menu}>
      <button type="button" class="button" onClick={() => copyText(linkTo(state))}>
        {t.copyLink}
      </button>
      <button
        ref={opener}
        type="button"
        class="button"
        aria-label={t.more}
        title={t.more}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        …
      </button>
      {isOpen && <Choices state={state} answer={answer} onChosen={onChosen} />}
    </div>
  );
}
