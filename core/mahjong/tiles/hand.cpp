#include "mahjong/tiles/hand.hpp"

#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {

Checked<Call> make_call(std::span<const Tile> tiles, bool closed) {
    const auto refusal = [&](Reason reason) {
        return refuse(ErrorCode::bad_call, reason, {}, {{"tiles", write_tiles(tiles)}});
    };
    if (tiles.size() != 3 && tiles.size() != 4)
        return refusal(closed ? Reason::closed_kan_not_four : Reason::call_size);
    const auto call = [&](CallType type) { return Call{type, {tiles.begin(), tiles.end()}}; };
    const TileSet kinds = kinds_in(tiles);
    if (kinds.size() == 1 && tiles.size() == 4) return call(closed ? CallType::closed_kan : CallType::open_kan);
    if (closed) return refusal(Reason::closed_kan_not_four);
    if (kinds.size() == 1) return call(CallType::triplet);
    const Kind low = *kinds.begin();
    if (tiles.size() == 3 && starts_run(low) && kinds == TileSet{low, low + 1, low + 2}) return call(CallType::run);
    return refusal(Reason::call_not_a_set);
}

SmallVector<Tile, full_hand> Hand::sorted_without_draw() const {
    auto sorted = tiles;
    if (has_drawn()) sorted.pop_back();
    std::ranges::sort(sorted);
    return sorted;
}

Counts Hand::called_counts() const {
    Counts counts{};
    for (const Call& call : calls) {
        for (const Tile tile : call.tiles) ++counts[tile.kind()];
    }
    return counts;
}

bool Hand::is_sound() const {
    const auto is_its_set = [](const Call& call) {
        const auto made = make_call(call.tiles, !call.is_open());
        return made && made->type == call.type;
    };
    const Counts held = counts();
    const Counts called = called_counts();
    for (const Kind kind : all_kinds) {
        if (held[kind] + called[kind] > copies_per_kind) return false;
    }
    return size() <= full_hand && std::ranges::all_of(calls, is_its_set);
}

Hand Hand::without(Tile tile) const {
    assert(std::ranges::count(tiles, tile) > 0);
    Hand rest = *this;
    rest.tiles.erase(std::ranges::find(rest.tiles, tile));
    return rest;
}

}  // namespace haisai::mahjong
