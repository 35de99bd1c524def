#pragma once

#include <string>

#include "mahjong/game/referee.hpp"

namespace haisai::arena {

/// How some players did, round by round.
struct Tally {
    double rounds = 0;
    double wins = 0;
    double deal_ins = 0;
    double riichi = 0;
    double calls = 0;
    double draws = 0;
    double points_won = 0;

    /// Of the round that has just ended.
    void add(const mahjong::Referee& referee, int player);
    void add(const Tally& other);
    [[nodiscard]] std::string text() const;
};

}  // namespace haisai::arena
