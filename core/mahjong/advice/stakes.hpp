#pragma once

// What each ending of the round is worth to the player, in points and in places.

#include "mahjong/advice/forecast.hpp"
#include "mahjong/advice/places.hpp"
#include "mahjong/danger/profile.hpp"

namespace haisai::mahjong {

/// The worth of an ending, or a mean of several.
struct Worth {
    /// The change of the player's score by the end of the round.
    float points = 0;
    float final_points = 0;
    PlaceChances places{};

    void add(const Worth& other, float weight) {
        points += weight * other.points;
        final_points += weight * other.final_points;
        for (int place = 0; place < max_seats; ++place) places[place] += weight * other.places[place];
    }
};

/// Settles imagined endings of one position's round. Players are numbered by their seats.
class Endings {
public:
    /// `declares` has the player pay for a riichi first.
    Endings(const Position& position, const PlaceWeights& weights, bool declares = false);

    /// `size` is as in `win_sizes`, and `from` is `winner` for a tsumo.
    [[nodiscard]] Worth win(Wind winner, Wind from, float size) const;
    /// An opponent's win, of any size around a mean of `points`.
    [[nodiscard]] Worth opponent_win(Wind winner, Wind from, float points) const;
    [[nodiscard]] Worth draw(const BySeat<bool>& tenpai) const;
    [[nodiscard]] Worth abort() const;

private:
    [[nodiscard]] Worth settle(const BySeat<int>& deltas, Ending ending, bool dealer_holds) const;

    const Rules& rules_;
    const PlaceWeights& weights_;
    Wind seat_;
    Books books_;
    int score_before_;
};

/// The worth of every fate that a forecast has.
class Stakes {
public:
    Stakes(const Endings& endings, Wind seat, const Profiles& profiles);

    /// Without the stick of a later riichi.
    [[nodiscard]] Worth of(const Forecast& forecast) const;
    /// A win counts as one of 3,900.
    [[nodiscard]] const Worth& of(Fate fate) const;
    [[nodiscard]] const Worth& ron_of_size(int size) const { return wins_[0][size]; }

private:
    std::array<std::array<Worth, size_count>, 2> wins_;
    std::array<Worth, fate_count> others_;
};

}  // namespace haisai::mahjong
