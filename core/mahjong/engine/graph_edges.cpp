// Which draws, calls and discards the graph follows.

#include "mahjong/engine/graph.hpp"
#include "mahjong/game/discarding.hpp"

namespace haisai::mahjong::engine {
namespace {

/// The depth of what a hand leads to by a step toward its win.
Depth after_step(Depth depth) { return depth == one_turn ? estimated : std::max(depth - 1, 0); }

/// Each run or triplet that `tiles` could make with `taken`, the triplet last.
SmallVector<Meld, 4> melds_with(const Concealed& tiles, Kind taken, const Rules& rules) {
    SmallVector<Meld, 4> melds;
    if (!is_honour(taken) && !rules.is_for_three()) {
        for (Kind lowest = std::max(taken - 2, kind_of(suit_of(taken), 1)); lowest <= taken; ++lowest) {
            const Meld run{static_cast<std::uint8_t>(lowest), CallType::run};
            if (starts_run(lowest) && (run.kinds() - TileSet{taken} - tiles.held()).empty()) melds.push_back(run);
        }
    }
    if (tiles.paired().contains(taken)) melds.push_back({static_cast<std::uint8_t>(taken), CallType::triplet});
    return melds;
}

TileSet banned_after(Meld meld, Kind taken) {
    Call call{meld.type};
    for (int tile = 0; tile < 3; ++tile) call.tiles.emplace_back(meld.lowest + (meld.type == CallType::run ? tile : 0));
    return mahjong::banned_after(call, taken);
}

}  // namespace

TileSet Graph::discards_worth_a_look(const Concealed& tiles, const Aim& aim, TileSet banned) const {
    const TileSet spare = aim.spare - banned;
    const TileSet idle = aim.idle - banned;
    if (idle.empty()) return spare;
    // An idle tile costs the hand nothing. Under threat the safest goes, and at a quiet table the safest stays.
    const auto urgency = [&](Kind kind) {
        return static_cast<int>(planner_.safety().danger_of(kind) * (is_threatened_ ? -256.0F : 256.0F));
    };
    // Ties are broken without the suits' names, or swapping two suits would change the answer.
    const auto order = [&](Kind kind) {
        return std::tuple(urgency(kind), is_honour(kind), rank_of(kind), tiles.suit_key(suit_of(kind)));
    };
    Kind first = *idle.begin();
    for (const Kind kind : idle - TileSet{first}) {
        if (order(kind) > order(first)) first = kind;
    }
    TileSet kinds{first};
    for (const Kind kind : is_threatened_ ? spare : TileSet{}) {
        if (urgency(kind) > urgency(first)) kinds.insert(kind);
    }
    return kinds;
}

void Graph::add_discards(Discards& discards, const Holding& holding, const Aim& aim, Depth depth, TileSet banned) {
    const TileSet held = holding.concealed().held();
    // The aim took this for a win, and the scorer found no yaku.
    if (aim.distance < 0) return;
    // Only a far hand may step back, as it does toward a flush.
    const TileSet kinds = depth == estimated && aim.distance >= far_distance ? held - banned
                          : depth > 0 ? aim.spare - banned
                                      : discards_worth_a_look(holding.concealed(), aim, banned);
    const TileSet thrown = thrown_by(holding);
    // Each edge must lead nearer, or the search would never end.
    const bool is_rough = depth != estimated && !workshop_.aims.takes_any_win(holding);
    for (const Kind kind : kinds) {
        Holding after = holding;
        after.discard(kind);
        if (is_rough && workshop_.aims.of(after).distance > aim.distance) continue;
        discards.push_back({node_of(after, depth), thrown.contains(kind) ? passed_slot(kind) : kind});
    }
}

void Graph::add_draws(Edges& edges, const Node& node, const Aim& aim, Depth depth) {
    const Holding& holding = node.holding;
    const auto add = [&](Tile tile, int copies) {
        const Kind kind = tile.kind();
        const float chance = workshop_.supply.draw[kind] * static_cast<float>(copies);
        if (chance == 0) return;
        Holding drawn = holding;
        drawn.draw(tile);
        const bool is_detour = depth != one_turn && !aim.accepted.contains(kind);
        const Aim after = workshop_.aims.of(drawn);
        // A red five may take the place of a plain one.
        const bool reddens = tile.is_red() && holding.concealed().held().contains(kind);
        if (is_detour && after.idle.contains(kind) && !reddens) return;
        // A rough aim may promise a step that the tile doesn't give.
        if (depth != one_turn && after.distance >= aim.distance + (is_detour ? 1 : 0)) return;
        const Depth next = is_detour ? 0 : after_step(depth);
        const int choice = value::remembered(known_choices_, drawn.key(next), [&] {
            Discards discards;
            add_discards(discards, drawn, after, next);
            return finish_choice(discards, turns_of(drawn));
        });
        if (choice >= 0) edges.push_back({choice, chance});
    };
    for (const Kind kind : (depth > 0 ? all_kinds : aim.accepted) - node.wait.winners) {
        const int left = left_of(holding, kind);
        const bool has_red = left > 0 && scene_.unseen.has_red(kind) && (holding.reds() >> suit_of(kind) & 1) == 0;
        if (has_red) add(Tile(kind, true), 1);
        add(Tile(kind), left - (has_red ? 1 : 0));
    }
}

void Graph::add_calls(Edges& edges, const Node& node, const Aim& aim, Depth depth) {
    const Holding& holding = node.holding;
    if (holding.sets() == 0) return;
    const TileSet value_pairs = depth > 0 ? holding.concealed().paired() & scene_.value_honours : TileSet{};
    const TileSet kinds = depth == one_turn ? all_kinds : aim.distance > 0 ? aim.accepted | value_pairs : value_pairs;
    const bool has_called = holding.open_calls() > open_calls_of(scene_.position.hand);
    for (const Kind kind : kinds - node.wait.winners) {
        const Offers& offers = wanted_now(node).contains(kind) ? workshop_.supply.now : workshop_.supply.later;
        const float chance = offers.to_call[has_called ? 1 : 0][kind] * static_cast<float>(left_of(holding, kind));
        if (chance == 0) continue;
        Discards after_chi;
        Discards after_pon;
        int turns = 0;
        for (const Meld meld : melds_with(holding.concealed(), kind, scene_.rules)) {
            Holding called = holding;
            called.call(meld, kind);
            const Aim after = workshop_.aims.of(called);
            // A value honour is worth its call even where the hand gets no nearer.
            const int farthest = depth == one_turn            ? aim.distance + 1
                                 : value_pairs.contains(kind) ? aim.distance
                                                              : aim.distance - 1;
            if (after.distance > farthest) continue;
            turns = turns_of(called);
            add_discards(meld.type == CallType::run ? after_chi : after_pon, called, after,
                         depth == one_turn ? estimated : 0, banned_after(meld, kind));
        }
        if (!after_chi.empty()) edges.push_back({finish_choice(after_chi, turns), chance});
        if (!after_pon.empty())
            edges.push_back({finish_choice(after_pon, turns), chance * static_cast<float>(scene_.opponents())});
    }
}

}  // namespace haisai::mahjong::engine
