import type { JSX } from "preact";

export function PlayView(): JSX.Element {
  return <section />;
}
