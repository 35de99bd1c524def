#pragma once

// What a position may hold, and no real table does.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

enum class WarningKind : std::uint8_t { indicators, ura, red_fives, kans, riichi_without_tenpai };

struct Warning {
    WarningKind kind;
    /// How many there are; for the riichi, the hand's shanten.
    int count;
    /// How many there can be.
    int most;
    /// The red five.
    std::optional<Tile> tile;
};

[[nodiscard]] std::vector<Warning> warnings_of(const Position& position, std::span<const Tile> ura = {});

}  // namespace haisai::mahjong
