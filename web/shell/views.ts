import { computed, effect } from "@preact/signals";
import type { ComponentType } from "preact";
import { HandView } from "../hand/HandView.tsx";
import { type Params, params } from "../state/address.ts";

export const VIEWS = ["hand", "tenhou", "utakaze"] as const;
export type ViewName = (typeof VIEWS)[number];

/** Most visits are for a hand, so only the other views wait to be asked for. */
export const loadView: Record<ViewName, () => Promise<ComponentType>> = {
  hand: async () => HandView,
  tenhou: async () => (await import("../tenhou/TenhouView.tsx")).TenhouView,
  utakaze: async () => (await import("../utakaze/UtakazeView.tsx")).UtakazeView,
};

export const currentView = computed<ViewName>(() => VIEWS.find((name) => name === params.value.view) ?? "hand");

/** A link holds one view's state; the tabs lead back to where each view was left. */
export const lastParams: Record<ViewName, Params> = {
  hand: {},
  tenhou: { view: "tenhou" },
  utakaze: { view: "utakaze" },
};

effect(() => {
  lastParams[currentView.value] = params.value;
});
