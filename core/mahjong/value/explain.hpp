#pragma once

// Why a row is worth what it is.

#include <optional>
#include <vector>

#include "mahjong/scoring/yaku.hpp"
#include "mahjong/value/evaluate.hpp"

namespace haisai::mahjong {

/// A draw that the row's hand keeps, now or on a later turn. A swap that gains less than 3% is none.
struct UsefulDraw {
    Tile tile;
    /// The unseen copies of this very tile: a red five stands apart.
    int left;
    /// Absent for a win.
    std::optional<Tile> discard;
    /// It leaves the shanten as it was.
    bool is_swap;
    /// The expected points once it is drawn, on the first turn that keeps it.
    double value;
    /// The part of the row's value that comes by way of it.
    double share;
};

struct FinalWait {
    TileSet waits;
    /// Of the wins.
    double share;
};

struct YakuShare {
    Yaku key;
    /// The part of the wins that have it.
    double share;
};

/// Each list has the largest share first.
struct Explanation {
    std::vector<UsefulDraw> draws;
    std::vector<FinalWait> waits;
    std::vector<YakuShare> yaku;
};

/// Follows the strategy of `row`, one of `evaluation`'s for `hand`, through a number of `draws` that its graph covers.
[[nodiscard]] Explanation explain(const Evaluation& evaluation, const ValueRow& row, const Hand& hand, int draws);

/// The tile that takes a hand that has drawn to `next`. Where several are of no use, the one least likely to be missed.
[[nodiscard]] Tile discard_toward(const value::State& next, const Hand& drawn);

}  // namespace haisai::mahjong
