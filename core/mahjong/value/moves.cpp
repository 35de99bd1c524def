#include "mahjong/value/moves.hpp"

#include <algorithm>

namespace haisai::mahjong::value {
namespace {

/// By shanten, the most draws that a sketch follows; 0 for all.
constexpr std::array sketch_draws{0, 0, 0, 0, 16, 8, 6};
/// From this shanten up, a sketch follows only the discard that accepts most.
constexpr int sketch_shanten = 2;

/// `count` draws at even steps through the copies, which together weigh as much as all of them.
Draws sample_of(const Draws& all, int count) {
    float total = 0;
    for (const Draw& draw : all) total += draw.copies;
    const float step = total / static_cast<float>(count);
    Draws sample;
    float ahead = step / 2;
    for (const Draw& draw : all) {
        float weight = 0;
        ahead -= draw.copies;
        while (ahead < 0) {
            ahead += step;
            weight += step;
        }
        if (weight > 0) sample.push_back({draw.tile, weight});
    }
    return sample;
}

/// Whether a target uses the last copy of `kind`.
bool uses_all(const State& state, const Targets& targets, Kind kind) {
    const int suit = suit_of(kind);
    return (state.copies()[suit] & ~targets.used[suit] & rank_column << (rank_of(kind) - 1)) == 0;
}

}  // namespace

Moves::Moves(const Position& position)
    : table_(position), finder_(position.hand, position.rules), size_(position.hand.concealed() / 3 * 3 + 1) {}

State Moves::start(const Hand& hand, Breadth breadth) {
    State state(hand, breadth);
    if (breadth != Breadth::detour) state.keep_only(targets(state).used);
    return state;
}

Draws Moves::draws(const State& state, const Targets& targets) const {
    Draws all;
    table_.for_each_left(state, state.breadth() == Breadth::detour ? all_kinds : targets.accepted,
                         [&](Tile tile, int copies) { all.push_back({tile, static_cast<float>(copies)}); });
    if (state.breadth() != Breadth::sketch) return all;
    const int most = sketch_draws[std::min<std::size_t>(targets.shanten, sketch_draws.size() - 1)];
    return most > 0 && std::ssize(all) > most ? sample_of(all, most) : all;
}

Successors Moves::after_discards(const State& drawn) {
    const Targets targets = finder_.of(drawn.tiles());
    const bool only_widest = drawn.breadth() == Breadth::sketch && targets.shanten >= sketch_shanten;
    Successors found;
    int widest = -1;
    for (const Kind discard : targets.spare) {
        State& next = found.emplace_back(drawn);
        next.drop(discard);
        // A tenpai hand uses every tile.
        if (targets.shanten == 0) continue;
        const Targets after = finder_.of(next.tiles());
        next.keep_only(after.used);
        if (!only_widest) continue;
        const int width =
            2 * table_.left(next, after.accepted) + (table_.dora_in(drawn.cheapest(discard)) == 0 ? 1 : 0);
        if (width > widest) found.front() = next;
        widest = std::max(widest, width);
        found.erase(found.begin() + 1, found.end());
    }
    return found;
}

void Moves::branch(const Targets& targets, Kind draw, Successors& found) {
    const State drawn = found.front();
    found.clear();
    for (const Kind discard : drawn.held() - TileSet{draw}) {
        State& next = found.emplace_back(drawn);
        next.discard(discard);
        if (targets.spare.contains(discard)) continue;
        // Any other discard gives the step back again, and that is the detour.
        next.narrow_to(Breadth::shortest);
        if (targets.shanten < 0) continue;
        const Targets after = finder_.of(next.tiles());
        if (uses_all(next, after, draw)) {
            next.keep_only(after.used);
        } else {
            found.pop_back();
        }
    }
}

Successors Moves::after_draw(const State& state, const Targets& targets, Tile draw) {
    // States are large, so they are made where they are returned.
    Successors found;
    const bool may_detour = state.breadth() == Breadth::detour;
    if (targets.shanten == 0 && !may_detour) return found;
    State& drawn = found.emplace_back(state);
    drawn.draw(draw);
    // The draw takes the place of an idle tile, and the hand is tenpai.
    if (targets.shanten == 1 && drawn.size() == size_) return found;
    const Targets after = finder_.of(drawn.tiles());
    if (!may_detour) {
        drawn.keep_only(after.used);
    } else if (after.shanten < targets.shanten) {
        branch(after, draw.kind(), found);
    } else if (uses_all(drawn, after, draw.kind())) {
        drawn.narrow_to(Breadth::shortest);
        drawn.keep_only(after.used);
    } else {
        // A swap is worth a look only if a target uses the new tile.
        found.clear();
    }
    return found;
}

[[gnu::cold]] Successors Moves::successors(const State& state, const Targets& targets, Tile draw) {
    const Successors found = after_draw(state, targets, draw);
    return !found.empty() && must_discard(found.front()) ? after_discards(found.front()) : found;
}

}  // namespace haisai::mahjong::value
