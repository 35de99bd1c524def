import type { Move } from "haisai";
import { moveKey } from "../../board/advice/moves.ts";
import type { MoveListProps } from "../../board/MoveList.tsx";
import { rowName } from "../state/link.ts";
import type { HandState } from "../state/store.ts";

/** Keeps what is unfolded among `moves` in the link. */
export const foldsInLink = ({ view, show }: HandState, moves: readonly Move[]): MoveListProps<never>["control"] => ({
  folds: { unfolded: moves.map(moveKey).filter((key) => view.open?.includes(rowName(key))), showsAll: view.back },
  onChange: ({ unfolded, showsAll }) => show({ open: unfolded.map(rowName), back: showsAll }),
});
