#include "mahjong/deal/verdict.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {
namespace {

/// With one more, a stray tile from the next cell would make it a hand.
constexpr int nearly_a_hand = full_hand - 2;
constexpr std::u32string_view kanji_numerals = U"一二三四五六七八九十";

bool is_circled(char32_t c) { return c >= U'①' && c <= U'⑳'; }
bool is_japanese_numeral(char32_t c) { return is_circled(c) || kanji_numerals.contains(c); }

int size_of(const Checked<Notation>& notation) {
    return notation ? static_cast<int>(notation->tiles.size() + 3 * notation->calls.size()) : 0;
}

/// What numbers an entry of a list.
struct Label {
    std::size_t length;
    /// Numerals and a space, and nothing more to tell them from tiles.
    bool is_bare;
};

std::optional<Label> label_of(std::u32string_view line) {
    std::u32string_view rest = line;
    const auto take_while = [&](auto wanted) {
        const auto count = std::ranges::find_if_not(rest, wanted) - rest.begin();
        rest.remove_prefix(count);
        return count;
    };
    const auto take_any = [&](std::u32string_view choices) {
        return take_while([&](char32_t c) { return choices.contains(c); }) > 0;
    };
    take_any(U" ");
    const bool is_bullet = take_any(U"-*•●");
    const bool is_announced = take_any(U"#(Qq問第例");
    if (rest.starts_with(U"No.")) rest.remove_prefix(3);
    const auto numerals = take_while([](char32_t c) { return is_digit(c) || is_japanese_numeral(c); });
    const bool is_closed = take_any(U".):問");
    const bool is_spaced = take_any(U" ");
    // More numerals than this are a hand, and "1.5" is no label.
    if (numerals > 7 || std::ssize(rest) < nearly_a_hand / 2) return std::nullopt;
    if (numerals == 0 ? !is_bullet || !is_spaced : !is_closed && !is_spaced) return std::nullopt;
    return Label{line.size() - rest.size(), numerals > 0 && !is_announced && !is_closed};
}

/// Blanks a label, so that the places in a refusal stay true.
Checked<Notation> parse_entry(std::string_view text) {
    const auto folded = fold_text(text);
    const auto label = folded ? label_of(folded->chars) : std::nullopt;
    if (!label) return parse_notation(text);
    const std::u32string_view line = folded->chars;
    const std::u32string_view rest = line.substr(label->length);
    auto without = parse_notation(std::string(folded->offsets[label->length], ' ') + to_utf8(rest));
    if (!label->is_bare) return without;

    // Among tiles in Japanese notation, "①" and "1" are tiles too.
    auto whole = parse_notation(text);
    const bool is_tile_by_tile = std::ranges::count(line, U' ') >= nearly_a_hand;
    if (size_of(without) < nearly_a_hand || (whole && is_tile_by_tile)) return whole;
    if (!whole || size_of(whole) > full_hand || std::ranges::none_of(rest, is_japanese_numeral)) return without;
    const bool is_one_word = !rest.substr(0, rest.find_last_not_of(U' ')).contains(U' ');
    if (is_one_word && size_of(without) > nearly_a_hand) return without;
    const std::u32string_view numerals = line.substr(line.find_first_not_of(U' '));
    return refuse(ErrorCode::syntax, Reason::number_or_tile, {},
                  {{"text", to_utf8(numerals.substr(0, numerals.find(U' ')))}});
}

}  // namespace

Checked<Verdict> judge_hand(std::string_view text) {
    const auto notation = parse_entry(text);
    if (!notation) return in_field(notation.error(), "hand");
    auto hand = to_hand(*notation);
    if (!hand) return in_field(hand.error(), "hand");
    if (auto full = require_full(*hand); !full) return std::unexpected(full.error());
    std::ranges::sort(hand->tiles);
    const int least = shanten(*hand);
    return Verdict{*hand, least, least < 0 ? win_forms(hand->counts()) : WinForms{}};
}

bool holds_hand(std::string_view text) {
    return std::ssize(text) >= nearly_a_hand && size_of(parse_entry(text)) >= nearly_a_hand;
}

}  // namespace haisai::mahjong
