#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "mahjong/shape/shanten_tables.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong::value {

/// One suit's tiles: bit `16 * n + rank - 1` stands for copy `n` of that rank, so that a union is an OR.
using Copies = std::uint64_t;
using HandCopies = std::array<Copies, suit_count>;
inline constexpr int copy_stride = 16;
/// Every copy of rank 1.
inline constexpr Copies rank_column = 0x0001'0001'0001'0001;

[[nodiscard]] inline int count_in(const HandCopies& copies, Kind kind) {
    return std::popcount(copies[suit_of(kind)] & rank_column << (rank_of(kind) - 1));
}
[[nodiscard]] inline Copies bit_of(Kind kind, int copy) {
    return Copies{1} << (copy_stride * copy + rank_of(kind) - 1);
}

/// The kinds that have any copy in `left` and not in `right`.
[[nodiscard]] inline TileSet kinds_beyond(const HandCopies& left, const HandCopies& right) {
    std::uint64_t kinds = 0;
    for (int suit = 0; suit < suit_count; ++suit) {
        Copies more = left[suit] & ~right[suit];
        more |= more >> 2 * copy_stride;
        kinds |= ((more | more >> copy_stride) & 0x1FF) << kind_of(suit, 1);
    }
    return TileSet::from_bits(kinds);
}

/// The concealed tiles of a hand in a search, in the forms that its lookups need.
class Concealed {
public:
    void add(Kind kind) {
        assert(count(kind) < copies_per_kind && size() < full_hand);
        flip(kind, count(kind));
        suit_keys_[suit_of(kind)] += key_step(kind);
    }
    void remove(Kind kind) {
        assert(count(kind) > 0);
        flip(kind, count(kind) - 1);
        suit_keys_[suit_of(kind)] -= key_step(kind);
    }

    [[nodiscard]] int count(Kind kind) const { return count_in(copies_, kind); }
    [[nodiscard]] Counts counts() const {
        Counts all{};
        for (const Kind kind : held()) all[kind] = static_cast<std::uint8_t>(count(kind));
        return all;
    }
    [[nodiscard]] int size() const {
        int tiles = 0;
        for (const Copies suit : copies_) tiles += std::popcount(suit);
        return tiles;
    }
    [[nodiscard]] const HandCopies& copies() const { return copies_; }
    [[nodiscard]] SuitKey suit_key(int suit) const { return suit_keys_[suit]; }
    [[nodiscard]] TileSet held() const { return TileSet::from_bits(held_); }
    [[nodiscard]] TileSet paired() const { return TileSet::from_bits(paired_); }

private:
    /// Puts in or takes out copy number `copy` of `kind`.
    void flip(Kind kind, int copy) {
        copies_[suit_of(kind)] ^= bit_of(kind, copy);
        held_ ^= std::uint64_t{copy == 0} << kind;
        paired_ ^= std::uint64_t{copy == 1} << kind;
    }

    HandCopies copies_{};
    std::uint64_t held_ = 0;
    std::uint64_t paired_ = 0;
    std::array<SuitKey, suit_count> suit_keys_{};
};

}  // namespace haisai::mahjong::value
