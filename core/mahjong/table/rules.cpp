#include "mahjong/table/rules.hpp"

#include <initializer_list>

namespace haisai::mahjong {

Checked<void> check_rules(const Rules& rules) {
    struct Range {
        int value;
        int min;
        int max;
        const char* field;
    };
    for (const auto& [value, min, max, field] : {
             Range{rules.players, 3, 4, "rules.players"},
             Range{rules.starting_points, 0, 1'000'000, "rules.startingPoints"},
             Range{rules.return_points, 0, 1'000'000, "rules.returnPoints"},
             Range{rules.first_uma, 0, 1000, "rules.firstUma"},
             Range{rules.second_uma, 0, 1000, "rules.secondUma"},
             Range{rules.riichi_needs_tiles, 0, 4, "rules.riichiNeedsTiles"},
         }) {
        if (auto number = whole_number(value, min, max, field); !number) return std::unexpected(number.error());
    }
    return {};
}

}  // namespace haisai::mahjong
