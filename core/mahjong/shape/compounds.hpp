#pragma once

#include <cstdint>
#include <vector>

#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

enum class CompoundName : std::uint8_t {
    nine_gates,
    happoubijin,
    tatsumaki,
    sanmentan,
    three_sided,
    entotsu,
    ryantan,
    kantan,
    pentan,
    nobetan,
    aryanmen
};

/// A many-sided shape that players know by name, such as nobetan (2345, waiting on 2 and 5).
struct Compound {
    CompoundName name;
    /// The part of the hand that makes the shape, in mpsz.
    Counts tiles;
    TileSet waits;
};

/// The named shapes behind the `waits` of a tenpai hand, less those that a larger one explains.
[[nodiscard]] std::vector<Compound> compounds_of(const Hand& hand, TileSet waits);

}  // namespace haisai::mahjong
