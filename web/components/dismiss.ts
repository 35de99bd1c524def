import { useLayoutEffect } from "preact/hooks";

/**
 * While `isOpen`, calls `close` on Escape, and on a press outside `parts`.
 * A popover's own light dismissal misses taps in iOS 17 to 18.2 (WebKit bug 267688).
 */
export function useDismissal(isOpen: boolean, parts: readonly { current: Element | null }[], close: () => void): void {
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const isInside = ({ target }: Event): boolean => parts.some(({ current }) => current?.contains(target as Node));
    document.addEventListener("pointerdown", (event) => isInside(event) || close(), listening);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, [isOpen]);
}
