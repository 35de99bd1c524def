#pragma once

// tenhou.net/6 keeps what each player took and what it gave, and not the order of the turns.

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

/// A draw or a call, and what the player did next.
struct LoggedTurn {
    Event take;
    /// A discard, a kan or a pulled north. None after an open kan, or if the round ended first.
    std::optional<Event> give;
    bool declares_riichi = false;
};

using LoggedTurns = std::vector<LoggedTurn>;

/// Pairs the "takes" of `player` with its "discards". None if they are damaged.
[[nodiscard]] std::optional<LoggedTurns> read_turns(int player, const Json& takes, const Json& gives);

/// An order in which the turns can have been played, the last by `last_player` if that is known.
[[nodiscard]] std::optional<std::vector<const LoggedTurn*>> order_turns(const PlayerList<LoggedTurns>& turns,
                                                                        int dealer, std::optional<int> last_player);

}  // namespace haisai::mahjong
