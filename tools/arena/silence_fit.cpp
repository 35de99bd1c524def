#include "arena/silence_fit.hpp"

#include "arena/round_lessons.hpp"
#include "mahjong/advice/advice.hpp"

namespace haisai::arena {
namespace {

Move holding_on(const Position& position, const Moves& moves) {
    if (std::ranges::count(moves, Move{MoveType::win}) > 0) return {MoveType::win};
    return position.hand.has_drawn() ? Move{MoveType::discard, position.hand.tiles.back()} : Move{MoveType::pass};
}

}  // namespace

Fate fate_in_silence(SeededGame game, int player, const Move& discard, const AdviceWeights& weights) {
    const Referee& referee = game.referee();
    Choices choices;
    choices[player] = discard;
    game.play(choices).value();
    while (referee.stage() == Referee::Stage::in_round) {
        choices = {};
        for (int each = 0; each < max_seats; ++each) {
            if (referee.moves(each).empty()) continue;
            const Position position = referee.position(each).value();
            choices[each] = each == player ? holding_on(position, referee.moves(each))
                                           : best_move(position, Effort::quick, weights);
        }
        game.play(choices).value();
    }
    return fate_of(referee.rounds().back(), player);
}

ByFate fit_silence(std::span<const SilenceTrial> trials) {
    ByFate factors;
    factors.fill(1);
    for (int step = 0; step < 50; ++step) {
        ByFate said{};
        ByFate real{};
        for (const SilenceTrial& trial : trials) {
            const ByFate fates = scaled(trial.in_riichi, factors);
            for (int fate = 0; fate < fate_count; ++fate) said[fate] += fates[fate];
            ++real[trial.real];
        }
        for (int fate = 0; fate < fate_count; ++fate) factors[fate] *= said[fate] > 0 ? real[fate] / said[fate] : 1;
    }
    return factors;
}

}  // namespace haisai::arena
