#include "arena/noise.hpp"

#include <iomanip>
#include <sstream>

#include "arena/parallel.hpp"
#include "mahjong/engine/game_loop.hpp"

namespace haisai::arena {
namespace {

using namespace mahjong;

constexpr engine::Thoroughness second_opinion{{3, 3}, 0.5F, 0.25F};
/// The decisions of one game are much alike.
constexpr int decisions_per_sample = 7;
/// The upper ends of the classes of cost, in margins.
constexpr std::array margins{0.25F, 0.5F, 1.0F, 1.5F, 2.0F, 4.0F};

struct Turnabouts {
    std::array<int, margins.size()> moves{};
    std::array<int, margins.size()> turned{};
};

void compare(Turnabouts& counts, const Position& position, const engine::Model& model, const engine::Model& other) {
    const Moves moves = legal_moves(situation_of(position));
    const engine::Adviser first(position, moves, engine::NamedGoal::placement, engine::full_effort, model);
    const engine::Adviser second(position, moves, engine::NamedGoal::placement, second_opinion, other);
    const auto second_pay = [&](const engine::Line& line) {
        return std::ranges::find(second.lines(), line.move, &engine::Line::move)->pay;
    };
    const engine::Line& best = first.lines().front();
    for (const engine::Line& line : std::span(first.lines()).subspan(1)) {
        const auto end = std::ranges::upper_bound(margins, (best.pay - line.pay) / first.error_between(best, line));
        if (end == margins.end()) continue;
        ++counts.moves[end - margins.begin()];
        counts.turned[end - margins.begin()] += second_pay(line) > second_pay(best) ? 1 : 0;
    }
}

}  // namespace

std::string measure_noise(const engine::Model& model, const engine::Model& other, const Match& match) {
    const std::vector<Turnabouts> games = in_parallel(match.seeds, match.threads, [&](int index) {
        Turnabouts counts;
        int decisions = 0;
        Agents agents;
        agents.fill(Contestant{model, engine::quick_effort}.agent());
        const auto on_decision = [&](const Referee&, int, const Position& position, const Move&) {
            if (++decisions % decisions_per_sample == 0) compare(counts, position, model, other);
        };
        SeededGame game(Referee(match.rules), match.first_seed + index);
        play_game(game, agents, {.on_decision = on_decision}).value();
        return counts;
    });
    std::ostringstream out;
    for (std::size_t kind = 0; kind < margins.size(); ++kind) {
        int moves = 0;
        int turned = 0;
        for (const Turnabouts& game : games) {
            moves += game.moves[kind];
            turned += game.turned[kind];
        }
        out << std::fixed << std::setprecision(2) << "up to " << margins[kind] << " margins: " << std::setprecision(1)
            << 100.0 * turned / std::max(moves, 1) << "% of " << moves << " turned round\n";
    }
    return out.str();
}

}  // namespace haisai::arena
