#include "mahjong/value/graph.hpp"

#include <algorithm>

namespace haisai::mahjong::value {
namespace {

constexpr int block_size = 4096;
constexpr Curve nothing{};

/// The goal's figure decides; the others are just large enough to break its ties.
Worth weights_for(Goal goal) {
    if (goal == Goal::value) return Worth{1e-2F, 0, 1, 0};
    return goal == Goal::win ? Worth{1e-9F, 1, 1e-9F, 0} : Worth{1, 0, 1e-9F, 0};
}

using LaneMask = std::int32_t __attribute__((vector_size(16)));

/// In every lane, whether `left` has more merit.
LaneMask beats(Worth left, Worth right) {
    const LaneMask greater = left > right;
    return __builtin_shufflevector(greater, greater, merit_lane, merit_lane, merit_lane, merit_lane);
}

Worth better(Worth left, Worth right) { return beats(left, right) ? left : right; }

}  // namespace

Graph::Graph(const Position& position, Goal goal, int draws)
    : moves_(position),
      weights_(weights_for(goal)),
      every_turn_(draws <= most_turns_at_once(moves_.table().unseen())),
      horizon_(every_turn_ ? most_turns_at_once(moves_.table().unseen()) : draws) {
    assert(horizon_ >= 0 && horizon_ <= max_draws && horizon_ <= moves_.table().unseen());
}

Worth Graph::worth_of(float tenpai, float win, float points) const {
    return Worth{tenpai, win, points,
                 tenpai * weights_[tenpai_lane] + win * weights_[win_lane] + points * weights_[value_lane]};
}

Worth* Graph::allocate(int count) {
    assert(count > 0 && count <= block_size);
    if (free_in_block_ < count) {
        blocks_.push_back(std::make_unique_for_overwrite<Worth[]>(block_size));
        free_in_block_ = block_size;
    }
    free_in_block_ -= count;
    return blocks_.back().get() + free_in_block_;
}

/// A miss leaves a wall with one useless tile less. In a wall of N that tile is among the next n with chance n / N,
/// so V(n) = (1 - n / N) W(n) + n / N W(n - 1) ties the worth `now`, V, to the worth W without it; `before` is W(n -
/// 1).
Worth Graph::after_miss(Worth now, Worth before, int draws, int depth) const {
    if (!every_turn_ || draws == 0) return now;
    return now +
           (now - before) * (static_cast<float>(draws) / static_cast<float>(moves_.table().unseen() - depth - draws));
}

[[gnu::noinline]] const Worth* Graph::solve(std::span<const Option> options, Wins wins, int shanten,
                                            const Worth* riichi, int depth) {
    const int turns = horizon_ - depth;
    Worth* curve = allocate(turns + 1);
    // With too few draws, a hand is only what it is now.
    const int fewest = std::max(shanten, 1);
    Worth missed = worth_of(shanten == 0 ? 1 : 0, 0, 0);
    std::fill_n(curve, fewest, missed);
    float all_copies = wins.copies;
    for (const Option& option : options) all_copies += option.copies;
    for (int draws = fewest; draws <= turns; ++draws) {
        Worth gain = wins.sum - missed * wins.copies;
#pragma GCC unroll 4
        for (const Option& option : options) {
            const Worth best = option.best[draws - 1];
            gain += beats(best, missed) ? (best - missed) * option.copies : Worth{};
        }
        // A search for one number of draws knows how many tiles are gone, but never has fewer left than it keeps.
        const int wall = moves_.table().unseen() - (every_turn_ ? depth : horizon_ - draws);
        const auto tiles = static_cast<float>(wall);
        if (all_copies > tiles) [[unlikely]] {
            float kept = wins.copies;
            for (const Option& option : options)
                kept += option.best[draws - 1][merit_lane] > missed[merit_lane] ? option.copies : 0;
            if (kept > tiles) gain *= tiles / kept;
        }
        curve[draws] = missed + gain * (1 / tiles);
        if (riichi != nullptr) curve[draws] = better(curve[draws], riichi[draws]);
        missed = after_miss(curve[draws], missed, draws, depth);
    }
    return curve;
}

/// The chance to draw one of `copies` tiles, in every lane but the first.
const Worth* Graph::chances_of_wait(int copies, int depth) {
    return remembered(waits_, copies << 8 | depth, [&] {
        const auto count = static_cast<float>(copies);
        return solve({}, {count, Worth{0, count, count, count}}, 1, nullptr, depth);
    });
}

Graph::Wait Graph::wait_of(const State& state, const Targets& targets) {
    int winners = 0;
    float silent = 0;
    float riichi = 0;
    moves_.table().for_each_left(state, targets.accepted, [&](Tile tile, int copies) {
        const Payout payout = moves_.table().payout(state, tile);
        if (payout.silent > 0) winners += copies;
        silent += static_cast<float>(copies) * payout.silent;
        riichi += static_cast<float>(copies) * payout.riichi;
    });
    const float points = std::max(silent, riichi) / static_cast<float>(std::max(winners, 1));
    return {Node::of_wait(chances_of_wait(winners, state.depth()), points), riichi > silent};
}

const Worth* Graph::curve_of(Node node, int turns, Curve& room) const {
    assert(turns >= 0 && turns <= horizon_);
    const std::optional<float> points = node.points_of_wait();
    if (!points) return node.curve();
    const Worth base = worth_of(1, 0, 0);
    const Worth scale = worth_of(0, 1, *points);
    for (int draws = 0; draws <= turns; ++draws) room[draws] = base + node.curve()[draws] * scale;
    return room.data();
}

const Worth* Graph::best_of(const Successors& successors, int turns, Curve& room) {
    assert(!successors.empty());
    const Worth* best = curve_of(node_of(successors.front()), turns, room);
    for (const State& next : std::span(successors.data(), successors.size()).subspan(1)) {
        const Node node = node_of(next);
        const Worth* other = node.curve();
        // A wait is scaled as it is compared, which saves writing its curve out.
        if (const std::optional<float> points = node.points_of_wait()) {
            const Worth base = worth_of(1, 0, 0);
            const Worth scale = worth_of(0, 1, *points);
            for (int draws = 0; draws <= turns; ++draws) room[draws] = better(base + other[draws] * scale, best[draws]);
        } else {
            for (int draws = 0; draws <= turns; ++draws) room[draws] = better(other[draws], best[draws]);
        }
        best = room.data();
    }
    return best;
}

Graph::Option Graph::best_after(const State& state, const Targets& targets, Tile draw, int turns, Curve& room) {
    const auto read = [](RecentCurves::Place& place) {
        ++place.readers;
        return Option{place.curve, &place};
    };
    const std::uint64_t key = state.key_after(draw);
    if (RecentCurves::Place& known = best_discards_.place_of(key); known.key == key) return read(known);
    const Successors next = moves_.after_draw(state, targets, draw);
    if (next.empty()) return {};
    const State& drawn = next.front();
    if (!moves_.must_discard(drawn)) return {best_of(next, turns, room)};
    // A hand that has just spent its detour has a new key.
    RecentCurves::Place& place = best_discards_.place_of(drawn.key());
    if (place.key == drawn.key()) return read(place);
    if (place.readers > 0) return {best_of(moves_.after_discards(drawn), turns, room)};
    place = {.readers = 1};
    place.curve = best_of(moves_.after_discards(drawn), turns, best_discards_.room_of(drawn.key()));
    if (!gave_up_) place.key = drawn.key();
    return {place.curve, &place};
}

Graph::Node Graph::search(const State& state) {
    assert(!moves_.must_discard(state) && state.depth() <= horizon_);
    const Targets targets = moves_.targets(state);
    const int turns = horizon_ - state.depth();
    const bool tenpai = targets.shanten == 0;
    if (turns < targets.shanten) return Node::with_own_curve(nothing.data());
    if (tenpai && state.breadth() != Breadth::detour) return wait_of(state, targets).node;

    SmallVector<Option, face_count> options;
    Wins wins;
    std::array<Curve, face_count + 1> rooms;
    for (const Draw& draw : turns > 0 ? moves_.draws(state, targets) : Draws{}) {
        const bool completes = tenpai && targets.accepted.contains(draw.tile.kind());
        if (const float points = completes ? moves_.table().payout(state, draw.tile).silent : 0; points > 0) {
            wins = {wins.copies + draw.copies, wins.sum + worth_of(1, 1, points) * draw.copies};
            continue;
        }
        const Option option = best_after(state, targets, draw.tile, turns - 1, rooms[options.size()]);
        if (option.best != nullptr) options.push_back({option.best, option.place, draw.copies});
    }
    const bool may_riichi = tenpai && moves_.table().is_closed();
    const Worth* riichi = may_riichi ? curve_of(wait_of(state, targets).node, turns, rooms.back()) : nullptr;
    const Worth* curve = solve(options, wins, targets.shanten, riichi, state.depth());
    for (const Option& option : options) {
        if (option.place != nullptr) --option.place->readers;
    }
    return Node::with_own_curve(curve);
}

Graph::Node Graph::node_of(const State& state) {
    if (const auto known = hands_.find(state.key()); known != hands_.end()) return known->second;
    gave_up_ = gave_up_ || hands() >= budget_;
    if (gave_up_) return Node::with_own_curve(nothing.data());
    const Node node = search(state);
    if (!gave_up_) remember(hands_, state.key(), node);
    return node;
}

[[gnu::noinline]] Curve Graph::worth(const State& state) {
    const int turns = horizon_ - state.depth();
    Curve room;
    Curve curve{};
    std::copy_n(curve_of(node_of(state), turns, room), turns + 1, curve.begin());
    return curve;
}

[[gnu::cold]] std::uint32_t Graph::riichi_turns(const State& state) {
    if (state.breadth() == Breadth::locked) return ~0U;
    const Targets targets = moves_.targets(state);
    if (targets.shanten > 0) return 0;
    const Wait wait = wait_of(state, targets);
    if (!wait.riichi) return 0;
    const int turns = horizon_ - state.depth();
    const Curve best = worth(state);
    Curve room;
    const Worth* riichi = curve_of(wait.node, turns, room);
    std::uint32_t chosen = 0;
    for (int draws = 1; draws <= turns; ++draws)
        chosen |= std::uint32_t{riichi[draws][merit_lane] >= best[draws][merit_lane]} << draws;
    return chosen;
}

[[gnu::cold]] std::vector<Reply> Graph::replies(const State& state) {
    const int turns = horizon_ - state.depth();
    if (turns == 0) return {};
    const Targets targets = moves_.targets(state);
    // By the draws left before the miss.
    Curve missed{};
    const Curve own = worth(state);
    for (int draws = 0; draws < turns; ++draws)
        missed[draws + 1] = after_miss(own[draws], missed[draws], draws, state.depth());

    const Draws draws = moves_.draws(state, targets);
    std::vector<Reply> replies;
    replies.reserve(draws.size());
    for (const Draw& draw : draws) {
        Reply& reply = replies.emplace_back(Reply{.draw = draw, .worth = missed});
        reply.choice.fill(-1);
        if (targets.shanten == 0 && targets.accepted.contains(draw.tile.kind()))
            reply.payout = moves_.table().payout(state, draw.tile);
        if (reply.wins()) continue;
        reply.successors = moves_.successors(state, targets, draw.tile);
        for (int index = 0; index < std::ssize(reply.successors); ++index) {
            const Curve next = worth(reply.successors[index]);
            for (int left = 1; left <= turns; ++left) {
                if (next[left - 1][merit_lane] <= reply.worth[left][merit_lane]) continue;
                reply.worth[left] = next[left - 1];
                reply.choice[left] = static_cast<std::int8_t>(index);
            }
        }
    }
    return replies;
}

}  // namespace haisai::mahjong::value
