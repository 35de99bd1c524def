#include "mahjong/danger/danger.hpp"

#include <emscripten/bind.h>

#include "mahjong/danger/passes.hpp"
#include "mahjong/danger/safety.hpp"
#include "mahjong/tiles/notation.hpp"
#include "packer.hpp"
#include "position.hpp"
#include "shape.hpp"

namespace haisai::wasm {
namespace {

using namespace mahjong;

val danger_of(const val& given) {
    return answer(read_position(given), [](const Position& position) {
        Packer packer;
        packer.list(danger(position), [&](const Danger& each) {
            packer.number(static_cast<int>(each.seat));
            packer.list(all_kinds, [&](Kind kind) {
                // Two numbers a tile, since copying each costs more than working it out. No count exceeds 32.
                int bits = each.safe.contains(kind) ? 1 : 0;
                for (const int count : each.combinations[kind]) bits = bits << 6 | count;
                packer.number(bits);
                packer.number(each.chances[kind]);
            });
        });
        return packer.finish();
    });
}

void pack_threat(Packer& packer, const Threat& threat) {
    packer.number(static_cast<int>(threat.seat));
    packer.number(threat.chances ? 1 : 0);
    packer.list(all_kinds, [&](Kind kind) {
        packer.tile(Tile(kind));
        packer.number(threat.open.safe.contains(kind) ? 1 : 0);
        packer.number(static_cast<int>(threat.labels[kind]));
        if (threat.chances) packer.number((*threat.chances)[kind]);
    });
}

val safety(const val& given) {
    return answer(read_unfinished_position(given), [](const Position& position) {
        const Safety found = safety_of(position);
        Packer packer;
        packer.list(found.threats, [&](const Threat& threat) { pack_threat(packer, threat); });
        packer.list(all_kinds, [&](Kind kind) {
            packer.tile(Tile(kind));
            packer.number(found.combined[kind]);
        });
        packer.list(found.discards, [&](const DiscardRisk& risk) {
            packer.tile(risk.tile);
            packer.number(risk.tile.kind());
            packer.number(risk.chance);
            packer.number(risk.loss);
        });
        packer.number(found.safe_turns ? 1 : 0);
        packer.number(found.safe_turns.value_or(0));
        return packer.finish();
    });
}

val possible_waits(const val& given, const val& text) {
    const auto tile = parse_tile(read_text(text));
    if (!tile) return refusal(in_field(tile.error(), "tile").error());
    const auto convert = [](const PossibleWait& wait) {
        return object(
            {{"shape", name_of(wait.shape)}, {"tiles", tile_names(wait.tiles)}, {"combinations", wait.combinations}});
    };
    return answer(read_unfinished_position(given), [&](const Position& position) {
        return array(position.opponents, [&](const Opponent& opponent) {
            const OpenWaits open = open_waits(opponent, unseen_tiles(position));
            return object({{"seat", wind_name(opponent.seat)},
                           {"waits", array(waits_on(tile->kind(), open), convert)},
                           {"thirteenOrphans", open.thirteen_orphans.contains(tile->kind())}});
        });
    });
}

val passed_tiles(const val& given) {
    return answer(read_unfinished_position(given), [](const Position& position) {
        const auto passes = settled_passes(position);
        return passes ? array(*passes, tile_names<TileSet>) : val::null();
    });
}

val lapsed_seats(const val& before, const val& after) {
    return answer(read_unfinished_position(before), [&](const Position& then) {
        return answer(read_unfinished_position(after),
                      [&](const Position& now) { return array(lapsed_passes(then, now), wind_name); });
    });
}

EMSCRIPTEN_BINDINGS(danger) {
    emscripten::function("danger", danger_of);
    emscripten::function("safety", safety);
    emscripten::function("possibleWaits", possible_waits);
    emscripten::function("passedTiles", passed_tiles);
    emscripten::function("lapsedPasses", lapsed_seats);
}

}  // namespace
}  // namespace haisai::wasm
