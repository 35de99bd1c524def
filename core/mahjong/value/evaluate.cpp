#include "mahjong/value/evaluate.hpp"

#include "mahjong/table/progress.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <tuple>

#include "mahjong/game/discarding.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/value/graph.hpp"

namespace haisai::mahjong {
namespace {

using value::Breadth;
using value::Graph;

/// The plain search is a small part of any other, so its size tells which of them are not worth starting.
constexpr int least_growth_by_detours = 60;
constexpr int least_growth_by_steps_back = 10;

Figures figures_of(value::Worth worth, bool riichi) {
    // Rounding, and the turns at which a strategy changes, can carry a chance a hair past its bounds.
    const double tenpai = std::clamp(worth[value::tenpai_lane], 0.0F, 1.0F);
    return {tenpai, std::clamp<double>(worth[value::win_lane], 0, tenpai), std::max(worth[value::value_lane], 0.0F),
            riichi};
}

ValueRow row_of(Graph& graph, std::optional<Tile> discard, const value::State& start, int draws) {
    ValueRow row{.discard = discard, .start = start};
    const value::Curve curve = graph.worth(row.start);
    const std::uint32_t riichi = graph.riichi_turns(row.start);
    const auto within = [&](int count) { return figures_of(curve[count], (riichi >> count & 1) != 0); };
    row.figures = within(draws);
    for (int count = 0; graph.covers_every_turn() && count <= graph.horizon(); ++count)
        row.by_draws.push_back(within(count));
    if (const auto targets = graph.moves().targets(start); targets.shanten == 0 && start.breadth() != Breadth::locked) {
        for (const Kind wait : targets.accepted) {
            if (!graph.moves().table().has_yaku_by_ron(row.start, wait)) row.no_yaku_by_ron.insert(wait);
        }
    }
    return row;
}

/// Chances that differ by rounding alone are ties, which the points break.
bool is_better(const Figures& left, const Figures& right, Goal goal) {
    const auto rank = [&](const Figures& figures) {
        const double chance = goal == Goal::value ? 0 : goal == Goal::win ? figures.win : figures.tenpai;
        return std::tuple(std::round(chance * 2e6), figures.value, figures.tenpai);
    };
    return rank(left) > rank(right);
}

}  // namespace

// All that runs once a search is marked cold, which compiles it for size.

[[gnu::cold]] Checked<ValueSearch> ValueSearch::begin(const Position& position, const ValueOptions& options) {
    if (auto full = require_full(position.hand); !full) return in_field(full.error(), "hand");
    if (auto draws = whole_number(options.draws, 0, max_draws, "draws"); !draws) return std::unexpected(draws.error());
    if (const int unseen = unseen_tiles(position).total(); options.draws > unseen)
        return refuse(ErrorCode::out_of_range, Reason::more_draws_than_tiles, "draws", {{"unseen", unseen}});
    ValueSearch search(position, options);
    // The rules allow no discard, and say why.
    if (search.candidates_.empty()) return std::unexpected(after_discard(position, position.hand.tiles.back()).error());
    if (position.discards.riichi && search.least_shanten_ > 0)
        return refuse(ErrorCode::contradiction, Reason::riichi_before_tenpai, "riichi");
    search.start_over();
    return search;
}

[[gnu::cold]] ValueSearch::ValueSearch(const Position& position, const ValueOptions& options)
    : position_(position),
      options_(options),
      in_full_(options.budget / 7 * 5),
      stage_(position.discards.riichi ? Stage::locked : Stage::plain) {
    const Hand& hand = position.hand;
    const auto add = [&](std::optional<Tile> discard) {
        const Hand rest = discard ? hand.without(*discard) : hand;
        candidates_.push_back({discard, rest, shanten(rest, position.rules)});
    };
    if (!hand.has_drawn()) add(std::nullopt);
    const HeldTiles free = hand.has_drawn() ? discardable(position) : HeldTiles{};
    for (int code = 0; code < 2 * kind_count; ++code) {
        const Tile tile(code / 2, code % 2 == 0);
        if (std::ranges::find(free, tile) != free.end()) add(tile);
    }
    if (candidates_.empty()) return;
    least_shanten_ = std::ranges::min_element(candidates_, {}, &Candidate::shanten)->shanten;
}

[[gnu::cold, gnu::noinline]] void ValueSearch::start_over() {
    // Two full graphs would not fit in memory.
    evaluation_ = {};
    evaluation_.graph = std::make_shared<Graph>(position_, options_.goal, options_.draws);
}

[[gnu::cold]] bool ValueSearch::advance(int hands) {
    while (!is_whole() && hands > 0) {
        const Batch batch = batch_of(stage_);
        const int before = evaluation_.graph->hands();
        const Progress progress = search_batch(batch, hands);
        if (progress == Progress::paused) return false;
        hands -= evaluation_.graph->hands() - before;
        if (progress == Progress::finished) add_rows(batch);
        stage_ = progress == Progress::finished ? stage_after_finishing() : stage_after_overflow();
        if (is_whole()) rank_by_draws();
    }
    return is_whole();
}

[[gnu::cold]] ValueSearch::Batch ValueSearch::batch_of(Stage stage) const {
    switch (stage) {
        case Stage::locked:
            return {least_shanten_, Breadth::locked, search_budget};
        case Stage::plain:
        case Stage::plain_again:
            return {least_shanten_, Breadth::shortest, in_full_};
        case Stage::detours:
            return {least_shanten_, Breadth::detour, in_full_};
        case Stage::steps_back:
            return {least_shanten_ + 1, Breadth::shortest, in_full_};
        case Stage::sketch:
            return {least_shanten_, Breadth::sketch, search_budget};
        default:
            assert(stage == Stage::sketched_steps_back || stage == Stage::steps_back_of_sketch);
            return {least_shanten_ + 1, Breadth::sketch, search_budget};
    }
}

[[gnu::cold]] ValueSearch::Progress ValueSearch::search_batch(const Batch& batch, int hands) {
    Graph& graph = *evaluation_.graph;
    // The graph keeps every hand that it finished, so a search that was paused goes on where it stopped.
    graph.allow(graph.hands() + std::min(hands, batch.most_hands - graph.hands()));
    for (const Candidate& candidate : candidates_) {
        if (candidate.shanten != batch.shanten) continue;
        std::ignore = graph.worth(graph.moves().start(candidate.hand, batch.breadth));
    }
    const bool gave_up = graph.gave_up();
    graph.allow(batch.most_hands);
    if (!gave_up) return Progress::finished;
    return graph.hands() < batch.most_hands ? Progress::paused : Progress::overflowed;
}

[[gnu::cold]] ValueSearch::Stage ValueSearch::stage_after_finishing() {
    if (!options_.detours) return Stage::done;
    switch (stage_) {
        case Stage::plain:
            plain_hands_ = evaluation_.graph->hands();
            if (!may_fit(least_growth_by_detours)) return stage_for_steps_back();
            evaluation_.rows.clear();
            return Stage::detours;
        case Stage::detours:
        case Stage::plain_again:
            return stage_for_steps_back();
        case Stage::sketch:
            return Stage::steps_back_of_sketch;
        default:
            return Stage::done;
    }
}

[[gnu::cold]] ValueSearch::Stage ValueSearch::stage_after_overflow() {
    // The rows that keep shanten are there already, and a sketch may still fit beside them.
    if (stage_ == Stage::steps_back) return Stage::sketched_steps_back;
    // Nothing narrower is left to try; a sketch's own limits make it fit.
    if (stage_ != Stage::plain && stage_ != Stage::detours && stage_ != Stage::sketched_steps_back) return Stage::done;
    start_over();
    return stage_ == Stage::detours ? Stage::plain_again : Stage::sketch;
}

ValueSearch::Stage ValueSearch::stage_for_steps_back() const {
    return may_fit(least_growth_by_steps_back) ? Stage::steps_back : Stage::sketched_steps_back;
}

[[gnu::cold, gnu::noinline]] void ValueSearch::add_rows(const Batch& batch) {
    auto& [rows, graph] = evaluation_;
    const bool lacks_detours =
        options_.detours && batch.breadth == Breadth::shortest && batch.shanten == least_shanten_;
    const auto by_merit = [&](const ValueRow& left, const ValueRow& right) {
        return is_better(left.figures, right.figures, options_.goal);
    };
    for (const Candidate& candidate : candidates_) {
        if (candidate.shanten != batch.shanten) continue;
        const value::State start = graph->moves().start(candidate.hand, batch.breadth);
        ValueRow row = row_of(*graph, candidate.discard, start, options_.draws);
        if (lacks_detours) row.left_out = LeftOut::detours;
        if (batch.breadth == Breadth::sketch) row.left_out = LeftOut::most_draws;
        const auto place = std::ranges::upper_bound(rows, row, by_merit);
        rows.insert(place, std::move(row));
    }
}

[[gnu::cold]] void ValueSearch::rank_by_draws() {
    std::vector<ValueRow>& rows = evaluation_.rows;
    assert(!rows.empty());
    for (int place = 0; place < std::ssize(rows); ++place) {
        rows[place].figures.rank = place;
        for (int draws = 0; draws < std::ssize(rows[place].by_draws); ++draws) {
            Figures& own = rows[place].by_draws[draws];
            for (int other = 0; other < std::ssize(rows); ++other) {
                const Figures& theirs = rows[other].by_draws[draws];
                const bool ties_earlier = other < place && !is_better(own, theirs, options_.goal);
                if (ties_earlier || is_better(theirs, own, options_.goal)) ++own.rank;
            }
        }
    }
}

[[gnu::cold]] Checked<Evaluation> evaluate(const Position& position, const ValueOptions& options) {
    auto search = ValueSearch::begin(position, options);
    if (!search) return std::unexpected(search.error());
    search->advance(std::numeric_limits<int>::max());
    return search->evaluation();
}

Turns turns_of(const Position& position) {
    const int total = turns_in_round(position.seat, position.rules);
    const int most = value::most_turns_at_once(unseen_tiles(position).total());
    return {total, std::min(total - turn_of(position), most), most};
}

}  // namespace haisai::mahjong
