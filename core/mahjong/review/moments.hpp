#pragma once

// Where a replay of a game can stand.

#include <vector>

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// Both are places among the game's events.
struct ReplayMoment {
    /// The last event that the table shows.
    int event;
    /// The deal, draw, move or ending that it shows.
    int action;
};

struct ReplayMoments {
    /// A new indicator appears with the action before it, a riichi with its discard, and the winners of one tile
    /// together.
    std::vector<ReplayMoment> moments;
    /// Each round's `start_kyoku` with all that the referee worked out, so that the round can be replayed alone.
    std::vector<Event> deals;
};

[[nodiscard]] Checked<ReplayMoments> moments_of(const Game& game);

}  // namespace haisai::mahjong
