#pragma once

// One challenger against copies of a champion, on each wall from every seat.

#include <cstdint>
#include <string>

#include "mahjong/engine/adviser.hpp"
#include "mahjong/engine/agent.hpp"

namespace haisai::arena {

struct Contestant {
    mahjong::engine::Model model;
    mahjong::engine::Thoroughness effort;

    [[nodiscard]] mahjong::Agent agent() const;
};

struct Match {
    mahjong::Rules rules;
    std::uint64_t first_seed;
    int seeds;
    int threads;
};

/// The challenger's mean place with its standard error, both sides' rates, and its promises beside what came of them.
[[nodiscard]] std::string play_match(const Contestant& challenger, const mahjong::Agent& champion, const Match& match);

/// The same promises and rates, in games among copies of one player.
[[nodiscard]] std::string check_promises(const Contestant& player, const Match& match);

}  // namespace haisai::arena
