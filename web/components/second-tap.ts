// The second half of a double tap lands on whatever has taken the first one's place, which nobody meant to press.

const MILLISECONDS = 350;
const PIXELS = 30;

const touches: PointerEvent[] = [];

addEventListener(
  "pointerup",
  (event) => {
    touches.push(event);
    touches.splice(0, event.pointerType === "touch" ? touches.length - 2 : touches.length);
  },
  { capture: true },
);

/** Of a click. A mouse counts its own; Safari gives every tap a count of 1, so taps are told by time and place. */
export function isSecondTap({ detail }: MouseEvent): boolean {
  const [first, second] = touches;
  if (detail === 2) return true;
  return (
    detail > 0 &&
    first !== undefined &&
    second !== undefined &&
    second.timeStamp - first.timeStamp < MILLISECONDS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < PIXELS
  );
}

/** For `onClickCapture`. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (!isSecondTap(event)) return;
  event.preventDefault();
  event.stopPropagation();
}
