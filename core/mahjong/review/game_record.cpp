#include "mahjong/review/game_record.hpp"

#include "mahjong/engine/rank_goal.hpp"
#include "mahjong/game/referee.hpp"

namespace haisai::mahjong {
namespace {

double pay_at_end(const Referee& referee, int player, const AdviceGoal& goal) {
    const PlayerList<Standing> standings = *referee.standings();
    const double gained = (referee.scores()[player] - referee.rules().starting_points) / 1000.0;
    const auto* own = std::get_if<PlaceGoal>(&goal);
    if (own == nullptr) return std::get<NamedGoal>(goal) == NamedGoal::points ? gained : standings[player].points;
    const int place = standings[player].place;
    const auto sharing = std::ranges::count(standings, place, &Standing::place);
    const auto first = own->places.begin() + place - 1;
    return std::reduce(first, first + sharing) / static_cast<double>(sharing) + own->per_thousand * gained;
}

std::vector<HabitTotal> habits_in(std::span<const JudgedDecision> decisions) {
    std::vector<HabitTotal> habits;
    for (const JudgedDecision& each : decisions) {
        if (!each.habit) continue;
        auto total = std::ranges::find(habits, *each.habit, &HabitTotal::habit);
        if (total == habits.end()) total = habits.insert(total, {*each.habit});
        ++total->mistakes;
        total->cost += each.judgement.cost;
    }
    return habits;
}

}  // namespace

Checked<GameRecord> record_of(const Game& game, int player, std::span<const JudgedDecision> decisions,
                              const AdviceGoal& goal) {
    if (auto known = whole_number(player, 0, game.rules.players - 1, "player"); !known)
        return std::unexpected(known.error());
    if (auto sound = engine::check_goal(goal, game.rules); !sound) return std::unexpected(sound.error());
    const auto referee = replay(game);
    if (!referee) return std::unexpected(referee.error());
    auto summary = summary_of(decisions);
    if (!summary) return std::unexpected(summary.error());
    summary->costliest.clear();

    GameRecord record{game.rules.players, engine::scale_of(goal, game.rules), *summary, habits_in(decisions),
                      round_counts(game.events, player)};
    for (const RoundRecord& round : referee->rounds()) {
        for (const WinRecord& win : round.wins) {
            if (round.is_unknown) continue;
            if (win.player == player) record.points_won += win.deltas[player];
            if (win.player != player && win.from == player) record.points_lost -= win.deltas[player];
        }
    }
    if (const auto standings = referee->standings()) {
        const double result = pay_at_end(*referee, player, goal);
        const double errors = -summary->cost / 1000.0;
        record.place = (*standings)[player].place;
        record.split = {result, errors, result - errors};
    }
    return record;
}

}  // namespace haisai::mahjong
