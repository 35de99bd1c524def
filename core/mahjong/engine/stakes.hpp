#pragma once

// What each ending of the round is worth to the player. The referee's own rules settle it.

#include <optional>
#include <span>

#include "mahjong/engine/goal.hpp"
#include "mahjong/engine/places.hpp"
#include "mahjong/engine/worth.hpp"
#include "mahjong/game/settlement.hpp"

namespace haisai::mahjong::engine {

/// Whom an opponent's win is paid by.
enum Payer : std::uint8_t { everyone, another, the_player, payer_count };

class Stakes {
public:
    /// When the round ends: on the tile at hand; later; or later, once the player has paid for a riichi.
    enum class When : std::uint8_t { now, later, after_declaring };

    Stakes(const Position& position, const Tariff& tariff, const PlaceWeights& weights, When when);

    /// `base` is as in `base_points`, and `from` is the player's own seat for a tsumo.
    [[nodiscard]] Worth own_win(Wind from, int base) const;
    /// The same by tsumo, or by ron from any opponent alike.
    [[nodiscard]] Worth own_win_by(bool tsumo, int base) const;
    /// A win of any size around a mean of `points`, as its ron would take them.
    [[nodiscard]] Worth opponent_win(Wind winner, Payer payer, float points) const;
    /// `others` are the chances that the opponents are tenpai, in turn order.
    [[nodiscard]] Worth exhaustive_draw(bool tenpai, std::span<const float> others) const;
    [[nodiscard]] Worth abort() const;

private:
    /// The base points at which an opponent's win is settled. Any mean is a mix of them.
    static constexpr std::array rungs{240, 480, 960, 2000, 3000, 5000};
    using Ladder = std::array<Worth, rungs.size()>;

    [[nodiscard]] Worth settle(const BySeat<int>& deltas, Ending ending, bool dealer_holds) const;
    [[nodiscard]] Worth win(Wind winner, Wind from, int base) const;
    [[nodiscard]] const Ladder& ladder_of(Wind winner, Payer payer) const;

    const Rules& rules_;
    Tariff tariff_;
    const PlaceWeights& weights_;
    Wind seat_;
    Books books_;
    int score_before_;
    /// Worked out when first needed. A draw is found by the set of the tenpai seats.
    mutable BySeat<std::array<std::optional<Ladder>, payer_count>> ladders_;
    mutable std::array<std::optional<Worth>, 1U << max_seats> draws_;
};

}  // namespace haisai::mahjong::engine
