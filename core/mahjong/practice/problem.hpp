#pragma once

// A problem is a position, never a seed, so a link or a card outlives the adviser that made it.

#include <optional>
#include <string>

#include "mahjong/engine/advice.hpp"

namespace haisai::mahjong::practice {

enum class Drill : std::uint8_t { discard, push_fold, call, waits, scoring, riichi, last_round };
inline constexpr std::array all_drills{Drill::discard, Drill::push_fold, Drill::call,      Drill::waits,
                                       Drill::scoring, Drill::riichi,    Drill::last_round};
inline constexpr std::array daily_drills{Drill::discard, Drill::push_fold, Drill::call, Drill::waits, Drill::scoring};

/// How tempting the wrong answer is.
enum class Level : std::uint8_t { easy, medium, hard };

/// How a hand was won, on its last concealed tile.
struct ProblemWin {
    enum class Way : std::uint8_t { ron, tsumo };

    Way by = Way::ron;
    bool riichi = false;
    /// The indicators.
    std::string ura;
};

/// A win asks for its payment, 3n+1 tiles with nothing on offer for their waits, and all else for a move.
struct Problem {
    Position position;
    std::optional<ProblemWin> win;
    /// What a move is judged by.
    AdviceGoal goal = NamedGoal::points;
};

}  // namespace haisai::mahjong::practice
