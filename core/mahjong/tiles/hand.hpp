#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "common/input_error.hpp"
#include "common/small_vector.hpp"
#include "mahjong/tiles/tile.hpp"

namespace haisai::mahjong {

/// The tiles of a winning hand, each call counted as three.
inline constexpr int full_hand = 14;
inline constexpr int max_calls = 4;

enum class CallType : std::uint8_t { run, triplet, open_kan, closed_kan };

/// A set laid on the table. A closed kan lies there too, but leaves the hand closed.
struct Call {
    CallType type;
    /// In the order written.
    SmallVector<Tile, 4> tiles;

    [[nodiscard]] Kind lowest() const {
        assert(tiles.size() >= 3);
        return std::ranges::min(tiles).kind();
    }
    [[nodiscard]] bool is_kan() const { return tiles.size() == 4; }
    [[nodiscard]] bool is_open() const { return type != CallType::closed_kan; }
};
using Calls = SmallVector<Call, max_calls>;

/// Refuses tiles that are no run, triplet or kan, and a `closed` set that is no kan.
[[nodiscard]] Checked<Call> make_call(std::span<const Tile> tiles, bool closed);

[[nodiscard]] inline bool any_open(const Calls& calls) { return std::ranges::any_of(calls, &Call::is_open); }

/// At most 14 tiles with each call counted as three, and at most four of a kind.
struct Hand {
    /// The concealed tiles, in the order written; with 3n+2 the last is the one just drawn or won on.
    SmallVector<Tile, full_hand> tiles;
    Calls calls;

    [[nodiscard]] int concealed() const { return static_cast<int>(tiles.size()); }
    /// With each call counted as three.
    [[nodiscard]] int size() const { return concealed() + 3 * static_cast<int>(calls.size()); }
    [[nodiscard]] bool has_drawn() const { return concealed() % 3 == 2; }
    /// Fewer than 13 tiles: its missing sets count as complete.
    [[nodiscard]] bool is_short() const { return size() < full_hand - 1; }
    /// The tiles that a short hand lacks: to 14 if it has drawn, else to 13.
    [[nodiscard]] int missing() const { return full_hand - (has_drawn() ? 0 : 1) - size(); }
    [[nodiscard]] bool is_closed() const { return !any_open(calls); }
    /// Of the concealed tiles.
    [[nodiscard]] Counts counts() const { return count_tiles(tiles); }
    [[nodiscard]] Counts called_counts() const;
    /// The concealed tiles as a player lines them up, with the drawn one left apart.
    [[nodiscard]] SmallVector<Tile, full_hand> sorted_without_draw() const;
    /// Whether it keeps the limits above, and each call is the set that it says. For assertions.
    [[nodiscard]] bool is_sound() const;
    /// The hand less one copy of `tile`, which it holds.
    [[nodiscard]] Hand without(Tile tile) const;
};

}  // namespace haisai::mahjong
