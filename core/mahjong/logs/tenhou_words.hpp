#pragma once

// The words of a result in tenhou.net/6.

#include <array>
#include <string_view>

#include "mahjong/game/event.hpp"

namespace haisai::mahjong::tenhou_words {

inline constexpr std::string_view win = "和了";
inline constexpr std::string_view all_tenpai = "全員聴牌";
inline constexpr std::string_view all_noten = "全員不聴";
/// Of a round that has no result yet.
inline constexpr std::string_view unknown = "不明";

struct DrawName {
    std::string_view text;
    Ending ending;
};

/// Tenhou's own name of each ending comes first; the others are those of Mahjong Soul's exporters.
inline constexpr auto draws = std::to_array<DrawName>({
    {"流局", Ending::exhaustive_draw},
    {"流し満貫", Ending::nagashi_mangan},
    {"九種九牌", Ending::nine_terminals},
    {"四風連打", Ending::four_winds},
    {"四家立直", Ending::four_riichi},
    {"四槓散了", Ending::four_kans},
    {"三家和了", Ending::triple_ron},
    {all_tenpai, Ending::exhaustive_draw},
    {all_noten, Ending::exhaustive_draw},
    {"四開槓", Ending::four_kans},
    {"三家和", Ending::triple_ron},
    {"Ryuukyoku", Ending::exhaustive_draw},
    {"Exhaustive Draw", Ending::exhaustive_draw},
    {"Nagashi Mangan", Ending::nagashi_mangan},
    {"Mangan at Draw", Ending::nagashi_mangan},
    {"Kyuushu Kyuuhai", Ending::nine_terminals},
    {"Nine Terminal Abortion", Ending::nine_terminals},
    {"Suufon Renda", Ending::four_winds},
    {"Four Wind Abortion", Ending::four_winds},
    {"Suucha Riichi", Ending::four_riichi},
    {"Four Riichi Abortion", Ending::four_riichi},
    {"Suukaikan", Ending::four_kans},
    {"Four Kan Abortion", Ending::four_kans},
    {"Sanchahou", Ending::triple_ron},
    {"Three Ron Abortion", Ending::triple_ron},
});

}  // namespace haisai::mahjong::tenhou_words
