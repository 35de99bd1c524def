import type { JSX } from "preact";

export function PracticeView(): JSX.Element {
  return <section />;
}
