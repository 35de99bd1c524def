#pragma once

#include <array>

#include "mahjong/danger/clues.hpp"
#include "mahjong/danger/open_waits.hpp"

namespace haisai::mahjong {

using Chances = std::array<double, kind_count>;

/// Shares the weights of waiting parts out among the tiles.
class WaitWeights {
public:
    void add(const WaitingPart& part, double weight);

    /// For each tile, the weight that waits on it over all weight; 0 everywhere if no wait is left.
    [[nodiscard]] Chances chances() const;
    [[nodiscard]] double total() const;

private:
    Chances others_{};
    double others_total_ = 0;
    /// Two pairs wait together, with the product of their weights.
    Chances pairs_{};
    double pairs_total_ = 0;
    double couples_total_ = 0;
};

[[nodiscard]] WaitWeights weigh_waits(const Clues& clues, const OpenWaits& open, const weights::Table& table);

struct Danger {
    Wind seat;
    TileSet safe;
    std::array<Combinations, kind_count> combinations;
    Chances chances;
};

/// For each opponent in riichi, in the order given.
[[nodiscard]] SmallVector<Danger, max_seats - 1> danger(const Position& position);

}  // namespace haisai::mahjong
