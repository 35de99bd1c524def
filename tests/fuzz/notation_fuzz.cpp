#include <algorithm>
#include <cstdint>

#include "fuzz/invariants.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

bool same_call(const WrittenCall& one, const WrittenCall& other) {
    return one.call.type == other.call.type && one.call.tiles == other.call.tiles;
}

void require_real_tiles(const Notation& notation, int length) {
    Counts counts{};
    const auto add = [&](Tile tile, int at) {
        require(at >= 0 && at < length, "a tile's place lies within the text");
        require(tile.kind() < kind_count && (!tile.is_red() || is_five(tile.kind())), "every tile exists");
        require(++counts[tile.kind()] <= copies_per_kind, "no kind has a fifth copy");
    };
    for (const auto& [tile, at] : notation.tiles) add(tile, at);
    for (const auto& [call, at] : notation.calls) {
        for (const Tile tile : call.tiles) add(tile, at);
    }
}

void require_round_trip(const Notation& notation) {
    std::string written = write_tiles(notation.loose_tiles());
    for (const WrittenCall& call : notation.calls) written += write_call(call.call);
    const auto again = parse_notation(written);
    require(again && again->loose_tiles() == notation.loose_tiles() &&
                std::ranges::equal(again->calls, notation.calls, same_call),
            "what is written back parses to the same");
    if (const auto hand = to_hand(notation)) require(write_hand(*hand) == written, "a hand keeps all that was written");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto notation = parse_with_dora(text);
    if (!notation) {
        require_sound_refusal(notation.error(), text);
        return 0;
    }
    require_real_tiles(*notation, length_of(text));
    require_round_trip(*notation);
    require(parse_notation(text).has_value() == notation->indicators.empty(), "a dora is never dropped");
    return 0;
}
