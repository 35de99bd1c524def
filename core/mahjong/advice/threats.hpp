#pragma once

// The adviser's view of the opponents, as a player would have it told.

#include <vector>

#include "mahjong/danger/profile.hpp"

namespace haisai::mahjong {

enum class NumberSuit : std::uint8_t { m, p, s };

struct TileChance {
    Tile tile;
    double chance;
};

struct OpponentThreat {
    Wind seat;
    bool riichi;
    double tenpai;
    /// The mean cost of dealing in to it, with the honba.
    double points;
    /// The suit that it seems to collect, and the chance that its hand is within a tile of a flush of it.
    NumberSuit suit;
    double flush;
    /// The chance of dealing in with each kind, `tenpai` included.
    std::array<TileChance, kind_count> tiles;
};

/// For each other seat, from East.
[[nodiscard]] std::vector<OpponentThreat> threats_of(const Position& position);

}  // namespace haisai::mahjong
