#pragma once

#include <array>
#include <string_view>

#include "mahjong/table/rules.hpp"

namespace haisai::mahjong {

/// A published rule set. docs/rules.md names the source of each.
struct RulePreset {
    std::string_view key;
    Rules rules;
    /// It pays for renhou, which the scorer doesn't know.
    bool renhou = false;
};

inline constexpr std::array rule_presets{
    RulePreset{.key = "tenhou"},
    RulePreset{.key = "mahjong-soul", .rules = {.double_yakuman = true}},
    RulePreset{.key = "m-league",
               .rules = {.counted_yakuman = false,
                         .round_up_mangan = true,
                         .double_wind_pair_fu = 2,
                         .riichi_kan = RiichiKanRule::shapes,
                         .calls_block_waits = true,
                         .abortive_draws = false}},
    RulePreset{.key = "ema",
               .rules = {.red_fives = false,
                         .counted_yakuman = false,
                         .riichi_kan = RiichiKanRule::shapes,
                         .calls_block_waits = true,
                         .stacked_yakuman = false,
                         .abortive_draws = false},
               .renhou = true},
};

}  // namespace haisai::mahjong
