import type { JSX } from "preact";
import { concealedOf, textOf } from "../../board/tile-text.ts";
import { copyImage, copyText } from "../../files/clipboard.ts";
import { download } from "../../files/download.ts";
import { language } from "../../i18n/language.ts";
import { shownAnswer } from "../results/answer.ts";
import type { Reading } from "../state/reading.ts";
import { handImage } from "./hand-image.ts";
import { linkTo } from "./link-to.ts";
import { t } from "./messages.ts";
import { resultText } from "./result-text.ts";

export function ShareChoices({ state, onChosen }: { state: Reading; onChosen(): void }): JSX.Element {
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
      {item(t.copyText, () => copyText(`${resultText(state, shownAnswer.current)}\n${linkTo(state)}`))}
      {item(t.saveImage, async () => download(`haisai-${concealed}.png`, await handImage(state, shownAnswer.current)))}
      {item(t.copyImage, () => copyImage(handImage(state, shownAnswer.current)))}
      <a class="button quiet" href={`https://tenhou.net/2/?${tenhouKey}=${concealed}`} target="_blank" rel="noreferrer">
        {t.tenhou}
      </a>
    </div>
  );
}
