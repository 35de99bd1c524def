#pragma once

// One hand's best play, worked backwards over the draws left: win, advance, call, declare, push or fold.

#include <span>

#include "mahjong/engine/folding.hpp"
#include "mahjong/engine/payouts.hpp"

namespace haisai::mahjong::engine {

/// A tile that the hand may keep or call, by its chance in one turn, and what the best discard after it is worth.
struct Opening {
    const Curve* pay;
    float chance;
};

/// What a plan is made from.
struct Prospects {
    std::span<const Opening> draws;
    std::span<const Opening> calls;
    const Exposure& exposure;
    Grades grades;
    const Wait& wait;
    bool is_tenpai;
    bool is_closed;
    /// It has let one of its waits go in the first lap.
    bool has_passed;
    /// The most draws that can be left when this hand is reached.
    int turns;
};

/// The pay at each point of a turn. Each curve holds up to `Prospects::turns`.
struct Plan {
    /// After a discard: in each manner, and in the best one that is open to a hand not in riichi.
    std::array<Curve, manner_count> waiting;
    Curve best;
    /// At a draw: folding, having drawn a useless tile, and before the tile is known.
    Curve fold;
    Curve miss;
    Curve draw;
    /// The chances of the calls worth making add up; this makes room for only one of them.
    Curve call_share;
};

/// How a lap divides a hand's chance.
struct LapShares {
    Both ron;
    /// What the lap's own chances of an opponent's win are multiplied by.
    float others;
    Both goes_on;
};

class Planner {
public:
    Planner(const Scene& scene, const Horizon& horizon, const Payouts& payouts, const FoldRates& rates,
            const Worth& stick);

    void make(const Prospects& prospects, Plan& plan) const;

    /// Discarding `slot` to a hand that is then worth `after`.
    [[nodiscard]] Both discarding(Slot slot, int draws, Both after) const {
        return losses_.by_discard[slot][draws] + (1 - horizon_.risk(slot)[draws]) * after;
    }
    /// The same for a useless tile of this grade.
    [[nodiscard]] Both pushing(Both grade, int draws, Both after) const {
        return after + grade * (losses_.by_drawn_tile[free_to_fold][draws] -
                                horizon_.risk_of_drawn_tile(free_to_fold)[draws] * after);
    }
    [[nodiscard]] LapShares shares_of_lap(const Prospects& prospects, Manner manner, int draws) const;
    [[nodiscard]] bool may_declare(const Prospects& prospects, int draws) const {
        return prospects.is_tenpai && prospects.is_closed && draws >= fewest_draws_to_declare_;
    }
    /// The first lap may be short.
    [[nodiscard]] float share_of_calls(int draws) const {
        return horizon_.lap(free_to_fold, draws).discards / opponents_;
    }
    /// How much of a leaf's own safe tiles count, beside those of the model hands.
    [[nodiscard]] Both weight_of_safe_tiles(int draws) const;

    [[nodiscard]] const FoldCosts& folding() const { return folding_; }
    [[nodiscard]] const SafetyOrder& safety() const { return safety_; }

private:
    [[nodiscard]] Both through_lap(const Prospects& prospects, Manner manner, int draws, Both next) const;
    [[nodiscard]] Both at_draw(const Prospects& prospects, int draws, Plan& plan) const;
    void wait_in_riichi(const Prospects& prospects, int draws, Plan& plan) const;

    const Horizon& horizon_;
    Losses losses_;
    FoldCosts folding_;
    SafetyOrder safety_;
    /// What a win gains by a new riichi's stick.
    Both stick_;
    float opponents_;
    bool is_in_riichi_;
    int fewest_draws_to_declare_ = 0;
};

}  // namespace haisai::mahjong::engine
