#pragma once

#include <span>
#include <vector>

#include "mahjong/table/call_steps.hpp"

namespace haisai::mahjong {

/// Lays a call before `seat`. A kan grows from that player's pon, if there is one. The player's own call takes its
/// tiles out of the hand where it doesn't fit beside them. The discard that it claimed is marked as called.
[[nodiscard]] Checked<Position> with_call(const Position& position, Wind seat, const Call& call);

/// Replaces a player's calls. Those that stay keep their sources, and new ones mark their discards.
[[nodiscard]] Checked<Position> with_calls(Position position, Wind seat, const Calls& calls);

/// Each tile that can come next in a call that has `begun`, so that `with_call` can still make it.
[[nodiscard]] std::vector<CallStep> call_steps(CallType type, std::span<const Tile> begun, const Position& position,
                                               Wind seat);

}  // namespace haisai::mahjong
