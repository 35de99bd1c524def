#pragma once

#include <array>
#include <string_view>

#include "mahjong/table/rules.hpp"

namespace haisai::mahjong {

/// A published rule set. docs/rules.md and docs/game.md name the source of each.
struct RulePreset {
    std::string_view key;
    Rules rules;
};

namespace presets {

inline constexpr Rules mahjong_soul{.double_yakuman = true,
                                    .dealt_fourteen = true,
                                    .return_points = 25'000,
                                    .first_uma = 15,
                                    .second_uma = 5,
                                    .ron_winners = RonWinners::three,
                                    .liability_for_all = false,
                                    .rob_closed_kan = true};

/// M.League's, from which the other games at a real table differ less than from Tenhou's.
inline constexpr Rules m_league{.counted_yakuman = false,
                                .round_up_mangan = true,
                                .double_wind_pair_fu = 2,
                                .riichi_kan = RiichiKanRule::shapes,
                                .calls_block_waits = true,
                                .abortive_draws = false,
                                .first_uma = 30,
                                .split_ties = true,
                                .bust = false,
                                .extension = false,
                                .dealer_stops = false,
                                .ron_winners = RonWinners::one,
                                .nagashi_mangan = false,
                                .liability_for_kans = true,
                                .liability_for_all = false,
                                .delayed_kan_dora = false,
                                .riichi_needs_points = false,
                                .riichi_needs_tiles = 1};

/// The edition of 2022.
inline constexpr Rules wrc = [] {
    Rules rules = m_league;
    rules.red_fives = false;
    rules.renhou = true;
    rules.starting_points = 30'000;
    rules.first_uma = 15;
    rules.second_uma = 5;
    rules.leftover_sticks = false;
    rules.liability_for_kans = false;
    return rules;
}();

inline constexpr Rules wrc_2025 = [] {
    Rules rules = wrc;
    rules.counted_yakuman = true;
    rules.liability_for_kans = true;
    return rules;
}();

inline constexpr Rules ema_2025 = [] {
    Rules rules = wrc;
    rules.stacked_yakuman = false;
    rules.leftover_sticks = true;
    rules.ron_winners = RonWinners::three;
    rules.winners_share = true;
    rules.liability_for_all = true;
    rules.liable_pays_honba = false;
    rules.rob_closed_kan = true;
    return rules;
}();

inline constexpr Rules ema_2016 = [] {
    Rules rules = ema_2025;
    rules.round_up_mangan = false;
    rules.double_wind_pair_fu = 4;
    rules.riichi_needs_tiles = 4;
    return rules;
}();

inline constexpr Rules tenhou_3{
    .players = 3, .starting_points = 35'000, .return_points = 40'000, .second_uma = 0, .riichi_needs_tiles = 3};

inline constexpr Rules mahjong_soul_3 = [] {
    Rules rules = mahjong_soul;
    rules.players = 3;
    rules.starting_points = rules.return_points = 35'000;
    rules.second_uma = 0;
    rules.riichi_needs_tiles = 3;
    return rules;
}();

}  // namespace presets

inline constexpr std::array rule_presets{
    RulePreset{"tenhou", Rules{}},
    RulePreset{"mahjong-soul", presets::mahjong_soul},
    RulePreset{"m-league", presets::m_league},
    RulePreset{"ema", presets::ema_2016},
    RulePreset{"ema-2025", presets::ema_2025},
    RulePreset{"wrc", presets::wrc},
    RulePreset{"wrc-2025", presets::wrc_2025},
    RulePreset{"tenhou-3", presets::tenhou_3},
    RulePreset{"mahjong-soul-3", presets::mahjong_soul_3},
};

}  // namespace haisai::mahjong
