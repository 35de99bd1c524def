#pragma once

// What each ending of the round does to the player's place, if the game then ends.

#include "mahjong/game/books.hpp"

namespace haisai::mahjong {

struct Requirement {
    enum class Way : std::uint8_t { ron, tsumo };

    int place;
    Way by;
    /// Of a ron.
    std::optional<Wind> from;
    /// Of hands that pay alike, the one with the fewest fu. A yakuman is 13 han.
    int han;
    int fu;
    /// The hand's own, without honba or sticks.
    int points;
};

/// For each better place, from the nearest, and each way of winning: the cheapest hand that reaches it. A way that not
/// even a yakuman will do for is left out. The tiles play no part.
[[nodiscard]] std::vector<Requirement> requirements_of(const Position& position);

/// The points of a ron that reaches `place` whoever deals in: 0 if the player holds it already.
[[nodiscard]] std::optional<int> enough_for(int place, const Position& position);

/// How a hand stands to a requirement. A tenpai is scored exactly, without ura or ippatsu, and any other is `likely`
/// or `unlikely` by its mean worth.
enum class Meets : std::uint8_t { on_every_wait, on_some_waits, with_riichi, no, likely, unlikely };

struct RequirementMet {
    Requirement requirement;
    std::optional<Meets> meets;
};

struct DealInLimit {
    Wind seat;
    /// The most that its hand may be worth, without honba, for the player to keep its place: 0 if none is cheap
    /// enough, and absent if even a yakuman is.
    std::optional<int> points;
};

/// The best and the worst place, as the others are tenpai or not.
struct PlaceRange {
    int best;
    int worst;
};

struct LastRound {
    int place;
    std::vector<RequirementMet> wins;
    std::vector<DealInLimit> deal_ins;
    PlaceRange draw_in_tenpai;
    PlaceRange draw_in_noten;
    /// Nobody has the score that ends the game, so it may go into its extension.
    bool may_extend;
};

/// What the hand is to be taken as, where the position doesn't say.
struct HandPlan {
    /// Of a hand that has drawn.
    std::optional<Tile> discard;
    /// Its mean worth if it wins.
    std::optional<double> win_points;
};

/// Nothing before the last round.
[[nodiscard]] std::optional<LastRound> last_round_of(const Position& position, const HandPlan& plan);

}  // namespace haisai::mahjong
