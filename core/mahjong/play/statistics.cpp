#include "mahjong/play/statistics.hpp"

#include <cmath>

namespace haisai::mahjong {
namespace {

/// Far more than any game has, and few enough that the longest list of games adds up in an int.
constexpr int max_rounds = 10'000;

void add(RoundCounts& sum, const RoundCounts& more) {
    sum.rounds += more.rounds;
    sum.wins += more.wins;
    sum.deal_ins += more.deal_ins;
    sum.riichi += more.riichi;
    sum.calls += more.calls;
}

template <class Kind>
bool is_by(const Event& event, int player) {
    const auto* happened = std::get_if<Kind>(&event);
    return happened && happened->actor == player;
}

Checked<void> check(const GameResult& result, const std::string& field, const Rules& rules) {
    const RoundCounts& counts = result.counts;
    const auto points = std::trunc(result.points);
    for (const auto& number : {whole_number(result.place, 1, rules.players, field + "place"),
                               whole_number(points, -max_score, max_score, field + "points"),
                               whole_number(counts.rounds, 1, max_rounds, field + "rounds"),
                               whole_number(counts.wins, 0, counts.rounds, field + "wins"),
                               whole_number(counts.deal_ins, 0, counts.rounds, field + "dealIns"),
                               whole_number(counts.riichi, 0, counts.rounds, field + "riichi"),
                               whole_number(counts.calls, 0, counts.rounds, field + "calls")}) {
        if (!number) return std::unexpected(number.error());
    }
    return {};
}

}  // namespace

RoundCounts round_counts(std::span<const Event> events, int player) {
    RoundCounts sum;
    RoundCounts round;
    for (const Event& each : events) {
        if (const auto* win = std::get_if<event::Hora>(&each)) {
            if (win->actor == player) round.wins = 1;
            if (win->actor != player && win->target == player) round.deal_ins = 1;
        }
        if (is_by<event::ReachAccepted>(each, player)) round.riichi = 1;
        if (is_by<event::Chi>(each, player) || is_by<event::Pon>(each, player) || is_by<event::Daiminkan>(each, player))
            round.calls = 1;
        if (std::holds_alternative<event::EndKyoku>(each)) {
            round.rounds = 1;
            add(sum, std::exchange(round, {}));
        }
    }
    return sum;
}

Checked<std::optional<PlayerStatistics>> player_statistics(std::span<const GameResult> results, const Rules& rules) {
    if (results.empty()) return std::nullopt;
    PlayerStatistics all{.places = PlayerList<int>(rules.players)};
    RoundCounts sum;
    for (const GameResult& result : results) {
        if (auto sound = check(result, "results[" + std::to_string(all.games++) + "].", rules); !sound)
            return std::unexpected(sound.error());
        all.mean_place += result.place;
        all.mean_points += result.points;
        ++all.places[result.place - 1];
        add(sum, result.counts);
    }
    const auto rate = [&](int count) { return static_cast<double>(count) / sum.rounds; };
    all.mean_place /= all.games;
    all.mean_points /= all.games;
    all.win_rate = rate(sum.wins);
    all.deal_in_rate = rate(sum.deal_ins);
    all.riichi_rate = rate(sum.riichi);
    all.call_rate = rate(sum.calls);
    return all;
}

}  // namespace haisai::mahjong
