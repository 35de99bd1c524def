import type { JSX } from "preact";
import { Alert } from "../components/controls.tsx";
import { Fold } from "../components/Fold.tsx";
import { formatInteger } from "../i18n/numbers.ts";
import { refusalCause } from "../i18n/refusals.ts";
import { MOST_FILES, MOST_MEGABYTES } from "./library/files.ts";
import { t } from "./messages.ts";
import { followLink, type Problem, problems, tenhouIdOf } from "./opening.ts";
import styles from "./review.module.css";

const LISTED = 6;

function causeText(cause: Problem["cause"]): string {
  if (cause === "too-many") return t.tooMany(formatInteger(MOST_FILES));
  if (cause === "too-large") return t.tooLarge(MOST_MEGABYTES);
  return typeof cause === "string" ? t.causes[cause] : refusalCause(cause);
}

/** With the `id` of a game, the first step is a link to its log. */
export function TenhouSteps({ id }: { id?: string | undefined }): JSX.Element {
  const [paste, download, open] = t.tenhouSteps;
  return (
    <ol>
      {id ? (
        <li>
          <a
            href={`https://tenhou.net/0/log/?${id}`}
            target="_blank"
            rel="noreferrer"
            onClick={followLink}
            onAuxClick={followLink}
            onContextMenu={followLink}
          >
            {t.tenhouLink}
          </a>
        </li>
      ) : (
        <li>{paste}</li>
      )}
      <li>{download}</li>
      <li>{open}</li>
    </ol>
  );
}

export function SoulSteps(): JSX.Element {
  return (
    <ol>
      {t.soulSteps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

const line = ({ cause, fileName }: Problem, place: number): JSX.Element => (
  <p key={place}>
    {fileName && (
      <>
        <b>
          <bdi>{fileName}</bdi>
        </b>
        {t.colon}
      </>
    )}
    {causeText(cause)}
  </p>
);

export function Problems(): JSX.Element | null {
  const all = problems.value;
  const [first] = all;
  if (!first) return null;
  const close = (
    <button
      type="button"
      class="button"
      onClick={() => {
        problems.value = [];
      }}
    >
      {t.close}
    </button>
  );
  const pasted = typeof first.cause === "object" && !first.fileName ? first.cause : undefined;
  if (pasted?.reason === "log-is-tenhou-link" || pasted?.reason === "log-is-mahjong-soul-link") {
    const isTenhou = pasted.reason === "log-is-tenhou-link";
    return (
      <div class={`card ${styles.linkHelp}`} role="alert">
        <h2>{isTenhou ? t.tenhouTitle : t.soulTitle}</h2>
        <p>{t.fetchesNothing}</p>
        {isTenhou ? <TenhouSteps id={tenhouIdOf(pasted)} /> : <SoulSteps />}
        {close}
      </div>
    );
  }
  return (
    <Alert>
      {all.slice(0, LISTED).map(line)}
      {all.length > LISTED && <Fold summary={t.moreProblems(all.length - LISTED)}>{all.slice(LISTED).map(line)}</Fold>}
      {close}
    </Alert>
  );
}
