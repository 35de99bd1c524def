#include "mahjong/logs/rule_names.hpp"

#include "mahjong/table/rule_presets.hpp"

namespace haisai::mahjong {

std::optional<Rules> preset_named(std::string_view key) {
    for (const RulePreset& preset : rule_presets) {
        if (preset.key == key) return preset.rules;
    }
    return std::nullopt;
}

std::string_view preset_key_of(const Rules& rules) {
    for (RulePreset preset : rule_presets) {
        preset.rules.length = rules.length;
        preset.rules.red_fives = rules.red_fives;
        preset.rules.open_tanyao = rules.open_tanyao;
        preset.rules.starting_points = rules.starting_points;
        if (preset.rules == rules) return preset.key;
    }
    return {};
}

}  // namespace haisai::mahjong
