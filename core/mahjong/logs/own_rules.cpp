#include "mahjong/logs/own_rules.hpp"

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>
#include <boost/pfr/core_name.hpp>

#include "mahjong/table/rule_presets.hpp"

namespace haisai::mahjong {
namespace {

/// A switch is written as a number: a flag as 0 or 1, and a choice as its place in its enumeration.
template <class Switch>
constexpr int highest = std::same_as<Switch, int>          ? 1'000'000
                        : std::same_as<Switch, RonWinners> ? static_cast<int>(RonWinners::three)
                                                           : 1;

}  // namespace

void write_own_rules(const Rules& rules, boost::json::object& into) {
    for (RulePreset preset : rule_presets) {
        preset.rules.length = rules.length;
        preset.rules.red_fives = rules.red_fives;
        preset.rules.open_tanyao = rules.open_tanyao;
        if (preset.rules != rules) continue;
        into["preset"] = preset.key;
        return;
    }
    boost::json::object& switches = into["switches"].emplace_object();
    boost::pfr::for_each_field_with_name(
        rules, [&](std::string_view name, auto value) { switches[name] = static_cast<int>(value); });
}

std::optional<Rules> read_own_rules(const Json& from) {
    for (const RulePreset& preset : rule_presets) {
        if (preset.key == from["preset"].text()) return preset.rules;
    }
    if (from["switches"].is_null()) return std::nullopt;
    Rules rules;
    boost::pfr::for_each_field_with_name(rules, [&]<class Switch>(std::string_view name, Switch& value) {
        if (const auto given = from["switches"][name].integer(0, highest<Switch>)) value = static_cast<Switch>(*given);
    });
    const bool is_playable = check_rules(rules) && (rules.double_wind_pair_fu == 2 || rules.double_wind_pair_fu == 4);
    return is_playable ? std::optional(rules) : std::nullopt;
}

}  // namespace haisai::mahjong
