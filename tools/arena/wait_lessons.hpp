#pragma once

#include "arena/samples.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::arena {

/// Its riichi tile is the last discard of all.
[[nodiscard]] inline bool has_just_declared(const mahjong::Discards& discards) {
    return discards.riichi && *discards.riichi + 1 == std::ssize(discards.river) && discards.passed.empty();
}

/// The table "parts": for each waiting part its column of the weights, whether it is a pair, and the kinds it waits on.
void add_waiting_parts(Samples& samples);

/// A row about an opponent who can win by ron on `waits`: those waits, each kind's class in the published table, what
/// thirteen orphans could wait on, and then each part's combinations and clues.
void add_wait_lesson(Samples& samples, const mahjong::Position& position, const mahjong::Opponent& opponent,
                     mahjong::TileSet waits);

}  // namespace haisai::arena
