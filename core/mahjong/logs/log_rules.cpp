// A log seldom says all of its rules. The rest are those of the first preset that explains it best.
#include <algorithm>
#include <numeric>

#include "mahjong/game/referee.hpp"
#include "mahjong/logs/draft.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::mahjong {
namespace {

/// Calls `see` with each tile that `event` brings into play.
template <class See>
void each_new_tile(const Event& event, const See& see) {
    if (const auto* draw = std::get_if<event::Tsumo>(&event); draw != nullptr && draw->pai.known) see(*draw->pai.known);
    if (const auto* dora = std::get_if<event::Dora>(&event)) see(dora->dora_marker);
    const auto* start = std::get_if<event::StartKyoku>(&event);
    if (start == nullptr) return;
    see(start->dora_marker);
    for (const auto& hand : start->tehais) {
        for (const PrivatePai& tile : hand) {
            if (tile.known) see(*tile.known);
        }
    }
}

/// A red five proves that there are some, whatever the log says; four plain ones in a round, that there are none.
std::optional<bool> red_fives_of(const Draft& draft) {
    std::optional<bool> red_fives = draft.rules.red_fives;
    std::array<int, honour_suit> plain{};
    for (const Event& event : draft.events) {
        if (std::holds_alternative<event::StartKyoku>(event)) plain = {};
        each_new_tile(event, [&](Tile tile) {
            if (tile.is_red()) {
                red_fives = true;
            } else if (is_five(tile.kind()) && ++plain[suit_of(tile.kind())] == copies_per_kind) {
                red_fives = red_fives.value_or(false);
            }
        });
    }
    return red_fives;
}

/// A quarter of all the points on the table.
std::optional<int> starting_points_of(const Draft& draft) {
    const auto* start = std::get_if<event::StartKyoku>(&draft.events.front());
    if (start == nullptr || !start->scores) return std::nullopt;
    const int total =
        std::reduce(start->scores->begin(), start->scores->end()) + points_per_stick * start->kyotaku.value_or(0);
    return total % (max_seats * points_per_stick) == 0 ? std::optional(total / max_seats) : std::nullopt;
}

/// A preset without oka keeps none.
Rules starting_from(int points, const Rules& preset) {
    Rules rules = preset;
    rules.starting_points = points;
    rules.return_points =
        preset.return_points == preset.starting_points ? points : std::max(preset.return_points, points);
    return check_rules(rules) ? rules : preset;
}

/// How a log fares under one set of rules.
struct Trial {
    Rules rules;
    /// The events up to the last round that the referee accepts whole, or all of them.
    std::size_t kept = 0;
    std::optional<InputError> fault;
    std::size_t differences = 0;
    bool is_over = false;

    [[nodiscard]] bool is_perfect() const { return !fault && differences == 0; }
    [[nodiscard]] bool beats(const Trial& other) const {
        return kept != other.kept ? kept > other.kept : differences < other.differences;
    }
};

Trial try_rules(const std::vector<Event>& events, const Rules& rules) {
    Trial trial{rules};
    Referee referee(rules);
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (auto applied = referee.apply(events[i]); !applied) {
            trial.fault = applied.error();
            break;
        }
        if (referee.stage() == Referee::Stage::between_rounds || i + 1 == events.size()) {
            trial.kept = i + 1;
            trial.differences = referee.differences().size();
        }
    }
    trial.is_over = referee.books().is_over;
    return trial;
}

/// The rules that agree with all that the log says, its own preset first.
std::vector<Rules> candidates_for(const Draft& draft) {
    std::vector<Rules> presets;
    if (draft.rules.preset) presets.push_back(*draft.rules.preset);
    for (const RulePreset& preset : rule_presets) presets.push_back(preset.rules);
    const auto red_fives = red_fives_of(draft);
    const auto points = starting_points_of(draft);
    std::vector<Rules> candidates;
    for (Rules rules : presets) {
        if (points) rules = starting_from(*points, rules);
        rules.red_fives = red_fives.value_or(rules.red_fives);
        rules.open_tanyao = draft.rules.open_tanyao.value_or(rules.open_tanyao);
        for (const GameLength length : {GameLength::hanchan, GameLength::east}) {
            rules.length = length;
            if (draft.rules.length.value_or(length) == length) candidates.push_back(rules);
        }
    }
    return candidates;
}

}  // namespace

Checked<Log> finish_log(Checked<Draft> read) {
    if (!read) return std::unexpected(read.error());
    Draft& draft = *read;
    if (draft.events.empty())
        return refuse_log(draft.stop == LogStop::damaged ? Reason::log_is_damaged : Reason::log_has_no_round);
    const std::vector<Rules> candidates = candidates_for(draft);
    std::vector<Event> events = std::move(draft.events);
    events.insert(events.begin(), std::move(draft.header));

    Trial best = try_rules(events, candidates.front());
    for (const Rules& rules : std::span(candidates).subspan(1)) {
        // A preset that the log names gives way only to one that can play what it can't.
        const bool is_settled = draft.rules.preset && draft.rules.length && !best.fault;
        if (best.is_perfect() || is_settled) break;
        Trial trial = try_rules(events, rules);
        if (trial.beats(best) && (!draft.rules.preset || !trial.fault)) best = std::move(trial);
    }
    if (best.fault && best.kept == 1) return std::unexpected(*best.fault);

    events.erase(events.begin() + static_cast<std::ptrdiff_t>(best.kept), events.end());
    if (best.fault) draft.stop = LogStop::damaged;
    if (!draft.stop && !best.is_over) draft.stop = LogStop::unfinished;
    return Log{{std::move(events), best.rules}, {draft.format, draft.stop, std::move(best.fault)}};
}

}  // namespace haisai::mahjong
