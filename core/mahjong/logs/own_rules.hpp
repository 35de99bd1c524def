#pragma once

// Neither written format has a place for a rule set, so Haisai adds keys of its own, which other programs pass over.

#include "mahjong/logs/json.hpp"
#include "mahjong/table/rules.hpp"

namespace boost::json {
class object;  // NOLINT(readability-identifier-naming): Boost's name.
}

namespace haisai::mahjong {

/// Adds the key of a `preset` that `rules` are, apart from what a log says in other ways, or else all its `switches`.
void write_own_rules(const Rules& rules, boost::json::object& into);

/// None if `from` has neither key, or if no table plays with those switches.
[[nodiscard]] std::optional<Rules> read_own_rules(const Json& from);

}  // namespace haisai::mahjong
