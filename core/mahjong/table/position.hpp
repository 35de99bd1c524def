#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/input_error.hpp"
#include "mahjong/table/rules.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

inline constexpr int seat_count = 4;
/// The draws of a round, all players together.
inline constexpr int live_wall = 70;

struct Discards {
    /// All of a player's discards, in order.
    std::vector<Tile> river;
    /// Where in `river` lie those that were called away; ascending.
    std::vector<int> called;
    /// Where in `river` the riichi tile lies.
    std::optional<int> riichi;
    /// Others' discards let go since the riichi, or else since the player's last turn. Never counted as visible.
    std::vector<Tile> passed;
};

struct Opponent {
    Wind seat;
    Discards discards;
    Calls calls;
};

/// All that one player can see. Among the visible tiles there are at most four of a kind.
struct Position {
    Hand hand;
    Wind round = Wind::east;
    Wind seat = Wind::south;
    std::vector<Tile> indicators;
    /// Any other face-up tiles.
    std::vector<Tile> seen;
    Discards discards;
    std::vector<Opponent> opponents;
    Rules rules;
};

/// The tiles that the player can't see.
struct Unseen {
    /// Red fives included.
    Counts counts;
    /// For each suit, whether one of its unseen fives is red.
    std::array<bool, 3> red;

    [[nodiscard]] bool has_red(Kind kind) const { return is_five(kind) && red[suit_of(kind)]; }
    [[nodiscard]] int copies_of(TileSet kinds) const {
        int copies = 0;
        for (const Kind kind : kinds) copies += counts[kind];
        return copies;
    }
    [[nodiscard]] int total() const { return copies_of(all_kinds); }
};

[[nodiscard]] Unseen unseen_tiles(const Position& position);

}  // namespace haisai::mahjong
