#include "mahjong/engine/game_loop.hpp"

namespace haisai::mahjong {
namespace {

bool has_ended_round(const SeededGame& game) {
    return !game.events().empty() && std::holds_alternative<event::EndKyoku>(game.events().back());
}

bool is_over(const SeededGame& game) { return game.referee().stage() == Referee::Stage::after_game; }

Move ask(const Agent& agent, int player, const Referee& referee, const Observer& observer) {
    const Moves& moves = referee.moves(player);
    if (moves.size() == 1) return moves.front();
    const Position position = *referee.position(player);
    const Move move = agent(position);
    if (observer.on_decision) observer.on_decision(referee, player, position, move);
    return move;
}

}  // namespace

Checked<void> play_step(SeededGame& game, const Agents& agents, const Observer& observer, Choices of_people) {
    const Referee& referee = game.referee();
    Choices choices = std::move(of_people);
    for (int player = 0; player < referee.rules().players; ++player) {
        if (agents[player] && !referee.moves(player).empty())
            choices[player] = ask(agents[player], player, referee, observer);
    }
    if (auto played = game.play(choices); !played) return played;
    if (observer.on_events) observer.on_events(referee, game.events());
    if (observer.on_round_end && has_ended_round(game)) observer.on_round_end(referee);
    return {};
}

Checked<void> play_round(SeededGame& game, const Agents& agents, const Observer& observer) {
    do {
        if (auto played = play_step(game, agents, observer); !played) return played;
    } while (!has_ended_round(game) && !is_over(game));
    return {};
}

Checked<void> play_game(SeededGame& game, const Agents& agents, const Observer& observer) {
    while (!is_over(game)) {
        if (auto played = play_step(game, agents, observer); !played) return played;
    }
    return {};
}

}  // namespace haisai::mahjong
