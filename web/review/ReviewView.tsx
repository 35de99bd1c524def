import type { JSX } from "preact";

export function ReviewView(): JSX.Element {
  return <section />;
}
