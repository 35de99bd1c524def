#include "mahjong/game/event_ranges.hpp"

#include <utility>

namespace haisai::mahjong {
namespace {

/// Keeps the first number that is out of its range.
struct RangeCheck {
    int players;
    Checked<void> result;

    void operator()(const char* name, std::optional<int> value, int min, int max) {
        if (!result || !value || (*value >= min && *value <= max)) return;
        result = refuse(ErrorCode::illegal_move, Reason::event_out_of_range, {},
                        {{"name", std::string(name)}, {"value", *value}, {"min", min}, {"max", max}});
    }
    void player(const char* name, std::optional<int> value) { (*this)(name, value, 0, players - 1); }
    void length(const char* name, std::size_t size) {
        if (!result || std::cmp_equal(size, players)) return;
        result = refuse(ErrorCode::illegal_move, Reason::wrong_length, {},
                        {{"name", std::string(name)}, {"expected", players}});
    }
    void points(const char* name, const std::optional<PlayerList<int>>& values) {
        if (!values) return;
        length(name, values->size());
        for (const int value : *values) (*this)(name, value, -max_score, max_score);
    }
};

}  // namespace

Checked<void> check_ranges(const Event& event, const Rules& rules) {
    RangeCheck check{rules.players};
    const auto visit = [&](const auto& each) {
        if constexpr (requires { each.actor; }) check.player("actor", each.actor);
        if constexpr (requires { each.target; }) check.player("target", each.target);
        if constexpr (requires { each.deltas; }) check.points("deltas", each.deltas);
        if constexpr (requires { each.tenpais; }) {
            if (each.tenpais) check.length("tenpais", each.tenpais->size());
        }
        if constexpr (requires { each.oya; }) {
            check.length("tehais", each.tehais.size());
            check.player("oya", each.oya);
            check("kyoku", each.kyoku, 1, rules.players);
            check("honba", each.honba, 0, max_counters);
            check("kyotaku", each.kyotaku, 0, max_counters);
            check.points("scores", each.scores);
        }
    };
    std::visit(visit, event);
    return check.result;
}

}  // namespace haisai::mahjong
