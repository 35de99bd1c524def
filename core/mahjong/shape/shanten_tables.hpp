#pragma once

// The tables that tools/generate_tables.cpp writes during the build. docs/contributing/shanten.md explains them.

#include <array>
#include <cstdint>

#include "mahjong/shape/distances.hpp"
#include "mahjong/tiles/tile.hpp"

namespace haisai::mahjong {

/// One suit's counts in base 5: ranks 1-4 in the low 16 bits, ranks 5-9 in the high 16.
using SuitKey = std::uint32_t;

/// Stands for one `Distances`. Suits, honours and all their merges together have fewer than 256.
using ShapeClass = std::uint8_t;

namespace tables {

inline constexpr int low_ranks = 4;

/// A pattern's class is at `classes[high_start[..] + low_order[..]]`. The low patterns are ordered by their number of
/// tiles, so each high pattern's block ends where the suit would pass 14 tiles, and no entry is wasted.
extern const std::uint16_t low_order[];
extern const std::uint32_t suit_high_start[];
extern const std::uint32_t honour_high_start[];
extern const ShapeClass classes[];
/// A square of `class_count` by `class_count`.
extern const ShapeClass merged[];
extern const int class_count;
extern const Distances distances[];

}  // namespace tables

/// What one more copy of `kind` adds to its suit's key.
[[nodiscard]] inline SuitKey key_step(Kind kind) {
    static constexpr auto steps = [] {
        constexpr std::array<SuitKey, 9> by_rank{1, 5, 25, 125, 1 << 16, 5 << 16, 25 << 16, 125 << 16, 625 << 16};
        std::array<SuitKey, kind_count> by_kind{};
        for (const Kind each : all_kinds) by_kind[each] = by_rank[rank_of(each) - 1];
        return by_kind;
    }();
    return steps[kind];
}

/// The suit holds at most 14 tiles.
[[nodiscard]] inline ShapeClass class_of(int suit, SuitKey key) {
    const std::uint32_t* high_start = suit == honour_suit ? tables::honour_high_start : tables::suit_high_start;
    return tables::classes[high_start[key >> 16] + tables::low_order[key & 0xFFFF]];
}

[[nodiscard]] inline ShapeClass merge(ShapeClass left, ShapeClass right) {
    return tables::merged[left * tables::class_count + right];
}

[[nodiscard]] inline ShapeClass class_of_hand(const std::array<SuitKey, suit_count>& keys) {
    return merge(merge(class_of(0, keys[0]), class_of(1, keys[1])), merge(class_of(2, keys[2]), class_of(3, keys[3])));
}

/// Of the standard form, for tiles that are to make `sets` sets and a pair.
[[nodiscard]] inline int standard_shanten(ShapeClass whole_hand, int sets) {
    return tables::distances[whole_hand].missing[1][sets] - 1;
}

}  // namespace haisai::mahjong
