import { signal } from "@preact/signals";
import type { JSX } from "preact";
import styles from "./Toast.module.css";

const text = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Confirms an action that leaves no other trace, such as copying. */
export function announce(message: string): void {
  text.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => {
    text.value = "";
  }, 2500);
}

export function Toast(): JSX.Element {
  return (
    <div class={styles.toast} role="status">
      {text.value}
    </div>
  );
}
