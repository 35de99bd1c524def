#pragma once

// What the opponents really held, beside what the adviser believed of them. No judgement uses it.

#include <vector>

#include "mahjong/danger/threats.hpp"
#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

inline constexpr int feared_shown = 4;

struct Hindsight {
    int player;
    Wind seat;
    /// As believed: the chance of tenpai, and the tiles likeliest to deal in, the likeliest first.
    double tenpai;
    std::vector<TileChance> feared;
    /// Of its true hand, less a tile that it has just drawn; absent if the log hides it.
    std::optional<int> shanten;
    /// The true waits, each with its believed chance of dealing in.
    std::vector<TileChance> waits;
    bool furiten;
};

/// For each of `player`'s opponents after the last event, in the order of play.
[[nodiscard]] Checked<std::vector<Hindsight>> hindsight_of(const Game& game, int player);

}  // namespace haisai::mahjong
