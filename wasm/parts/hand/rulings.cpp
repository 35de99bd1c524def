#include "mahjong.hpp"
#include "mahjong/shape/nine_terminals.hpp"
#include "mahjong/shape/riichi_kan.hpp"
#include "mahjong/value/evaluate.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<RulePreset>{.typed = "key:PresetKey"};

struct LostReading {
    std::vector<std::string> finished;
    std::vector<std::string> waiting;
    TileSet waits;
};

struct RiichiKanRuling {
    Tile tile;
    /// Under the position's rules.
    KanVerdict verdict;
    struct ByRule {
        KanVerdict waits, shapes;
    } under;
    /// Before the draw, and after the kan.
    TileSet waits_before;
    TileSet waits_after;
    /// Where the waits stay: the readings in which the three copies were no triplet.
    std::vector<LostReading> lost_readings;
};

struct ValueLimits {
    /// The seat's draws in a round without calls.
    int draws_in_round;
    /// Those still to come, by the longest river; at most `mostDraws`.
    int draws_left;
    /// The most draws that one search covers together with every smaller number: 18, or a third of the unseen tiles.
    int most_draws;
    /// The most hands that one search holds.
    int budget;
};

namespace {

Checked<std::vector<RiichiKanRuling>> kan_rulings(const Position& position) {
    const auto lost = [&](const WaitReading& each) {
        return LostReading{group_names(each.finished, position.hand.calls), group_names(each.waiting), each.waits};
    };
    const auto ruling = [&](const RiichiKan& kan) {
        return RiichiKanRuling{.tile = Tile(kan.kind),
                               .verdict = kan.under(position.rules.riichi_kan),
                               .under = {kan.under(RiichiKanRule::waits), kan.under(RiichiKanRule::shapes)},
                               .waits_before = kan.waits_before,
                               .waits_after = kan.waits_after,
                               .lost_readings = mapped(kan.lost_readings, lost)};
    };
    return riichi_kans(position.hand, position.rules).transform([&](const auto& kans) { return mapped(kans, ruling); });
}

Checked<TileSet> allowed_kans(const Position& position) {
    return riichi_kans(position.hand, position.rules).transform([&](const auto& kans) {
        TileSet allowed;
        for (const RiichiKan& kan : kans) {
            if (kan.under(position.rules.riichi_kan) == KanVerdict::allowed) allowed.insert(kan.kind);
        }
        return allowed;
    });
}

auto presets() { return rule_presets; }

/// Not with the search, because the page needs it before it loads that.
ValueLimits value_limits(const Position& position) {
    const Turns turns = turns_of(position);
    return {turns.total, turns.left, turns.most, search_budget};
}

}  // namespace

EMSCRIPTEN_BINDINGS(rulings) {
    /// The closed kans allowed in riichi after drawing the last tile.
    bind<allowed_kans>("riichiKans", "position");
    /// A ruling, under both rules, on each kind that the hand holds four times.
    bind<kan_rulings>("riichiKanRulings", "position");
    /// null unless this can be a first draw, and has nine kinds or more of terminals and honours.
    bind<nine_terminals>("nineTerminals", "position");
    /// The published rule sets.
    bind<presets>("rulePresets");
    /// The draws left, and the limits of a search.
    bind<value_limits>("valueLimits", "position");
}

}  // namespace haisai::wasm
