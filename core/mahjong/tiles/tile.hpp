#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>
#include <initializer_list>

namespace haisai::mahjong {

/// One of the 34 kinds of tile: 0-8 characters, 9-17 dots, 18-26 bamboo, 27-33 E S W N, white, green, red.
using Kind = int;
inline constexpr int kind_count = 34;
inline constexpr int copies_per_kind = 4;

/// Suits are numbered in the order m, p, s, z.
inline constexpr int suit_count = 4;
inline constexpr int honour_suit = 3;
inline constexpr Kind first_wind = 27;
inline constexpr Kind first_dragon = 31;

enum class Wind : std::uint8_t { east, south, west, north };

[[nodiscard]] constexpr bool is_kind(int number) { return number >= 0 && number < kind_count; }
[[nodiscard]] constexpr Kind kind_of(int suit, int rank) { return 9 * suit + rank - 1; }
[[nodiscard]] constexpr Kind kind_of(Wind wind) { return first_wind + static_cast<int>(wind); }
[[nodiscard]] constexpr int suit_of(Kind kind) { return kind / 9; }
/// From 1, as written.
[[nodiscard]] constexpr int rank_of(Kind kind) { return kind % 9 + 1; }
[[nodiscard]] constexpr int ranks_in(int suit) { return suit == honour_suit ? 7 : 9; }
[[nodiscard]] constexpr bool is_honour(Kind kind) { return kind >= first_wind; }
[[nodiscard]] constexpr bool is_dragon(Kind kind) { return kind >= first_dragon; }
[[nodiscard]] constexpr bool is_five(Kind kind) { return !is_honour(kind) && rank_of(kind) == 5; }
[[nodiscard]] constexpr bool starts_run(Kind kind) { return !is_honour(kind) && rank_of(kind) <= 7; }

/// The next rank, wind or dragon, wrapping round.
[[nodiscard]] constexpr Kind kind_after(Kind kind) {
    if (is_dragon(kind)) return first_dragon + (kind - first_dragon + 1) % 3;
    if (is_honour(kind)) return first_wind + (kind - first_wind + 1) % 4;
    return kind_of(suit_of(kind), rank_of(kind) % 9 + 1);
}

[[nodiscard]] constexpr Kind kind_before(Kind kind) {
    if (is_dragon(kind)) return first_dragon + (kind - first_dragon + 2) % 3;
    if (is_honour(kind)) return first_wind + (kind - first_wind + 3) % 4;
    return kind_of(suit_of(kind), (rank_of(kind) + 7) % 9 + 1);
}

/// A physical tile: a kind, and for a five whether it is red. A red five sorts just before the plain one.
class Tile {
public:
    constexpr Tile() = default;
    explicit constexpr Tile(Kind kind, bool red = false) : code_(static_cast<std::uint8_t>(2 * kind + (red ? 0 : 1))) {
        assert(is_kind(kind));
    }

    [[nodiscard]] constexpr Kind kind() const { return code_ / 2; }
    [[nodiscard]] constexpr bool is_red() const { return code_ % 2 == 0; }
    /// Below 68, and in tile order: an index for tables that tell red fives apart.
    [[nodiscard]] constexpr int code() const { return code_; }
    constexpr auto operator<=>(const Tile&) const = default;

private:
    std::uint8_t code_ = 1;
};

/// Copies of each kind.
using Counts = std::array<std::uint8_t, kind_count>;

/// A set of kinds, iterated in tile order.
class TileSet {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t bits) : bits_(bits) {}
        constexpr Kind operator*() const { return std::countr_zero(bits_); }
        constexpr void operator++() { bits_ &= bits_ - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t bits_;
    };

    constexpr TileSet() = default;
    constexpr TileSet(std::initializer_list<Kind> kinds) {
        for (const Kind kind : kinds) insert(kind);
    }
    [[nodiscard]] static constexpr TileSet from_bits(std::uint64_t bits) {
        assert(bits >> kind_count == 0);
        TileSet set;
        set.bits_ = bits;
        return set;
    }

    constexpr void insert(Kind kind) {
        assert(is_kind(kind));
        bits_ |= std::uint64_t{1} << kind;
    }
    [[nodiscard]] constexpr bool contains(Kind kind) const { return (bits_ >> kind & 1) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return Iterator(0); }

    constexpr TileSet operator|(TileSet other) const { return from_bits(bits_ | other.bits_); }
    constexpr TileSet operator&(TileSet other) const { return from_bits(bits_ & other.bits_); }
    constexpr TileSet operator-(TileSet other) const { return from_bits(bits_ & ~other.bits_); }
    constexpr bool operator==(const TileSet&) const = default;

private:
    std::uint64_t bits_ = 0;
};

inline constexpr TileSet all_kinds = TileSet::from_bits((std::uint64_t{1} << kind_count) - 1);
/// The terminals and honours.
inline constexpr TileSet orphans{0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33};

template <class Tiles>
[[nodiscard]] constexpr TileSet kinds_in(const Tiles& tiles) {
    TileSet kinds;
    for (const Tile tile : tiles) kinds.insert(tile.kind());
    return kinds;
}

/// The kinds with at least this many `copies`.
[[nodiscard]] constexpr TileSet kinds_with(const Counts& counts, int copies) {
    std::uint64_t bits = 0;
    for (Kind kind = kind_count - 1; kind >= 0; --kind) bits = 2 * bits + (counts[kind] >= copies ? 1 : 0);
    return TileSet::from_bits(bits);
}

template <class Tiles>
[[nodiscard]] constexpr Counts count_tiles(const Tiles& tiles) {
    Counts counts{};
    for (const Tile tile : tiles) ++counts[tile.kind()];
    return counts;
}

}  // namespace haisai::mahjong
