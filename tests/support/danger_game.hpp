#pragma once

// Plays hands among four simple players, to give positions whose hidden truth is known.

#include <array>
#include <functional>

#include "common/random.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::testing {

struct GameStyle {
    /// Chooses the discard of a player not in riichi, who has `draws` more draws.
    std::function<mahjong::Tile(const mahjong::Position&, int draws)> discard;
    /// How often, in percent, a player not in riichi makes a call that it can.
    int call_percent = 0;
};

/// Gets the view of a player about to discard, with `passed` as it truly is, and every hand by seat.
using GameWatcher = std::function<void(const mahjong::Position&, const std::array<mahjong::Hand, 4>&)>;

/// A closed hand declares riichi as soon as it is tenpai without furiten. Play ends when a riichi wins or the wall
/// runs out; nobody folds.
void play_hand(Random& random, const GameStyle& style, const GameWatcher& watch);

/// A discard that keeps the lowest shanten and accepts most kinds.
[[nodiscard]] mahjong::Tile widest_discard(const mahjong::Position& position, int draws);

}  // namespace haisai::testing
