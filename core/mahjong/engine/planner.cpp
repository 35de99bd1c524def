#include "mahjong/engine/planner.hpp"

namespace haisai::mahjong::engine {

Planner::Planner(const Scene& scene, const Horizon& horizon, const Payouts& payouts, const FoldRates& rates,
                 const Worth& stick)
    : horizon_(horizon),
      losses_(horizon.losses(pay)),
      folding_(fold_costs(horizon, losses_, rates)),
      safety_(scene, horizon, losses_),
      stick_{0, stick[pay]},
      opponents_(static_cast<float>(scene.opponents())),
      is_in_riichi_(!payouts.allows(silently)) {
    while (horizon.tiles_left(fewest_draws_to_declare_) < scene.rules.riichi_needs_tiles) ++fewest_draws_to_declare_;
    if (!payouts.allows(for_ippatsu)) fewest_draws_to_declare_ = most_draws + 1;
}

LapShares Planner::shares_of_lap(const Prospects& prospects, Manner manner, int draws) const {
    const Lap& lap = horizon_.lap(stance_of(manner), draws);
    const bool is_barred = prospects.has_passed && draws == horizon_.draws();
    const float offers = is_barred ? 0 : std::min(prospects.wait.chances[manner][by_ron].rate * lap.discards, 2.0F);
    const float ron = offers / (1 + offers / 2);
    // Where both would win in one lap, each comes first half the time.
    return {ron * (1 - lap.ends / 2), 1 - ron / 2, (1 - ron) * (1 - lap.ends)};
}

Both Planner::through_lap(const Prospects& prospects, Manner manner, int draws, Both next) const {
    const Stance stance = stance_of(manner);
    const LapShares shares = shares_of_lap(prospects, manner, draws);
    return shares.ron * (prospects.wait.chances[manner][by_ron].pay + stick_) +
           shares.others * losses_.to_others[stance][draws] + shares.goes_on * horizon_.lap(stance, draws).before(next);
}

Both Planner::at_draw(const Prospects& prospects, int draws, Plan& plan) const {
    const Both fold = plan.fold[draws] = folding_.base[draws] + folding_.added_by(prospects.exposure, draws);
    Both miss{};
    for (const Grade& grade : prospects.grades)
        miss += grade.share * larger(pushing(grade.risk, draws - 1, plan.best[draws - 1]), fold);
    plan.miss[draws] = miss;

    const Chance& tsumo = prospects.wait.chances[silently][by_own_draw];
    Both draw = miss + tsumo.rate * (tsumo.pay + stick_ - miss);
    for (const Opening& opening : prospects.draws)
        draw += opening.chance * larger((*opening.pay)[draws - 1] - miss, Both{});
    plan.draw[draws] = draw;
    if (prospects.calls.empty()) return draw;

    Both gain{};
    Both chance{};
    for (const Opening& opening : prospects.calls) {
        const Both called = (*opening.pay)[draws - 1];
        gain += opening.chance * larger(called - draw, Both{});
        chance += where_more(called, draw, both(opening.chance));
    }
    const float share = share_of_calls(draws);
    plan.call_share[draws] = share / larger(1 + share * chance / 2, share * chance);
    return draw + plan.call_share[draws] * gain;
}

void Planner::wait_in_riichi(const Prospects& prospects, int draws, Plan& plan) const {
    Both missed = losses_.at_draw[in_riichi][1];
    if (draws > 0)
        missed = losses_.by_drawn_tile[in_riichi][draws - 1] +
                 (1 - horizon_.risk_of_drawn_tile(in_riichi)[draws - 1]) * plan.waiting[after_riichi][draws - 1];
    for (const Manner manner : {after_riichi, for_ippatsu}) {
        const Chance& tsumo = prospects.wait.chances[manner][by_own_draw];
        const Both next = draws > 0 ? missed + tsumo.rate * (tsumo.pay + stick_ - missed) : missed;
        plan.waiting[manner][draws] = through_lap(prospects, manner, draws, next);
    }
}

void Planner::make(const Prospects& prospects, Plan& plan) const {
    for (int draws = 0; draws <= prospects.turns; ++draws) {
        if (prospects.is_tenpai && prospects.is_closed) wait_in_riichi(prospects, draws, plan);
        if (is_in_riichi_) {
            plan.best[draws] = plan.waiting[after_riichi][draws];
            continue;
        }
        const Both next =
            draws == 0 ? losses_.at_draw[free_to_fold][prospects.is_tenpai ? 1 : 0] : at_draw(prospects, draws, plan);
        const Both silent = plan.waiting[silently][draws] = through_lap(prospects, silently, draws, next);
        plan.best[draws] = may_declare(prospects, draws) ? larger(silent, plan.waiting[for_ippatsu][draws]) : silent;
    }
}

Both Planner::weight_of_safe_tiles(int draws) const {
    // At a quiet table a far hand will have changed much of itself before it needs to fold.
    const float feared = std::min(horizon_.waiting()[draws][calm], 1.0F);
    const Lap& lap = horizon_.lap(free_to_fold, draws);
    return (1 - lap.ends) * Both{std::min(4 * lap.alarm, 0.4F) * (1 - feared) + feared, 1};
}

}  // namespace haisai::mahjong::engine
