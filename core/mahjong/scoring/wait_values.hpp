#pragma once

#include <optional>
#include <vector>

#include "mahjong/scoring/scorer.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// With the dora and red fives, but no ura or ippatsu.
struct WayValues {
    WinValue ron;
    WinValue tsumo;
};

struct WaitValue {
    Tile tile;
    /// The unseen copies of this very tile: a red five has a row of its own while it is unseen.
    int left;
    /// Absent once riichi is declared.
    std::optional<WayValues> without_riichi;
    /// Absent for an open hand.
    std::optional<WayValues> with_riichi;
};

struct WaitValues {
    std::vector<WaitValue> waits;
    /// No wait may be won by ron.
    bool furiten;
};

/// Of a whole hand of 3n+1 tiles; no waits unless it is tenpai.
[[nodiscard]] Checked<WaitValues> wait_values(const Position& position);

}  // namespace haisai::mahjong
