#pragma once

// The vocabulary of the notations; tile_scanner.cpp has their grammar.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/text.hpp"
#include "mahjong/tiles/tile.hpp"

namespace haisai::mahjong::spellings {

struct Word {
    std::u32string_view text;
    int value;
};

/// After digits, in either case. Longer words come first, so that they match first.
inline constexpr auto suits = std::to_array<Word>({
    {U"man", 0}, {U"pin", 1}, {U"sou", 2},  {U"m", 0},    {U"p", 1},    {U"s", 2},    {U"z", 3},
    {U"h", 3},   {U"萬", 0},  {U"万", 0},   {U"筒", 1},   {U"饼", 1},   {U"餅", 1},   {U"索", 2},
    {U"条", 2},  {U"條", 2},  {U"マン", 0}, {U"ワン", 0}, {U"ピン", 1}, {U"ソウ", 2}, {U"ソー", 2},
});

/// Honours by rank: kanji, and mjai's capitals.
inline constexpr auto honours = std::to_array<Word>({
    {U"東", 1},   {U"东", 1},   {U"南", 2}, {U"西", 3}, {U"北", 4}, {U"白板", 5}, {U"發財", 6}, {U"发财", 6},
    {U"紅中", 7}, {U"红中", 7}, {U"白", 5}, {U"撥", 6}, {U"發", 6}, {U"発", 6},   {U"发", 6},   {U"中", 7},
    {U"E", 1},    {U"S", 2},    {U"W", 3},  {U"N", 4},  {U"P", 5},  {U"F", 6},    {U"C", 7},
});

/// Two sets of two-letter honours, which share "we": East in the first (wind, east), West in the second.
inline constexpr auto initials =
    std::to_array<Word>({{U"ws", 2}, {U"ww", 3}, {U"wn", 4}, {U"dw", 5}, {U"dg", 6}, {U"dr", 7}});
inline constexpr auto clippings =
    std::to_array<Word>({{U"wa", 1}, {U"so", 2}, {U"no", 4}, {U"wt", 5}, {U"gt", 6}, {U"rt", 7}});

inline constexpr auto draw_marks = std::to_array<Word>({
    {U"ツモ牌", 0},
    {U"ツモ", 0},
    {U"ロン", 0},
    {U"ﾂﾓ", 0},
    {U"ﾛﾝ", 0},
    {U"つも", 0},
    {U"ろん", 0},
    {U"自摸", 0},
    {U"tsumo", 0},
    {U"ron", 0},
});

enum CallName : std::uint8_t { chi, pon, open_kan, closed_kan, any_kan };

inline constexpr auto call_names = std::to_array<Word>({
    {U"チー", chi},
    {U"ﾁｰ", chi},
    {U"吃", chi},
    {U"chii", chi},
    {U"chi", chi},
    {U"chow", chi},
    {U"ポン", pon},
    {U"ﾎﾟﾝ", pon},
    {U"碰", pon},
    {U"pong", pon},
    {U"pon", pon},
    {U"pung", pon},
    {U"暗槓", closed_kan},
    {U"暗カン", closed_kan},
    {U"アンカン", closed_kan},
    {U"暗杠", closed_kan},
    {U"ankan", closed_kan},
    {U"closed kan", closed_kan},
    {U"大明槓", open_kan},
    {U"明槓", open_kan},
    {U"明カン", open_kan},
    {U"ミンカン", open_kan},
    {U"加槓", open_kan},
    {U"加カン", open_kan},
    {U"明杠", open_kan},
    {U"daiminkan", open_kan},
    {U"minkan", open_kan},
    {U"kakan", open_kan},
    {U"open kan", open_kan},
    {U"カン", any_kan},
    {U"ｶﾝ", any_kan},
    {U"槓", any_kan},
    {U"杠", any_kan},
    {U"kan", any_kan},
    {U"kong", any_kan},
});

/// The value says whether the tiles that follow are indicators, rather than the dora themselves.
inline constexpr auto dora_marks = std::to_array<Word>({
    {U"ドラ表示牌", 1},
    {U"ドラ表示", 1},
    {U"ドラ表", 1},
    {U"宝牌指示牌", 1},
    {U"dora indicators", 1},
    {U"dora indicator", 1},
    {U"ドラ", 0},
    {U"ﾄﾞﾗ", 0},
    {U"どら", 0},
    {U"宝牌", 0},
    {U"dora", 0},
});

inline constexpr std::u32string_view commas = U",、､・";
inline constexpr std::u32string_view hyphens = U"-‐‑–—−";
/// Brackets with no meaning of their own in any notation.
inline constexpr std::u32string_view opening_ornaments = U"【「『〈《";
inline constexpr std::u32string_view closing_ornaments = U"】」』〉》";
inline constexpr std::u32string_view face_down_tiles = U"🀫■";
/// After a digit: the tile lies on its side, as a called one does.
inline constexpr std::u32string_view turned_marks = U"'’′";
/// After a digit: two tiles lie on their sides, as in an added kan.
inline constexpr std::u32string_view stacked_marks = U"\"”″";
/// Majiang's marks of whom a tile was called from.
inline constexpr std::u32string_view source_marks = U"-=+";

/// A rank, with the suit that its script stands for in Japanese text.
struct Numeral {
    /// 0 for a red five.
    int rank;
    int suit;
    bool is_plain_digit = false;
};

[[nodiscard]] constexpr std::optional<Numeral> numeral(char32_t c) {
    if (is_digit(c)) return Numeral{static_cast<int>(c - U'0'), 2, true};
    if (c < 0x80) return std::nullopt;
    if (c >= U'①' && c <= U'⑨') return Numeral{static_cast<int>(c - U'①') + 1, 1};
    if (c >= U'Ⅰ' && c <= U'Ⅸ') return Numeral{static_cast<int>(c - U'Ⅰ') + 1, 2};
    const std::size_t kanji = std::u32string_view(U"一二三四五六七八九").find(c == U'伍' ? U'五' : c);
    if (kanji != std::u32string_view::npos) return Numeral{static_cast<int>(kanji) + 1, 0};
    return std::nullopt;
}

/// Unicode's block runs winds, dragons from red to white, characters, bamboo, dots.
[[nodiscard]] constexpr std::optional<Kind> pictured_tile(char32_t c) {
    if (c < 0x1F000 || c > 0x1F021) return std::nullopt;
    const int index = static_cast<int>(c - 0x1F000);
    if (index < 4) return first_wind + index;
    if (index < 7) return first_dragon + 6 - index;
    constexpr std::array suit_order{0, 2, 1};
    return kind_of(suit_order[(index - 7) / 9], (index - 7) % 9 + 1);
}

}  // namespace haisai::mahjong::spellings
