#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "utakaze/rules.hpp"

namespace haisai::utakaze {

/// A roll as the dice bot BCDice is asked for it.
struct Command {
    int dice = 2;
    bool opposed = false;
    /// The dragon face of a critical call; none for a normal roll.
    std::optional<int> face;
    /// An opposed roll has none.
    std::optional<int> target;

    bool operator==(const Command&) const = default;
};

/// Refuses a number out of its range, and a target in an opposed roll.
[[nodiscard]] Checked<Command> make_command(double dice, bool opposed, std::optional<double> face,
                                            std::optional<double> target);

/// Reads 5UK, 5UK>=3, 5UK@6>=3, 5UK6>=3, 5UR@6 and 5UO: in either case, full-width or spaced. As in BCDice,
/// a number may be a sum in brackets, and an S in front (a secret roll) and a remark after a space change nothing.
/// The bot's reply reads as the command that it answers.
[[nodiscard]] Checked<Command> parse_command(std::string_view text);

/// In the form that BCDice's help gives.
[[nodiscard]] std::string write_command(const Command& command);

}  // namespace haisai::utakaze
