import type { ComponentChildren, JSX } from "preact";
import { hrefOf, open, type Params } from "../state/address.ts";

interface AppLinkProps {
  to: Params;
  children: ComponentChildren;
  class?: string;
  label?: string;
  current?: boolean;
}

/** A real link to another state of the page, which a plain click follows without reloading. */
export function AppLink({ to, children, class: className, label, current }: AppLinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open(to);
    scrollTo(0, 0);
  };
  return (
    <a
      href={hrefOf(to)}
      class={className}
      aria-label={label}
      aria-current={current ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
