import { linkOf } from "../../state/address.ts";
import { writeLink } from "../state/link.ts";
import type { Reading } from "../state/reading.ts";

/** Written out in full, so that the example and the saved rules travel too. */
export const linkTo = (state: Reading, lang?: string): string =>
  linkOf({ ...writeLink({ ...state, entered: { ...state.entered, hand: state.position.hand } }), lang });
