import type { JSX } from "preact";

interface RunButtonProps {
  label: string;
  /** Without it the button is off; not `disabled`, which would drop the keyboard's place. */
  onClick: (() => void) | false | undefined;
  /** It is its form's default button too. */
  primary?: boolean;
}

/** A double click counts as one. */
export function RunButton({ label, onClick, primary }: RunButtonProps): JSX.Element {
  const click = (event: MouseEvent): void => {
    event.preventDefault();
    if (onClick && event.detail <= 1) onClick();
  };
  return (
    <button
      type={primary ? "submit" : "button"}
      class={primary ? "button primary" : "button"}
      aria-disabled={!onClick}
      onClick={click}
    >
      {label}
    </button>
  );
}
