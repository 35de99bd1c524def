#pragma once

#include <optional>
#include <vector>

#include "common/random.hpp"
#include "utakaze/command.hpp"

namespace haisai::utakaze {

struct Roll {
    /// In the order thrown.
    std::vector<int> faces;
    /// The faces that make a set, from the lowest.
    std::vector<int> set_faces;
    Result result;
    /// None without a target.
    std::optional<bool> success;
};

[[nodiscard]] Roll roll(const Command& command, NoMatch no_match, Random& random);

enum class Ending { win, draw, lose };

struct OpposedRoll {
    Roll mine;
    Roll theirs;
    /// For my side.
    Ending outcome;
};

[[nodiscard]] OpposedRoll roll_opposed(const Command& mine, const Command& theirs, NoMatch no_match, Random& random);

}  // namespace haisai::utakaze
