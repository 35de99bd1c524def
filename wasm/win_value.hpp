#pragma once

// What a win is worth, as `score` and `replay` both give it.

#include "mahjong.hpp"
#include "mahjong/scoring/scorer.hpp"

namespace haisai::wasm {

template <>
inline constexpr Layout layout<Limit>{.spelling = Spelling::camel, .first_is_null = true};

struct YakuLine {
    Yaku key;
    int han;
    int yakuman;
};

struct WinValueView {
    std::vector<YakuLine> yaku;
    int han;
    int fu;
    int yakuman;
    int points;
    Limit limit;
};
template <>
inline constexpr Layout layout<WinValueView>{.name = "WinValue"};

[[nodiscard]] inline WinValueView value_view(const WinValue& value, const Hand& hand, const Rules& rules) {
    const auto line = [&](Yaku yaku) {
        return YakuLine{yaku, han_of(yaku, hand.is_closed()), yakuman_of(yaku, rules)};
    };
    return {mapped(value.score.yaku, line), value.han, value.score.fu, value.score.yakuman, value.points, value.limit};
}

}  // namespace haisai::wasm
