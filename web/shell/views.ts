import { computed, effect } from "@preact/signals";
import type { Part } from "haisai";
import type { ComponentType } from "preact";
import { loadCore } from "../client/module.ts";
import { type Params, params } from "../state/address.ts";

export const MAIN_VIEWS = ["hand", "play", "review", "practice"] as const;
export const ODDS_VIEWS = ["tenhou", "utakaze"] as const;
const VIEWS = [...MAIN_VIEWS, ...ODDS_VIEWS, "reference"] as const;
export type ViewName = (typeof VIEWS)[number];

async function load(view: Promise<ComponentType>, ...parts: Part[]): Promise<ComponentType> {
  return (await Promise.all([view, loadCore(...parts)]))[0];
}

/** Each view and the parts of the core that it calls are fetched side by side, when it is first opened. */
export const loadView: Record<ViewName, () => Promise<ComponentType>> = {
  hand: () =>
    load(
      import("../hand/HandView.tsx").then(({ HandView }) => HandView),
      "hand",
    ),
  play: () =>
    load(
      import("../play/PlayView.tsx").then(({ PlayView }) => PlayView),
      "hand",
      "game",
    ),
  review: () =>
    load(
      import("../review/ReviewView.tsx").then(({ ReviewView }) => ReviewView),
      "hand",
      "game",
    ),
  practice: () =>
    load(
      import("../practice/PracticeView.tsx").then(({ PracticeView }) => PracticeView),
      "hand",
      "study",
    ),
  reference: () =>
    load(
      import("../reference/ReferenceView.tsx").then(({ ReferenceView }) => ReferenceView),
      "hand",
    ),
  tenhou: () =>
    load(
      import("../tenhou/TenhouView.tsx").then(({ TenhouView }) => TenhouView),
      "hand",
      "deal",
    ),
  utakaze: () =>
    load(
      import("../utakaze/UtakazeView.tsx").then(({ UtakazeView }) => UtakazeView),
      "utakaze",
    ),
};

export const currentView = computed<ViewName>(() => VIEWS.find((name) => name === params.value.view) ?? "hand");

/** A link holds one view's state; the tabs lead back to where each view was left. */
export const lastParams: Record<ViewName, Params> = {
  hand: {},
  play: { view: "play" },
  review: { view: "review" },
  practice: { view: "practice" },
  reference: { view: "reference" },
  tenhou: { view: "tenhou" },
  utakaze: { view: "utakaze" },
};

effect(() => {
  lastParams[currentView.value] = params.value;
});
