#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/input_error.hpp"
#include "mahjong/table/seats.hpp"
#include "mahjong/table/wall.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

inline constexpr int points_per_stick = 1000;
/// Of honba or sticks: far more than any game sees, and few enough that the points fit an int.
inline constexpr int max_counters = 999;
/// Either side of zero.
inline constexpr int max_score = 10'000'000;

/// Where an open call came from.
struct Claim {
    /// Its place among the player's calls.
    int call;
    Wind from;
    Tile tile;
    /// The discards that the caller had made by then.
    std::optional<int> turn;
    /// Of a kan that began as a pon: its fourth tile.
    std::optional<Tile> added;
};

struct Discards {
    /// All of a player's discards, in order.
    std::vector<Tile> river;
    /// Where in `river` lie those that were called away; ascending.
    std::vector<int> called;
    /// Where in `river` the riichi tile lies.
    std::optional<int> riichi;
    /// Others' discards let go since the riichi, or else since the player's last turn. Never counted as visible.
    std::vector<Tile> passed;
    /// Where in `river` lie those that had just been drawn; ascending.
    std::vector<int> tsumogiri;
    /// Of the calls whose source is known.
    SmallVector<Claim, max_calls> claims;
    bool double_riichi = false;
    /// A win now would be ippatsu.
    bool ippatsu = false;
    /// Those pulled, with three players.
    int norths = 0;
};

/// What became of a tile that others may claim. A kan's tile or a pulled north can only be won on.
enum class OfferType : std::uint8_t { discard, added_kan, closed_kan, north };

struct Offer {
    Tile tile;
    Wind from;
    OfferType type = OfferType::discard;
};

/// Where the player's own turn stands, with 3n+2 tiles.
struct Turn {
    /// The last call took this tile a moment ago, so nothing was drawn.
    std::optional<Tile> just_called;
    /// The drawn tile replaces a kan's, or a pulled north.
    bool replacement = false;
    /// Riichi has been called, and its discard is to come.
    bool declaring = false;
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
    /// From 1, within `round`.
    int round_number = 1;
    int honba = 0;
    /// These three may be left unsaid; progress.hpp then works them out.
    std::optional<int> sticks;
    std::optional<BySeat<int>> scores;
    std::optional<int> tiles_left;
    /// With 3n+1 tiles. It is the last of its river, or among its kans or norths, wherever those are given.
    std::optional<Offer> offer;
    Turn turn;

    /// Null if nothing is known of that seat.
    [[nodiscard]] const Opponent* opponent_at(Wind other) const;
    /// Whether the tile on offer is also written in a river, a kan or the norths.
    [[nodiscard]] bool lists_offer() const;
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
