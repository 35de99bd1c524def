import type { ComponentChildren, JSX } from "preact";
import { formatInteger } from "../i18n/numbers.ts";
import { refusalCause } from "../i18n/refusals.ts";
import type { Damage } from "../state/schema.ts";
import { Alert } from "./controls.tsx";
import { t } from "./messages.ts";

const QUOTED_LENGTH = 60;

function causeOf({ refusal, allowed }: Damage): string {
  if (refusal) return refusalCause(refusal);
  if (!allowed) return t.badValue;
  return "from" in allowed
    ? t.range(formatInteger(allowed.from), formatInteger(allowed.to))
    : t.choices(allowed.join(", "));
}

interface DamagedLinkProps {
  damage: readonly Damage[];
  /** Offers a way to mend one parameter. */
  remedy?(damage: Damage): ComponentChildren;
}

/** Lists what a link said that could not be read; nothing for a whole link. */
export function DamagedLink({ damage, remedy }: DamagedLinkProps): JSX.Element | null {
  if (damage.length === 0) return null;
  return (
    <Alert>
      <p>{t.damagedLink}</p>
      {damage.map((each) => (
        <div key={each.key}>
          <code>
            {each.key}={each.text.length > QUOTED_LENGTH ? `${each.text.slice(0, QUOTED_LENGTH)}…` : each.text}
          </code>{" "}
          {causeOf(each)}
          {remedy?.(each)}
        </div>
      ))}
    </Alert>
  );
}
