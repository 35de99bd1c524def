// Steps through the replay: by buttons, by keys, and by a swipe over its children.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./messages.ts";
import { STRIDES, type Stride } from "./moments.ts";
import styles from "./Stepper.module.css";

type Way = -1 | 1;

/** In CSS pixels. */
const LEAST_SWIPE = 40;

const KEYS: Record<Stride, Record<Way, string>> = {
  round: { [-1]: "[", 1: "]" },
  mistake: { [-1]: "P", 1: "N" },
  decision: { [-1]: "Shift+ArrowLeft", 1: "Shift+ArrowRight" },
  event: { [-1]: "ArrowLeft", 1: "ArrowRight" },
};
const WAYS = [-1, 1] as const;

function nameOf({ key, shiftKey, ctrlKey, altKey, metaKey, target }: KeyboardEvent): string | undefined {
  if (ctrlKey || altKey || metaKey || (target as Element).matches("textarea, select, [type=radio]")) return undefined;
  return key.length === 1 ? key.toUpperCase() : (shiftKey ? "Shift+" : "") + key;
}

interface StepperProps {
  at: number;
  /** For each stride, the moments that it stops at, in order. */
  stops: Record<Stride, readonly number[]>;
  onStep(to: number): void;
  children: ComponentChildren;
}

export function Stepper({ at, stops, onStep, children }: StepperProps): JSX.Element {
  /** A swipe goes as far as the last step did. */
  const lastStride = useRef<Stride>("decision");
  const touch = useRef<PointerEvent | undefined>(undefined);
  const goal = (stride: Stride, way: Way): number | undefined =>
    way > 0 ? stops[stride].find((stop) => stop > at) : stops[stride].findLast((stop) => stop < at);
  const step = (stride: Stride, way: Way): void => {
    const to = goal(stride, way);
    lastStride.current = stride;
    if (to !== undefined) onStep(to);
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      for (const stride of STRIDES) {
        const way = WAYS.find((each) => KEYS[stride][each] === nameOf(event));
        if (!way) continue;
        event.preventDefault();
        step(stride, way);
      }
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const endSwipe = ({ clientX, clientY }: PointerEvent): void => {
    const start = touch.current;
    touch.current = undefined;
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.abs(across) >= Math.max(LEAST_SWIPE, Math.abs(down))) step(lastStride.current, across < 0 ? 1 : -1);
  };
  const button = (stride: Stride, way: Way): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={(way > 0 ? t.next : t.previous)(t.strides[stride])}
      aria-keyshortcuts={KEYS[stride][way]}
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      aria-disabled={goal(stride, way) === undefined}
      onClick={() => step(stride, way)}
    >
      <span class={way > 0 ? styles.arrow : `${styles.arrow} back`} />
    </button>
  );
  return (
    <>
      <div
        class={styles.swipeArea}
        onPointerDown={(event) => {
          touch.current = event.pointerType !== "mouse" && event.isPrimary ? event : undefined;
        }}
        onPointerUp={endSwipe}
      >
        {children}
      </div>
      <div class={styles.steppers}>
        {STRIDES.map((stride) => (
          <div key={stride} data-stride={stride}>
            {button(stride, -1)}
            {button(stride, 1)}
            <small aria-hidden="true">
              {t.strides[stride]} <kbd>{t.keys[stride]}</kbd>
            </small>
          </div>
        ))}
      </div>
    </>
  );
}
