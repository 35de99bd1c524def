#pragma once

#include <string_view>

#include "mahjong/deal/win_forms.hpp"
#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {

struct Verdict {
    /// With its concealed tiles sorted.
    Hand hand;
    int shanten;
    /// Empty unless the hand is complete.
    WinForms forms;
};

/// Judges one entry of a list, past its number or bullet: "1. ", "(2) ", "③ ", "- ".
/// Refuses a hand short of 13 tiles, which in a list is a line cut off.
[[nodiscard]] Checked<Verdict> judge_hand(std::string_view text);

/// Whether the text is a hand all by itself, though perhaps a tile short or some too long.
[[nodiscard]] bool holds_hand(std::string_view text);

}  // namespace haisai::mahjong
