#include <emscripten/bind.h>

#include "mahjong/shape/practice.hpp"
#include "mahjong/table/call_steps.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"
#include "position.hpp"

namespace haisai::wasm {
namespace {

using namespace mahjong;

val call_to_val(const Call& call) { return object({{"tiles", tile_names(call.tiles)}, {"closed", !call.is_open()}}); }

template <class Convert>
val with_notation(const val& text, const Convert& convert) {
    const auto notation = parse_notation(read_text(text));
    return notation ? Field("", convert(*notation)).value : refusal(in_field(notation.error(), "text").error());
}

val parse(const val& text) {
    return with_notation(text, [](const Notation& notation) {
        val parsed =
            object({{"tiles", tile_names(notation.loose_tiles())},
                    {"calls", array(notation.calls, [](const auto& written) { return call_to_val(written.call); })}});
        if (notation.standard_only) parsed.set("standardOnly", true);
        return parsed;
    });
}

val to_mpsz(const val& text) {
    return with_notation(text, [](const Notation& notation) {
        std::string written = write_tiles(notation.loose_tiles());
        for (const WrittenCall& call : notation.calls) written += write_call(call.call);
        return written;
    });
}

val copies_left(const Unseen& unseen) {
    val left = val::object();
    for (const Kind kind : all_kinds) {
        if (is_five(kind)) left.set(tile_name(Tile(kind, true)), unseen.has_red(kind) ? 1 : 0);
        left.set(tile_name(kind), int{unseen.counts[kind]});
    }
    return left;
}

val inspect(const val& given) {
    return answer(read_unfinished_position(given), [](const Position& position) {
        const Hand& hand = position.hand;
        const Unseen unseen = unseen_tiles(position);
        return object({
            {"tiles", tile_names(hand.sorted_without_draw())},
            {"drawn", hand.has_drawn() ? val(tile_name(hand.tiles.back())) : val::null()},
            {"calls", array(hand.calls, call_to_val)},
            {"discardable", tile_names(discardable(position))},
            {"playable", require_playable(hand).has_value()},
            {"room", full_hand - hand.size()},
            {"missing", hand.missing()},
            {"dora", array(position.indicators, [](Tile indicator) { return tile_name(dora_of(indicator.kind())); })},
            {"left", copies_left(unseen)},
            {"unseen", unseen.total()},
            {"round", wind_name(position.round)},
            {"seat", wind_name(position.seat)},
            {"rules", to_val(position.rules)},
        });
    });
}

val steps_of_call(const val& given, const val& type, const val& text) {
    const std::string name = read_text(type);
    const CallType wanted = name == "run" ? CallType::run : name == "triplet" ? CallType::triplet : CallType::open_kan;
    const auto convert = [](const CallStep& step) {
        return object({{"pick", tile_name(step.pick)}, {"tiles", tile_names(step.tiles)}, {"whole", step.whole}});
    };
    return answer(read_unfinished_position(given), [&](const Position& position) {
        return with_notation(text, [&](const Notation& begun) {
            return array(call_steps(wanted, begun.loose_tiles(), unseen_tiles(position)), convert);
        });
    });
}

val discard(const val& given, const val& text) {
    const auto tile = parse_tile(read_text(text));
    if (!tile) return refusal(in_field(tile.error(), "tile").error());
    const auto after =
        read_position(given).and_then([&](const Position& position) { return after_discard(position, *tile); });
    return answer(after, [](const Position& position) {
        return object({{"hand", write_hand(position.hand)},
                       {"river", write_tiles(position.discards.river)},
                       {"passed", write_tiles(position.discards.passed)}});
    });
}

val draw_at_random(const val& given, const val& options) {
    return answer(read_random(options), [&](Random random) {
        const auto tile =
            read_position(given).and_then([&](const Position& position) { return random_draw(position, random); });
        return answer(tile, [](Tile drawn) { return tile_name(drawn); });
    });
}

val hand_at_random(const val& options) {
    return answer(read_random(options), [&](Random random) {
        if (read_flag(options["oneSuitTenpai"])) return write_hand(random_one_suit_tenpai(random));
        return write_hand(random_hand(random, read_rules(options["rules"])));
    });
}

EMSCRIPTEN_BINDINGS(tiles) {
    emscripten::function("parse", parse);
    emscripten::function("toMpsz", to_mpsz);
    emscripten::function("inspect", inspect);
    emscripten::function("callSteps", steps_of_call);
    emscripten::function("discard", discard);
    emscripten::function("randomDraw", draw_at_random);
    emscripten::function("randomHand", hand_at_random);
}

}  // namespace
}  // namespace haisai::wasm
