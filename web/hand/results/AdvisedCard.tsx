import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import handStyles from "../hand.module.css";
import styles from "./AdvisedCard.module.css";

/** The card of moves. While the adviser thinks it is blank and as high as it was, so that nothing under it jumps. */
export function AdvisedCard({ isAwaited, children }: { isAwaited: boolean; children: ComponentChildren }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const height = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (!card.current) return;
    const observer = new ResizeObserver(() => {
      height.current = card.current?.offsetHeight;
    });
    observer.observe(card.current);
    return () => observer.disconnect();
  }, [isAwaited]);
  return isAwaited ? (
    <div class={handStyles.awaited} style={height.current ? { minHeight: `${height.current}px` } : undefined} />
  ) : (
    <section ref={card} class={`card stack ${styles.moves}`}>
      {children}
    </section>
  );
}
