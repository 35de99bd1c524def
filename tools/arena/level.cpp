#include "arena/level.hpp"

#include <iomanip>
#include <sstream>

#include "arena/parallel.hpp"
#include "mahjong/engine/game_loop.hpp"
#include "mahjong/review/progress.hpp"

namespace haisai::arena {
namespace {

using namespace mahjong;

Agent agent_at(ComputerLevel level) {
    return [level](const Position& position) { return computer_move(position, level).value().value(); };
}

GameRecord play_and_review(ComputerLevel level, ComputerLevel others, int player, const Rules& rules,
                           std::uint64_t seed) {
    Agents agents;
    agents.fill(agent_at(others));
    agents[player] = agent_at(level);
    Game played{.rules = rules};
    const auto on_events = [&](const Referee&, std::span<const Event> events) {
        played.events.insert(played.events.end(), events.begin(), events.end());
    };
    SeededGame game(Referee(rules), seed);
    play_game(game, agents, {.on_events = on_events}).value();
    return record_of(played, player, review(played, player).value()).value();
}

std::ostream& operator<<(std::ostream& out, const Estimate& estimate) {
    return out << estimate.value << " ± " << estimate.margin.value_or(0);
}

}  // namespace

std::string review_level(ComputerLevel level, ComputerLevel others, const Match& match) {
    const int players = match.rules.players;
    const std::vector<GameRecord> records = in_parallel(match.seeds * players, match.threads, [&](int game) {
        return play_and_review(level, others, game % players, match.rules, match.first_seed + game / players);
    });
    std::vector<Sample> places;
    places.reserve(records.size());
    for (const GameRecord& record : records) places.push_back({1.0 * record.place.value(), 1});
    const PlayerProgress progress = progress_of(records).value().value();
    const MeanSplit split = progress.split.value();
    std::ostringstream out;
    out << std::fixed << std::setprecision(2) << records.size() << " games, with 95% intervals\nplace "
        << estimate_of(places) << "\nerror rate " << progress.error_rate << "\nresult " << split.result << " = errors "
        << split.errors << " + rest " << split.rest << '\n';
    const UsualFigures& rates = progress.figures;
    out << std::setprecision(1) << "of 100 rounds: wins " << 100 * rates.win_rate << ", deal-ins "
        << 100 * rates.deal_in_rate << ", riichi " << 100 * rates.riichi_rate << ", calls " << 100 * rates.call_rate
        << '\n';
    return out.str();
}

}  // namespace haisai::arena
