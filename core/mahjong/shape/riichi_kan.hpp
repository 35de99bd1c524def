#pragma once

#include <cstdint>
#include <vector>

#include "mahjong/shape/waits.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// The first two refusals say that the hand can't have been in riichi.
enum class KanVerdict : std::uint8_t { allowed, open_hand, not_tenpai, not_drawn, changes_waits, changes_shape };

/// Four concealed copies, as a closed kan after riichi.
struct RiichiKan {
    Kind kind;
    /// Under `RiichiKanRule::waits`.
    KanVerdict by_waits;
    /// Before the draw, and after the kan.
    TileSet waits_before;
    TileSet waits_after;
    /// The readings before the draw in which the three copies are no triplet; given where the waits stay.
    std::vector<WaitReading> lost_readings;

    [[nodiscard]] KanVerdict under(RiichiKanRule rule) const {
        return rule == RiichiKanRule::shapes && !lost_readings.empty() ? KanVerdict::changes_shape : by_waits;
    }
};

/// One for each kind held four times by a whole hand that has just drawn its last tile.
[[nodiscard]] Checked<std::vector<RiichiKan>> riichi_kans(const Hand& hand, const Rules& rules);

}  // namespace haisai::mahjong
