#pragma once

// What the referee writes down. Everything here is by player.

#include <optional>
#include <vector>

#include "mahjong/game/books.hpp"
#include "mahjong/game/settlement.hpp"

namespace haisai::mahjong {

struct WinRecord {
    int player;
    /// `player` again for a tsumo.
    int from;
    std::optional<int> liable;
    /// Absent for a hidden hand.
    std::optional<ScoredHand> scored;
    std::vector<Tile> ura;
    /// With the honba and sticks.
    PlayerList<int> deltas{};
};

struct RoundRecord {
    /// As the round began.
    Books books;
    /// Where its `start_kyoku` stands among the events.
    int first_event;
    /// Absent while it goes on, or if the log has none.
    std::optional<Ending> ending;
    /// In the order of their events.
    std::vector<WinRecord> wins;
    /// The indicators that counted at the end.
    std::vector<Tile> indicators;
    /// At an exhaustive draw, with or without nagashi mangan.
    PlayerList<bool> tenpai{};
    /// All that the ending moved. The 1,000 that a riichi cost is not in it.
    PlayerList<int> deltas{};
    /// Hidden tiles kept the referee from working the payments out, and the log doesn't give them.
    bool is_unknown = false;
};

/// A place where the log says otherwise than the referee. The log's figures stand.
struct Difference {
    enum class Subject : std::uint8_t { deltas, scores, round, dealer, honba, sticks, game_over };

    Subject subject;
    /// Where it stands among the events, and among the rounds.
    int event;
    int round;
    /// A number for each player, or just one: the round counts from 0 for East 1, and 1 says that the game is over.
    std::vector<int> logged;
    std::vector<int> worked_out;
};

}  // namespace haisai::mahjong
