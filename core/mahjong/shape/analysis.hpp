#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mahjong/shape/compounds.hpp"
#include "mahjong/shape/waits.hpp"
#include "mahjong/table/furiten.hpp"

namespace haisai::mahjong {

/// A wait is good with more tiles left than this: more than any closed or edge wait has.
inline constexpr int poor_wait_tiles = 4;

/// Where a hand of 3n+1 tiles stands.
struct Prospect {
    /// -1 complete, 0 tenpai.
    int shanten = 0;
    TileSet accepts;
    /// The unseen copies of `accepts`.
    int left = 0;
    /// At tenpai.
    Furiten furiten;
    /// At 1-shanten: the accepted tiles after which the widest tenpai is a good wait, and those after which it is
    /// furiten. Of equally wide ones, a tenpai without furiten counts.
    TileSet good_draws;
    /// At 1-shanten, the accepted tiles whose widest tenpai is furiten.
    TileSet furiten_draws;
};

struct DiscardRow {
    Tile tile;
    Prospect after;
    /// The rows that are nearer a win, or as near and wider.
    int rank = 0;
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
    /// The discards to name first: each that makes the hand tenpai, or else the widest.
    std::vector<Tile> leading;
};

[[nodiscard]] Analysis analyze(const Position& position, Forms forms = Forms::all);

/// The same, with rows for only these of the concealed tiles.
[[nodiscard]] Analysis analyze(const Position& position, Forms forms, std::span<const Tile> discards);

/// A draw that keeps shanten and widens the acceptance, with the discard that widens it most.
struct Upgrade {
    Tile tile;
    /// Its unseen copies.
    int left;
    /// A red five only where the hand holds no plain one.
    Tile discard;
    TileSet accepts;
    /// The unseen copies of `accepts`, once the draw is seen.
    int accepts_left;
};

/// Of a hand of 3n+1 tiles, widest first. A draw with no copy left is none.
[[nodiscard]] Checked<std::vector<Upgrade>> upgrades_of(const Position& position, Forms forms = Forms::all);

}  // namespace haisai::mahjong
