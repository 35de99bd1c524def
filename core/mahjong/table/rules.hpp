#pragma once

#include <cstdint>

namespace haisai::mahjong {

/// What a closed kan after riichi must leave unchanged.
enum class RiichiKanRule : std::uint8_t { waits, shapes };

/// The rules that differ between tables. The defaults are Tenhou's.
struct Rules {
    /// One red five a suit is in the wall.
    bool red_fives = true;
    bool open_tanyao = true;
    bool double_yakuman = false;
    bool counted_yakuman = true;
    bool round_up_mangan = false;
    /// 2 or 4.
    int double_wind_pair_fu = 4;
    RiichiKanRule riichi_kan = RiichiKanRule::waits;
    /// A wait whose four copies are in the hand and its own calls is not tenpai.
    bool calls_block_waits = false;
    /// Yakuman add up. Otherwise a hand is paid one at most, even for a double yakuman.
    bool stacked_yakuman = true;
    bool abortive_draws = true;

    bool operator==(const Rules&) const = default;
};

}  // namespace haisai::mahjong
