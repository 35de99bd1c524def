#include "mahjong/value/explain.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "mahjong/value/graph.hpp"

namespace haisai::mahjong {
namespace {

using value::Graph;
using value::Reply;
using value::State;

/// A hand reached less often than this is not followed further.
constexpr double negligible = 1e-7;

/// Just before riichi the detour costs nothing, and is spent on trifles such as one more ura. They explain nothing.
bool is_notable(value::Worth swapped, value::Worth unchanged) {
    const value::Worth gain = swapped - 1.03F * unchanged;
    return std::max({gain[value::tenpai_lane], gain[value::win_lane], gain[value::value_lane]}) > 0;
}

/// A hand on the way, with the chance to arrive at it with each number of draws left.
struct Visit {
    State state;
    std::array<float, max_draws + 1> chance{};
};

/// Pours the chance 1 into a row's hand, and lets it run along the strategy, one kept draw at a time.
class Flow {
public:
    Flow(Graph& graph, int draws) : graph_(graph), draws_(draws) {}

    Explanation from(const State& start, const Hand& hand) {
        hand_ = hand;
        arrive(start, draws_, 1);
        while (!next_.empty()) {
            places_.clear();
            for (const Visit& visit : std::exchange(next_, {})) leave(visit);
        }
        double value = 0;
        for (const UsefulDraw& draw : found_.draws) value += draw.share;
        for (UsefulDraw& draw : found_.draws) draw.share = value > 0 ? draw.share / value : 0;
        for (FinalWait& wait : found_.waits) wait.share /= wins_;
        for (int index = 0; index < yaku_count; ++index) {
            if (wins_with_[index] > 0) found_.yaku.push_back({static_cast<Yaku>(index), wins_with_[index] / wins_});
        }
        std::ranges::stable_sort(found_.draws, std::greater(), &UsefulDraw::share);
        std::ranges::stable_sort(found_.waits, std::greater(), &FinalWait::share);
        std::ranges::stable_sort(found_.yaku, std::greater(), &YakuShare::share);
        return std::move(found_);
    }

private:
    void arrive(const State& state, int left, double chance) {
        const int place = value::remembered(places_, state.key(), [&] {
            next_.push_back({state});
            return static_cast<int>(next_.size()) - 1;
        });
        next_[place].chance[left] += static_cast<float>(chance);
    }

    void win(TileSet waits, YakuSet yaku, bool riichi, double chance) {
        wins_ += chance;
        const int place = value::remembered(wait_places_, waits.bits(), [&] {
            found_.waits.push_back({waits, 0});
            return static_cast<int>(found_.waits.size()) - 1;
        });
        found_.waits[place].share += chance;
        yaku.add_if(riichi && (yaku & all_yakuman).empty(), Yaku::riichi);
        for (const Yaku each : yaku) wins_with_[static_cast<int>(each)] += chance;
    }

    /// Credits a draw of the row's own hand.
    void note(const State& state, const Reply& reply, int left, bool riichi, double chance) {
        const Tile tile = reply.draw.tile;
        UsefulDraw draw{tile, graph_.moves().table().left(state, value::face_of(tile))};
        if (reply.wins()) {
            draw.value = riichi ? reply.payout.riichi : reply.payout.silent;
        } else {
            const State& next = reply.successors[reply.choice[left]];
            Hand drawn = hand_;
            drawn.tiles.push_back(tile);
            draw.discard = discard_toward(next, drawn);
            draw.is_swap = graph_.moves().targets(next).shanten == graph_.moves().targets(state).shanten;
            draw.value = reply.worth[left][value::value_lane];
            if (draw.is_swap && !is_notable(reply.worth[left], graph_.worth(state)[left - 1])) return;
        }
        auto known = std::ranges::find(found_.draws, tile, &UsefulDraw::tile);
        if (known == found_.draws.end()) known = found_.draws.insert(known, draw);
        known->share += chance * draw.value;
    }

    void leave(const Visit& visit) {
        if (std::ranges::max(visit.chance) < negligible) return;
        const std::vector<Reply> replies = graph_.replies(visit.state);
        const std::uint32_t riichi_turns = graph_.riichi_turns(visit.state);
        const TileSet accepted = graph_.moves().targets(visit.state).accepted;
        double here = 0;
        // The part of `here` that has declared riichi.
        double locked = 0;
        for (int left = draws_; left > 0; --left) {
            here += visit.chance[left];
            if (here <= 0) continue;
            if ((riichi_turns >> left & 1) != 0) locked = here;
            const double wall = graph_.moves().table().unseen() - (draws_ - left);
            const std::array before{here - locked, locked};
            for (const Reply& reply : replies) {
                for (const bool riichi : {false, true}) {
                    const double chance = before[riichi ? 1 : 0] * reply.draw.copies / wall;
                    if (chance <= 0 || (!reply.wins() && (riichi || reply.choice[left] < 0))) continue;
                    here -= chance;
                    if (riichi) locked -= chance;
                    if (visit.state.depth() == 0) note(visit.state, reply, left, riichi, chance);
                    if (reply.wins()) {
                        win(accepted, reply.payout.yaku, riichi, chance);
                    } else {
                        arrive(reply.successors[reply.choice[left]], left - 1, chance);
                    }
                }
            }
            if ((riichi_turns >> left & 1) != 0) locked = here;
        }
    }

    Graph& graph_;
    int draws_;
    Hand hand_;
    std::vector<Visit> next_;
    value::Memo<int> places_;
    value::Memo<int> wait_places_;
    double wins_ = 0;
    std::array<double, yaku_count> wins_with_{};
    Explanation found_;
};

}  // namespace

[[gnu::cold]] Explanation explain(const Evaluation& evaluation, const ValueRow& row, const Hand& hand, int draws) {
    assert(draws >= 0 && draws <= evaluation.graph->horizon());
    return Flow(*evaluation.graph, draws).from(row.start, row.discard ? hand.without(*row.discard) : hand);
}

Tile discard_toward(const State& next, const Hand& drawn) {
    const State held(drawn, next.breadth());
    Tile worst;
    int most_remote = -1;
    for (const Kind kind : held.held()) {
        if (held.count(kind) == next.count(kind)) continue;
        const Tile tile = held.cheapest(kind);
        const int remoteness = is_honour(kind) ? 6 : tile.is_red() ? 0 : 1 + std::abs(rank_of(kind) - 5);
        if (remoteness <= most_remote) continue;
        most_remote = remoteness;
        worst = tile;
    }
    return worst;
}

}  // namespace haisai::mahjong
