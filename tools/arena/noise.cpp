// How far two fits agree on which of two moves is better, by the gap that one of them sees.

#include <cstdio>

#include "arena/commands.hpp"
#include "arena/model.hpp"
#include "arena/parallel.hpp"
#include "mahjong/game/seeded_game.hpp"

namespace haisai::arena {
namespace {

/// The first fit's gap between its two best moves, in final points, and the second's between the same two.
using Gaps = std::vector<std::pair<float, float>>;

std::vector<Appraisal> rows_of(const Position& position, const Moves& moves, const AdviceWeights& weights) {
    Adviser adviser(position, AdviceGoal::placement, weights);
    std::vector<Appraisal> rows = adviser.weigh_all(moves);
    adviser.take_second_look(rows);
    return rows;
}

Gaps gaps_in_game(const AdviceWeights& first, const AdviceWeights& second, std::uint64_t seed) {
    Gaps gaps;
    SeededGame game(Referee({}), seed);
    const Referee& referee = game.referee();
    while (referee.stage() != Referee::Stage::after_game) {
        Choices choices;
        for (int player = 0; player < max_seats; ++player) {
            if (referee.moves(player).empty()) continue;
            const Position position = referee.position(player).value();
            const auto rows = rows_of(position, referee.moves(player), first);
            choices[player] = rows[0].move;
            if (rows.size() < 2) continue;
            const auto others = rows_of(position, referee.moves(player), second);
            const auto gap_in = [&](const std::vector<Appraisal>& of) {
                return std::ranges::find(of, rows[0].move, &Appraisal::move)->worth.final_points -
                       std::ranges::find(of, rows[1].move, &Appraisal::move)->worth.final_points;
            };
            gaps.emplace_back(gap_in(rows), gap_in(others));
        }
        game.play(choices).value();
    }
    return gaps;
}

}  // namespace

void measure_noise(const std::string& first, const std::string& second, int games, int threads) {
    const auto models = std::pair(load_model(first), load_model(second));
    const ModelView one(*models.first);
    const ModelView other(*models.second);
    const auto by_game =
        in_parallel(games, threads, [&](int seed) { return gaps_in_game(one.advice, other.advice, seed); });
    float low = 0.001F;
    for (const float high : {0.025F, 0.05F, 0.075F, 0.1F, 0.15F, 0.2F, 0.3F, 0.5F}) {
        int count = 0;
        int reversed = 0;
        for (const Gaps& gaps : by_game) {
            for (const auto& [seen, by_other] : gaps) {
                count += seen >= low && seen < high ? 1 : 0;
                reversed += seen >= low && seen < high && by_other < 0 ? 1 : 0;
            }
        }
        std::printf("gap under %.3f: %.1f%% of %d reversed\n", high, 100.0 * reversed / std::max(count, 1), count);
        low = high;
    }
}

}  // namespace haisai::arena
