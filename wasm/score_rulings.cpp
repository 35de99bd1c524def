#include <emscripten/bind.h>

#include <array>

#include "mahjong/shape/nine_terminals.hpp"
#include "mahjong/shape/riichi_kan.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "position.hpp"
#include "shape.hpp"

namespace haisai::wasm {
namespace {

using namespace mahjong;

val kan_rulings(const val& given) {
    static constexpr std::array verdicts{"allowed",   "open-hand",     "not-tenpai",
                                         "not-drawn", "changes-waits", "changes-shape"};
    return answer(read_position(given), [](const Position& position) {
        const auto lost = [&](const WaitReading& reading) {
            return object({{"finished", group_names(reading.finished, position.hand.calls)},
                           {"waiting", group_names(reading.waiting)},
                           {"waits", tile_names(reading.waits)}});
        };
        const auto ruling = [&](const RiichiKan& kan) {
            const auto under = [&](RiichiKanRule rule) { return verdicts[static_cast<int>(kan.under(rule))]; };
            return object(
                {{"tile", tile_name(kan.kind)},
                 {"verdict", under(position.rules.riichi_kan)},
                 {"under", object({{"waits", under(RiichiKanRule::waits)}, {"shapes", under(RiichiKanRule::shapes)}})},
                 {"waitsBefore", tile_names(kan.waits_before)},
                 {"waitsAfter", tile_names(kan.waits_after)},
                 {"lostReadings", array(kan.lost_readings, lost)}});
        };
        return answer(riichi_kans(position.hand, position.rules),
                      [&](const auto& kans) { return array(kans, ruling); });
    });
}

val nine_terminals_ruling(const val& given) {
    return answer(read_position(given), [](const Position& position) {
        const auto found = nine_terminals(position);
        if (!found) return val::null();
        return object({{"kinds", tile_names(found->kinds)},
                       {"thirteenOrphansShanten", found->thirteen_orphans_shanten},
                       {"mayAbort", found->may_abort}});
    });
}

val presets() {
    return array(rule_presets, [](const RulePreset& preset) {
        return object({{"key", preset.key}, {"rules", to_val(preset.rules)}, {"renhou", preset.renhou}});
    });
}

EMSCRIPTEN_BINDINGS(score_rulings) {
    emscripten::function("riichiKanRulings", kan_rulings);
    emscripten::function("nineTerminals", nine_terminals_ruling);
    emscripten::function("rulePresets", presets);
}

}  // namespace
}  // namespace haisai::wasm
