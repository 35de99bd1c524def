// A log seldom says all of its rules. The rest are those of the first preset that explains it best.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "mahjong/game/referee.hpp"
#include "mahjong/logs/sites.hpp"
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

/// A red five shows that there are some, and four plain ones in a round that there are none.
std::optional<bool> red_fives_shown(std::span<const Event> events) {
    std::optional<bool> red_fives;
    std::array<int, honour_suit> plain{};
    for (const Event& event : events) {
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

template <class Tiles>
void make_plain(Tiles& tiles) {
    if constexpr (std::derived_from<Tiles, Tile>) {
        tiles = Tile(tiles.kind());
    } else if constexpr (std::same_as<Tiles, PrivatePai>) {
        make_plain(tiles.known);
    } else if constexpr (requires { tiles.has_value(); }) {
        if (tiles) make_plain(*tiles);
    } else {
        for (auto& each : tiles) make_plain(each);
    }
}

std::vector<Event> without_red_fives(std::vector<Event> events) {
    const auto visit = [](auto& each) {
        if constexpr (requires { each.pai; }) make_plain(each.pai);
        if constexpr (requires { each.consumed; }) make_plain(each.consumed);
        if constexpr (requires { each.dora_marker; }) make_plain(each.dora_marker);
        if constexpr (requires { each.ura_markers; }) make_plain(each.ura_markers);
        if constexpr (requires { each.tehais; }) make_plain(each.tehais);
    };
    for (Event& event : events) std::visit(visit, event);
    return events;
}

/// A player's share of all the points on the table.
std::optional<int> starting_points_of(const event::StartKyoku& start) {
    if (!start.scores) return std::nullopt;
    const auto players = static_cast<int>(start.scores->size());
    const int total =
        std::reduce(start.scores->begin(), start.scores->end()) + points_per_stick * start.kyotaku.value_or(0);
    return total % (players * points_per_stick) == 0 ? std::optional(total / players) : std::nullopt;
}

/// A preset without oka keeps none.
Rules starting_from(int points, const Rules& preset) {
    if (points == preset.starting_points) return preset;
    Rules rules = preset;
    rules.starting_points = points;
    rules.return_points =
        preset.return_points == preset.starting_points ? points : std::max(preset.return_points, points);
    return check_rules(rules) ? rules : preset;
}

/// Sites have rounded the points to whole thousands, and given first place what that left over.
bool explains(const Rules& rules, const FinalResults& results) {
    const auto standings = standings_of({.scores = results.scores}, rules);
    for (int player = 0; player < rules.players; ++player) {
        const double leeway = standings[player].place == 1 ? 2 : 0.7;
        if (std::abs(standings[player].points - results.points[player]) > leeway) return false;
    }
    return true;
}

/// `rules` with the return points and the uma that the final points show, if any do.
Rules fitted_to(const FinalResults& results, const Rules& rules) {
    if (explains(rules, results)) return rules;
    // By place, what is added to the score: the uma less the return points.
    BySeat<double> added{};
    const auto standings = standings_of({.scores = results.scores}, rules_of_site(LogSite::tenhou, rules.players));
    const bool is_rounded = std::ranges::all_of(results.points, [](double each) { return each == std::round(each); });
    for (int player = 0; player < rules.players; ++player) {
        // Tenhou rounded 500 down and 600 up.
        const double score =
            is_rounded ? std::floor((results.scores[player] + 400) / 1000.0) : results.scores[player] / 1000.0;
        added[standings[player].place - 1] = results.points[player] - score;
    }
    const double back = std::round(rules.is_for_three() ? -added[1] : -(added[1] + added[2]) / 2);
    const auto whole = [](double number) { return static_cast<int>(std::round(std::clamp(number, -1e7, 1e7))); };
    Rules fitted = rules;
    fitted.return_points = whole(1000 * back);
    fitted.first_uma = whole(-added[rules.players - 1] - back);
    fitted.second_uma = whole(added[1] + back);
    return check_rules(fitted) && explains(fitted, results) ? fitted : rules;
}

/// The variants of `preset` that agree with all that the log says.
std::vector<Rules> variants_of(Rules preset, const RuleHints& hints, const event::StartKyoku& start) {
    if (const auto points = starting_points_of(start)) preset = starting_from(*points, preset);
    preset.red_fives = hints.red_fives.value_or(preset.red_fives);
    preset.open_tanyao = hints.open_tanyao.value_or(preset.open_tanyao);
    std::vector<Rules> variants;
    for (const GameLength length : {GameLength::hanchan, GameLength::east}) {
        preset.length = length;
        if (hints.length.value_or(length) != length) continue;
        variants.push_back(preset);
        // Friends' games of three are played both ways, and no export says which.
        if (preset.is_for_three()) variants.emplace_back(preset).tsumo_loss = !preset.tsumo_loss;
    }
    return variants;
}

/// How a log fares under one set of rules.
struct Trial {
    Rules rules;
    /// The events up to the last round that the referee accepts whole, or all of them.
    std::size_t kept = 0;
    std::optional<InputError> fault;
    /// Those that the referee accepted.
    int discards = 0;
    std::size_t differences = 0;
    bool is_over = false;

    [[nodiscard]] bool is_perfect() const { return !fault && differences == 0; }
    [[nodiscard]] bool beats(const Trial& other) const {
        return kept != other.kept ? kept > other.kept : differences < other.differences;
    }
};

Trial try_rules(std::span<const Event> events, const Rules& rules) {
    Trial trial{rules};
    Referee referee(rules);
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (auto applied = referee.apply(events[i]); !applied) {
            trial.fault = applied.error();
            break;
        }
        if (std::holds_alternative<event::Dahai>(events[i])) ++trial.discards;
        if (referee.stage() == Referee::Stage::between_rounds || i + 1 == events.size()) {
            trial.kept = i + 1;
            trial.differences = referee.differences().size();
        }
    }
    trial.is_over = referee.books().is_over;
    return trial;
}

/// Of those that fare best, the first.
Trial best_of(std::span<const Event> events, std::span<const Rules> candidates) {
    Trial best = try_rules(events, candidates.front());
    for (const Rules& rules : candidates.subspan(1)) {
        if (best.is_perfect()) break;
        if (Trial trial = try_rules(events, rules); trial.beats(best)) best = std::move(trial);
    }
    return best;
}

Trial settle_rules(std::span<const Event> events, const RuleHints& hints, const event::StartKyoku& start) {
    std::vector<Rules> unnamed;
    const auto add = [&](const Rules& preset) {
        if (std::cmp_equal(preset.players, start.tehais.size()))
            unnamed.append_range(variants_of(preset, hints, start));
    };
    for (const RulePreset& preset : rule_presets) add(preset.rules);
    if (unnamed.empty()) std::ranges::for_each(std::array{presets::tenhou_3, presets::mahjong_soul_3}, add);
    if (hints.results)
        std::ranges::stable_partition(unnamed, [&](const Rules& each) { return explains(each, *hints.results); });
    if (!hints.named) return best_of(events, unnamed);
    // The rules that a log names give way only to some that can play what they can't.
    Trial named = best_of(events, variants_of(*hints.named, hints, start));
    if (!named.fault) return named;
    const Trial other = best_of(events, unnamed);
    return other.fault ? named : other;
}

/// Leaves out what the log says of another number of players than it deals to.
void agree_with_deal(Draft& draft, int players) {
    RuleHints& hints = draft.rules;
    if (hints.named && hints.named->players != players) hints.named.reset();
    if (!hints.named && draft.source.site == LogSite::mahjong_soul)
        hints.named = rules_of_site(LogSite::mahjong_soul, players);
    if (hints.results && std::cmp_not_equal(hints.results->scores.size(), players)) hints.results.reset();
    // Some converters leave the points at 0.
    if (hints.results && std::ranges::count(hints.results->points, 0.0) == players) hints.results.reset();
    if (draft.header.id >= players) draft.header.id.reset();
    if (draft.header.names) draft.header.names->resize(players);
    if (draft.source.ranks) draft.source.ranks->resize(players);
}

std::unexpected<InputError> refuse_first_round(const Draft& draft) {
    if (draft.source.stop != LogStop::damaged && draft.events.empty()) return refuse_log(Reason::log_has_no_round);
    if (draft.discards_before_damage == 0) return refuse_log(Reason::log_is_damaged);
    return refuse_log(Reason::log_is_damaged_after, {{"discards", draft.discards_before_damage}});
}

}  // namespace

Checked<Log> finish_log(Checked<Draft> read, std::string_view name) {
    if (!read) return std::unexpected(read.error());
    Draft& draft = *read;
    if (draft.events.empty() || !std::holds_alternative<event::StartKyoku>(draft.events.front()))
        return refuse_first_round(draft);
    const auto start = std::get<event::StartKyoku>(draft.events.front());
    take_name(name, draft);
    agree_with_deal(draft, static_cast<int>(start.tehais.size()));
    std::vector<Event> events = std::move(draft.events);
    events.insert(events.begin(), std::move(draft.header));

    RuleHints& hints = draft.rules;
    const auto shown = red_fives_shown(events);
    const bool denies_reds = hints.red_fives == false && shown == true;
    if (denies_reds || !hints.red_fives) hints.red_fives = shown;
    Trial best = settle_rules(events, hints, start);
    if (denies_reds) {
        // Tenhou writes 51 to 53 in a game without red fives too. They are red only if the payments say so.
        hints.red_fives = false;
        std::vector<Event> plain = without_red_fives(events);
        if (Trial trial = settle_rules(plain, hints, start); !best.beats(trial)) {
            best = std::move(trial);
            events = std::move(plain);
        }
    }
    if (best.fault && best.kept == 1) {
        return refuse(ErrorCode::illegal_move, Reason::log_breaks_rules, best.fault->field,
                      {{"discards", best.discards}, {"cause", best.fault->reason}});
    }

    LogSource& source = draft.source;
    if (hints.results) best.rules = fitted_to(*hints.results, best.rules);
    if (hints.results && !explains(best.rules, *hints.results)) source.has_other_rules = true;
    events.erase(events.begin() + static_cast<std::ptrdiff_t>(best.kept), events.end());
    if (best.fault) source.stop = LogStop::damaged;
    if (!source.stop && !best.is_over) source.stop = LogStop::unfinished;
    source.fault = std::move(best.fault);
    return Log{{std::move(events), best.rules}, std::move(source)};
}

}  // namespace haisai::mahjong
