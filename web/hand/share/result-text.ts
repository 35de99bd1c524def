import { phraseText } from "../../board/Phrase.tsx";
import { proseText } from "../../board/prose.tsx";
import { t as shapes } from "../../board/shape/messages.ts";
import { tileText } from "../../i18n/tiles.ts";
import { adviceLines } from "../advice/Advice.tsx";
import { t as dangerWords } from "../danger/messages.ts";
import { threatLines } from "../danger/Opponents.tsx";
import { factsOf } from "../facts.ts";
import { t as words } from "../messages.ts";
import { warningText } from "../Notices.tsx";
import { furitenLines } from "../results/Acceptance.tsx";
import type { Answer } from "../results/answer.ts";
import { orderedRows } from "../results/Discards.tsx";
import { t } from "../results/messages.ts";
import { kanLine, nineTerminalsText } from "../score/Rulings.tsx";
import { scoreLines } from "../score/ScoreCard.tsx";
import { waitValueLines } from "../score/WaitValues.tsx";
import type { Reading } from "../state/reading.ts";
import { searchLines } from "../value/Controls.tsx";
import { verdictOf, verdictPhrase } from "../verdict-words.ts";

function answerLines(state: Reading, answer: Answer): string[] {
  const { analysis, lens, columns, scoring, search } = answer;
  const accepts = analysis.accepts.map(({ tile, left }) => `${tileText(tile)}×${left}`).join(" ");
  const safeTurns = state.danger?.safeTurns ?? null;
  return [
    ...analysis.wins.map(({ form, groups }) => `${shapes.forms[form]}: ${groups.join(" ")}`),
    ...(accepts ? [`${analysis.shanten === 0 ? t.waits : words.accepts}: ${accepts}`] : []),
    ...analysis.readings.map(
      ({ finished, waiting, shape, waits }) =>
        `${[...finished, ...waiting].join(" ")}: ${shapes.shapes[shape][0]} ${waits.map(tileText).join(" ")}`,
    ),
    ...furitenLines(analysis.furiten).map((line) => `${words.furiten}: ${line}`),
    ...(lens === "advice" || state.position.offer ? adviceLines(state) : []),
    ...(lens === "advice" ? [] : orderedRows(state, answer)).map((row) => {
      const figures = [
        words.shanten(row.shanten),
        ...columns.map((column) => column.text(row)),
        row.furiten.length > 0 && words.furiten,
      ];
      return `${t.discard} ${tileText(row.tile)}: ${figures.filter(Boolean).join(" | ")}`;
    }),
    ...(scoring?.win ? scoreLines(scoring.win.sheet) : []),
    ...(scoring?.waits ? waitValueLines(scoring.waits) : []),
    ...(scoring?.kans.map(kanLine) ?? []),
    ...(scoring?.nineTerminals ? [nineTerminalsText(scoring.nineTerminals)] : []),
    ...(search ? searchLines(search) : []),
    ...threatLines(state),
    ...(safeTurns === null ? [] : [dangerWords.safeTurns(safeTurns)]),
  ];
}

/** What the page shows, for pasting into a chat. */
export function resultText(state: Reading, answer: Answer | undefined): string {
  const verdict = verdictOf(state);
  const move = state.awaitsAdvice ? undefined : verdict.move;
  return [
    state.position.hand,
    factsOf(state)
      .map(({ phrase }) => phraseText(phrase))
      .join(" · "),
    ...state.warnings.map(warningText),
    phraseText(verdictPhrase(verdict)),
    ...(move ? [`${move.text} | ${proseText(move.reason)}`] : []),
    ...(answer ? answerLines(state, answer) : []),
  ].join("\n");
}
