import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { WorkerAlert } from "../../client/WorkerAlert.tsx";
import { Alert, Segmented } from "../../components/controls.tsx";
import { formatInteger } from "../../i18n/numbers.ts";
import { refusalText } from "../../i18n/refusals.ts";
import shellStyles from "../../shell/shell.module.css";
import { formsText, shantenText } from "../forms.tsx";
import tenhouStyles from "../tenhou.module.css";
import type { Listing } from "./entry.ts";
import { HandList } from "./HandList.tsx";
import handsStyles from "./hands.module.css";
import {
  EXAMPLE,
  failure,
  type List,
  type ListedLine,
  LONGEST_IN_BOX,
  list,
  openFiles,
  reading,
  showPasted,
  showTyped,
  typed,
} from "./list-source.ts";
import { t } from "./messages.ts";

const LONGEST_UNDONE = 20_000;

const GROUPS = ["all", "complete", "tenpai", "further", "unread"] as const;
type Group = (typeof GROUPS)[number];

const groupOf = (line: ListedLine): Group =>
  "refusal" in line ? "unread" : ((["complete", "tenpai"] as const)[line.shanten + 1] ?? "further");

const grouped = computed(() => {
  const all = list.value?.lines ?? [];
  const groups: Record<Group, ListedLine[]> = { all: [], complete: [], tenpai: [], further: [], unread: [] };
  for (const line of all) groups[groupOf(line)].push(line);
  return { ...groups, all };
});

const filter = signal<Group>("all");
const page = signal(0);

function show(group: Group): void {
  filter.value = group;
  page.value = 0;
}

// A filter left from the last list would hide the new one.
effect(() => {
  if (!list.value?.isEdit) show("all");
});

const textOf = (line: ListedLine): string => ("refusal" in line ? line.text : line.hand);
const verdictOf = (line: ListedLine): string =>
  "refusal" in line ? refusalText(line.refusal) : formsText(line.forms) || shantenText(line.shanten);

function Source(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const failed = failure.value;
  const source = list.value?.source;
  const isLocked = source === "paste";
  useEffect(() => {
    if (!list.value && !reading.value) showTyped(typed.value);
  }, []);
  /** Closes the files if there are any, and otherwise empties the box. */
  const clear = (): void => showTyped(source === "files" ? typed.value : "");
  /** Does the browser's work, in one step. */
  const insert = (event: Event, text: string): void => {
    event.preventDefault();
    const box = event.currentTarget as HTMLTextAreaElement;
    const whole = box.value.slice(0, box.selectionStart) + text + box.value.slice(box.selectionEnd);
    if (whole.length > LONGEST_IN_BOX) showPasted(whole);
    else {
      box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
      showTyped(box.value);
    }
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // A short one is left to the browser, which can undo it.
    if (isLocked || text.length > LONGEST_UNDONE) insert(event, text);
  };
  // A phone's keyboard types the clipboard, and Chromium would lay out the whole box again for each line of it.
  const type = (event: InputEvent): void => {
    if (event.inputType === "insertText" && event.cancelable && event.data?.includes("\n")) insert(event, event.data);
  };
  const edit = (event: InputEvent): void => {
    const isKeystroke = event.data?.length === 1 || /^(delete|insertLineBreak|insertComposition)/.test(event.inputType);
    showTyped((event.currentTarget as HTMLTextAreaElement).value, isKeystroke);
  };
  const pick = (input: HTMLInputElement): void => {
    openFiles([...(input.files ?? [])]);
    // Choosing the same file again, once it is mended, must read it again.
    input.value = "";
  };
  return (
    <section class="card stack">
      <div>
        <h2>{t.check.title}</h2>
        <p class="note">{t.check.help}</p>
      </div>
      <textarea
        class="field"
        rows={10}
        wrap={isLocked ? "soft" : "off"}
        aria-label={t.check.box}
        placeholder={isLocked ? t.check.tooLong : source === "files" ? "" : EXAMPLE}
        readOnly={isLocked}
        spellcheck={false}
        autocapitalize="off"
        value={typed.value}
        onInput={edit}
        onBeforeInput={type}
        onPaste={paste}
      />
      <div class="row">
        <button type="button" class="button primary" onClick={() => picker.current?.click()}>
          {t.check.open}
        </button>
        <input ref={picker} type="file" multiple hidden onChange={(event) => pick(event.currentTarget)} />
        <button type="button" class="button quiet" onClick={clear}>
          {t.check.clear}
        </button>
      </div>
      {failed &&
        ("text" in failed ? (
          <Alert>{failed.text()}</Alert>
        ) : (
          <WorkerAlert failure={failed.worker} onRetry={failed.retry} />
        ))}
    </section>
  );
}

function Verdicts({ source, names, lines }: List): JSX.Element {
  const groups = grouped.value;
  const listing: Listing<ListedLine> = {
    items: groups[filter.value],
    isHand: (line) => "hand" in line,
    describe: (line) => ({
      place: `${line.file ? `${line.file} · ` : ""}${t.check.line(formatInteger(line.line))}`,
      slug: `line-${line.line}`,
      text: textOf(line),
      verdict: verdictOf(line),
      wins: groupOf(line) === "complete",
    }),
    csvHeadings: t.check.headings,
    csvRow: (line) => [
      line.file ?? names[0] ?? "",
      line.line,
      textOf(line),
      "shanten" in line ? line.shanten : "",
      verdictOf(line),
    ],
    fileName: "checked-hands",
  };
  const summary = t.check.summary(formatInteger(groups.all.length), formatInteger(groups.unread.length));
  const firstLine = lines[0]?.line ?? 1;
  return (
    <section class={`card stack ${handsStyles.verdicts}`}>
      <div>
        <h2>{source === "files" ? names.join(", ") : t.check.sources[source]}</h2>
        <p class="note" role="status">
          {reading.value ? t.check.reading : summary}
        </p>
        {firstLine > 1 && names.length < 2 && <p class="note">{t.check.startsAt(formatInteger(firstLine))}</p>}
      </div>
      <Segmented
        label={t.check.show}
        hideLabel
        choices={GROUPS.map((value) => ({
          value,
          label: `${t.check.groups[value]} ${formatInteger(groups[value].length)}`,
        }))}
        value={filter.value}
        onChange={show}
      />
      <HandList listing={listing} page={page} />
    </section>
  );
}

export function ListCheck(): JSX.Element {
  return (
    <div class={tenhouStyles.listLayout}>
      <Source />
      {list.value ? (
        <Verdicts {...list.value} />
      ) : (
        !failure.value && <p class={shellStyles.loading}>{t.check.reading}</p>
      )}
    </div>
  );
}
