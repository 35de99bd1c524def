import type { Move, Position } from "haisai";
import { autoDiscard, autoWin, skipCalls } from "../../state/settings.ts";

export interface Decision {
  position: Position;
  moves: Move[];
}

export const moveOfType = ({ moves }: Decision, type: Move["type"]): Move | undefined =>
  moves.find((move) => move.type === type);

/** The move that the player's switches make unasked. None of them gives up a win or a kan in riichi. */
export function switchedMove(decision: Decision): Move | undefined {
  const win = moveOfType(decision, "win");
  if (win) return autoWin.value ? win : undefined;
  if (decision.position.offer) return skipCalls.value ? moveOfType(decision, "pass") : undefined;
  const isForced = decision.position.riichi !== undefined && decision.moves.length === 1;
  return isForced && autoDiscard.value ? decision.moves[0] : undefined;
}
