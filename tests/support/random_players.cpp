#include "support/random_players.hpp"

#include <algorithm>

namespace haisai::testing {

using namespace mahjong;

namespace {

Move whim(const Moves& moves, const Hand& hand, Random& random) {
    const auto percent_of = [&](MoveType type) {
        if (type == MoveType::chi || type == MoveType::pon) return hand.is_closed() ? 8 : 50;
        return type == MoveType::discard || type == MoveType::pass ? 0 : type == MoveType::riichi ? 50 : 85;
    };
    for (const Move& move : moves) {
        if (const int percent = percent_of(move.type); percent > 0 && random.below(100) < percent) return move;
    }
    if (moves.back().type == MoveType::pass) return moves.back();
    ShantenCounter counter(hand, {});
    const Move* best = nullptr;
    int least = 0;
    for (const Move& move : moves) {
        if (move.type != MoveType::discard) continue;
        const Kind kind = move.tile->kind();
        counter.remove(kind);
        const int cost = 64 * counter.shanten() + random.below(32) + (orphans.contains(kind) ? 0 : 24);
        counter.add(kind);
        if (best == nullptr || cost < least) std::tie(best, least) = std::pair(&move, cost);
    }
    return *best;
}

}  // namespace

Choices random_choices(const Referee& referee, Random& random) {
    Choices choices;
    for (int player = 0; player < referee.rules().players; ++player) {
        const Moves& moves = referee.moves(player);
        if (moves.empty()) continue;
        choices[player] = moves[moves[0].type == MoveType::win ? 0 : random.below(static_cast<int>(moves.size()))];
    }
    return choices;
}

Choices whimsical_choices(const Referee& referee, Random& random) {
    Choices choices;
    for (int player = 0; player < referee.rules().players; ++player) {
        const Moves& moves = referee.moves(player);
        if (!moves.empty())
            choices[player] = whim(moves, referee.round().player(referee.books().seat_of(player)).hand, random);
    }
    return choices;
}

Game whimsical_game(const Rules& rules, std::uint64_t seed) {
    Game game{.rules = rules};
    SeededGame table(Referee(rules), seed);
    Random random(seed);
    while (table.referee().stage() != Referee::Stage::after_game) {
        table.play(whimsical_choices(table.referee(), random)).value();
        game.events.insert(game.events.end(), table.events().begin(), table.events().end());
    }
    return game;
}

}  // namespace haisai::testing
