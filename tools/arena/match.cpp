#include <cstdio>

#include "arena/commands.hpp"
#include "arena/model.hpp"
#include "arena/parallel.hpp"
#include "arena/tally.hpp"
#include "mahjong/advice/advice.hpp"
#include "mahjong/engine/game_loop.hpp"

namespace haisai::arena {
namespace {

/// The challenger's means over the four games of one seed.
struct Set {
    double place = 0;
    double points = 0;
    Tally challenger;
    Tally champion;
};

/// Weights that have no second look play the same without the search.
Effort effort_of(const AdviceWeights& weights) {
    return weights.second_look.win == Findings{} ? Effort::quick : Effort::full;
}

void play_game(Set& set, const AdviceWeights& challenger, const AdviceWeights& champion, std::uint64_t seed, int seat) {
    SeededGame game(Referee({}), seed);
    const Referee& referee = game.referee();
    const auto agent_of = [](const AdviceWeights& weights) -> Agent {
        return [&weights](const Position& position) { return best_move(position, effort_of(weights), weights); };
    };
    Agents agents;
    agents.fill(agent_of(champion));
    agents[seat] = agent_of(challenger);
    const auto tally = [&](const Referee&) {
        for (int player = 0; player < max_seats; ++player)
            (player == seat ? set.challenger : set.champion).add(referee, player);
    };
    mahjong::play_game(game, agents, {.on_round_end = tally}).value();
    const Standing standing = referee.standings().value()[seat];
    set.place += 1.0 * standing.place / max_seats;
    set.points += standing.points / max_seats;
}

void print_mean(const char* name, const std::vector<Set>& sets, double Set::* figure) {
    const auto count = static_cast<double>(sets.size());
    double mean = 0;
    for (const Set& set : sets) mean += set.*figure / count;
    double squares = 0;
    for (const Set& set : sets) squares += (set.*figure - mean) * (set.*figure - mean);
    std::printf("%s %.3f ± %.3f\n", name, mean, std::sqrt(squares / (count - 1) / count));
}

}  // namespace

void match(const std::string& challenger, const std::string& champion, std::uint64_t first_seed, int seeds,
           int threads) {
    const auto models = std::pair(load_model(challenger), load_model(champion));
    const ModelView one(*models.first);
    const ModelView three(*models.second);
    const std::vector<Set> sets = in_parallel(seeds, threads, [&](int index) {
        Set set;
        for (int seat = 0; seat < max_seats; ++seat) play_game(set, one.advice, three.advice, first_seed + index, seat);
        return set;
    });
    Set all;
    for (const Set& set : sets) {
        all.challenger.add(set.challenger);
        all.champion.add(set.champion);
    }
    std::printf("%d games\nchallenger: %s\nchampion:   %s\n", seeds * max_seats, all.challenger.text().c_str(),
                all.champion.text().c_str());
    print_mean("place", sets, &Set::place);
    print_mean("final points", sets, &Set::points);
}

}  // namespace haisai::arena
