#include "mahjong/game/event_ranges.hpp"

namespace haisai::mahjong {
namespace {

/// Keeps the first number that is out of its range.
struct RangeCheck {
    Checked<void> result;

    void operator()(const char* name, std::optional<int> value, int min, int max) {
        if (!result || !value || (*value >= min && *value <= max)) return;
        result = refuse(ErrorCode::illegal_move, Reason::event_out_of_range, {},
                        {{"name", std::string(name)}, {"value", *value}, {"min", min}, {"max", max}});
    }
    void player(const char* name, std::optional<int> value) { (*this)(name, value, 0, seat_count - 1); }
    void points(const char* name, const std::optional<ByPlayer<int>>& values) {
        for (const int value : values.value_or(ByPlayer<int>{})) (*this)(name, value, -max_score, max_score);
    }
};

}  // namespace

Checked<void> check_ranges(const Event& event) {
    RangeCheck check;
    const auto visit = [&](const auto& each) {
        if constexpr (requires { each.actor; }) check.player("actor", each.actor);
        if constexpr (requires { each.target; }) check.player("target", each.target);
        if constexpr (requires { each.deltas; }) check.points("deltas", each.deltas);
        if constexpr (requires { each.oya; }) {
            check.player("oya", each.oya);
            check("kyoku", each.kyoku, 1, seat_count);
            check("honba", each.honba, 0, max_counters);
            check("kyotaku", each.kyotaku, 0, max_counters);
            check.points("scores", each.scores);
        }
    };
    std::visit(visit, event);
    return check.result;
}

}  // namespace haisai::mahjong
