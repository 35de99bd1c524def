#pragma once

#include <optional>
#include <vector>

#include "mahjong/shape/compounds.hpp"
#include "mahjong/shape/waits.hpp"
#include "mahjong/table/furiten.hpp"

namespace haisai::mahjong {

/// A wait is good with more tiles left than this: more than any closed or edge wait has.
inline constexpr int poor_wait_tiles = 4;

/// Where a hand of 3n+1 tiles stands.
struct Prospect {
    int shanten = 0;
    TileSet accepts;
    /// The unseen copies of `accepts`.
    int left = 0;
    /// At tenpai.
    Furiten furiten;
    /// At 1-shanten: the accepted tiles after which the widest tenpai is a good wait, and those after which it is
    /// furiten. Of equally wide ones, a tenpai without furiten counts.
    TileSet good_draws;
    TileSet furiten_draws;
};

struct DiscardRow {
    Tile tile;
    Prospect after;
};

struct Analysis {
    int shanten;
    FormShanten forms;
    Unseen unseen;
    /// With 3n+1 tiles.
    std::optional<Prospect> prospect;
    std::vector<WaitReading> wait_readings;
    std::vector<Compound> compounds;
    /// With 3n+2 tiles: a row for each distinct tile, by shanten, then most left, then tile order.
    std::vector<DiscardRow> discards;
    std::vector<Win> wins;
};

[[nodiscard]] Analysis analyze(const Position& position, Forms forms = Forms::all);

/// A draw that keeps shanten and widens the acceptance, with the discard that widens it most.
struct Upgrade {
    Kind draw;
    Kind discard;
    TileSet accepts;
    /// The unseen copies of `accepts`, once the draw is seen.
    int left;
};

/// Of a hand of 3n+1 tiles, widest first. A draw with no copy left is none.
[[nodiscard]] Checked<std::vector<Upgrade>> upgrades_of(const Position& position, Forms forms = Forms::all);

}  // namespace haisai::mahjong
