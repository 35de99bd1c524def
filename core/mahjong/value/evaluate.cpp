#include "mahjong/value/evaluate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "mahjong/game/discarding.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/value/graph.hpp"

namespace haisai::mahjong {
namespace {

using value::Breadth;
using value::Graph;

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
    least_shanten_ = std::ranges::min_element(candidates_, {}, &Candidate::shanten)->shanten;
}

[[gnu::cold, gnu::noinline]] void ValueSearch::start_over() {
    // Two full graphs would not fit in memory.
    evaluation_ = {};
    evaluation_.graph = std::make_shared<Graph>(position_, options_.goal, options_.draws);
}

[[gnu::cold]] bool ValueSearch::advance(int hands) {
    while (!is_whole() && hands > 0) {
        const auto [step_back, breadth] = [&]() -> std::pair<int, Breadth> {
            switch (stage_) {
                case Stage::locked:
                    return {0, Breadth::locked};
                case Stage::plain:
                case Stage::plain_again:
                    return {0, Breadth::shortest};
                case Stage::detours:
                    return {0, Breadth::detour};
                case Stage::steps_back:
                    return {1, Breadth::shortest};
                case Stage::sketch:
                    return {0, Breadth::sketch};
                default:
                    return {1, Breadth::sketch};
            }
        }();
        const int shanten = least_shanten_ + step_back;
        const int limit = breadth == Breadth::detour || breadth == Breadth::shortest ? in_full_ : search_budget;
        Graph& graph = *evaluation_.graph;
        const int before = graph.hands();
        // The graph keeps every hand that it finished, so a search that ran out of room goes on where it stopped.
        graph.allow(before + std::min(hands, limit - before));
        for (const Candidate& candidate : candidates_) {
            if (candidate.shanten == shanten) std::ignore = graph.worth(graph.moves().start(candidate.hand, breadth));
        }
        const bool fit = !graph.gave_up();
        if (!fit && graph.hands() < limit) return false;
        hands -= graph.hands() - before;
        graph.allow(limit);
        if (fit) add_rows(shanten, breadth);
        stage_ = next_stage(fit);
    }
    return is_whole();
}

[[gnu::cold]] ValueSearch::Stage ValueSearch::next_stage(bool fit) {
    // The plain search is a small part of any other, and tells which of them are not worth starting.
    constexpr int least_growth_by_detours = 60;
    constexpr int least_growth_by_steps_back = 10;
    if (stage_ == Stage::plain) plain_hands_ = evaluation_.graph->hands();
    const Stage steps_back =
        plain_hands_ * least_growth_by_steps_back <= in_full_ ? Stage::steps_back : Stage::sketched_steps_back;
    const auto anew = [&](Stage stage) {
        start_over();
        return stage;
    };
    switch (stage_) {
        case Stage::plain:
            if (!fit) return anew(Stage::sketch);
            if (!options_.detours) return Stage::done;
            if (plain_hands_ * least_growth_by_detours > in_full_) return steps_back;
            evaluation_.rows.clear();
            return Stage::detours;
        case Stage::detours:
            return fit ? steps_back : anew(Stage::plain_again);
        case Stage::plain_again:
            return steps_back;
        case Stage::steps_back:
            return fit ? Stage::done : Stage::sketched_steps_back;
        case Stage::sketched_steps_back:
            return fit ? Stage::done : anew(Stage::sketch);
        case Stage::sketch:
            return options_.detours ? Stage::steps_back_of_sketch : Stage::done;
        default:
            return Stage::done;
    }
}

[[gnu::cold, gnu::noinline]] void ValueSearch::add_rows(int shanten, Breadth breadth) {
    auto& [rows, graph] = evaluation_;
    for (const Candidate& candidate : candidates_) {
        if (candidate.shanten != shanten) continue;
        rows.push_back(
            row_of(*graph, candidate.discard, graph->moves().start(candidate.hand, breadth), options_.draws));
        if (breadth == Breadth::sketch) rows.back().left_out = LeftOut::most_draws;
        if (breadth == Breadth::shortest && shanten == least_shanten_ && options_.detours)
            rows.back().left_out = LeftOut::detours;
        for (auto row = rows.end() - 1; row != rows.begin() && is_better(row->figures, row[-1].figures, options_.goal);
             --row)
            std::iter_swap(row, row - 1);
    }
}

[[gnu::cold]] Checked<Evaluation> evaluate(const Position& position, const ValueOptions& options) {
    auto search = ValueSearch::begin(position, options);
    if (!search) return std::unexpected(search.error());
    search->advance(std::numeric_limits<int>::max());
    return search->evaluation();
}

Turns turns_of(const Position& position) {
    const int total = (live_wall - static_cast<int>(position.seat) + seat_count - 1) / seat_count;
    int taken = static_cast<int>(position.discards.river.size());
    // The player's own river is often left out, or begun late. A seat before the player's is one discard ahead.
    for (const Opponent& other : position.opponents) {
        taken = std::max(taken, static_cast<int>(other.discards.river.size()) - (other.seat < position.seat ? 1 : 0));
    }
    if (position.hand.has_drawn()) ++taken;
    const int most = value::most_turns_at_once(unseen_tiles(position).total());
    return {total, std::clamp(total - taken, 0, most), most};
}

}  // namespace haisai::mahjong
