#include "mahjong/review/judgement.hpp"

#include <algorithm>

namespace haisai::mahjong {

Checked<std::vector<JudgedDecision>> review(const Game& game, int player, std::optional<int> round,
                                            const AdviceGoal& goal) {
    if (auto sound = engine::check_goal(goal, game.rules); !sound) return std::unexpected(sound.error());
    const auto decisions = decisions_in(game, player);
    if (!decisions) return std::unexpected(decisions.error());
    if (round) {
        const auto is_deal = [](const Event& each) { return std::holds_alternative<event::StartKyoku>(each); };
        const auto rounds = std::ranges::count_if(game.events, is_deal);
        if (rounds == 0) return refuse(ErrorCode::contradiction, Reason::no_round_dealt, "events");
        if (auto known = whole_number(*round, 0, rounds - 1, "round"); !known) return std::unexpected(known.error());
    }
    std::vector<JudgedDecision> judged;
    Referee referee(game.rules);
    int applied = 0;
    for (const Decision& decision : *decisions) {
        if (round && decision.round != *round) continue;
        while (applied <= decision.event) {
            if (auto legal = referee.apply(game.events[applied++]); !legal) return std::unexpected(legal.error());
        }
        const Position position = *referee.position(player);
        const auto rows = advise(position, goal);
        const auto place = rows.and_then([&](const auto& all) { return place_among(all, decision.played, position); });
        if (!place) return std::unexpected(place.error());
        JudgedDecision& each = judged.emplace_back(JudgedDecision{decision, judge_row(*rows, *place, position, goal)});
        if (each.judgement.kind) each.habit = habit_of(*rows, *place, position);
    }
    return judged;
}

}  // namespace haisai::mahjong
