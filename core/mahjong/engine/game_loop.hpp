#pragma once

// The one loop in which agents play: for the arena, Play, Practice and the sample game.

#include <span>

#include "mahjong/engine/agent.hpp"
#include "mahjong/game/seeded_game.hpp"

namespace haisai::mahjong {

/// A player without an agent is a person, whose move `play_step` must be given.
using Agents = ByPlayer<Agent>;

/// Sees what no agent may: the referee's `round()` has every hand. Any member may be left empty.
struct Observer {
    /// After an agent has chosen, and before any move of that step is played.
    std::function<void(const Referee&, int player, const Position&, const Move&)> on_decision;
    /// After each step, with its events.
    std::function<void(const Referee&, std::span<const Event>)> on_events;
    /// After the step that ends a round: `rounds().back()` is its record, and `round()` its table as it ended.
    std::function<void(const Referee&)> on_round_end;
};

/// Asks each agent that has a choice, and plays up to the next choice or the end of the round. Between rounds it
/// deals, or ends the game. Refuses a move that is illegal or missing, as `SeededGame::play` does.
[[nodiscard]] Checked<void> play_step(SeededGame& game, const Agents& agents, const Observer& observer = {},
                                      Choices of_people = {});

/// Plays steps until a round, or else the game, has ended.
[[nodiscard]] Checked<void> play_round(SeededGame& game, const Agents& agents, const Observer& observer = {});

/// Plays steps until the game has ended.
[[nodiscard]] Checked<void> play_game(SeededGame& game, const Agents& agents, const Observer& observer = {});

}  // namespace haisai::mahjong
