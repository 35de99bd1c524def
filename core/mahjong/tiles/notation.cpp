#include "mahjong/tiles/notation.hpp"

#include "common/text.hpp"
#include "mahjong/tiles/grouping.hpp"
#include "mahjong/tiles/tile_scanner.hpp"
#include "mahjong/tiles/wrappers.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {

std::vector<Tile> Notation::loose_tiles() const {
    std::vector<Tile> loose;
    loose.reserve(tiles.size());
    for (const WrittenTile& written : tiles) loose.push_back(written.tile);
    return loose;
}

Checked<void> CopyCounter::add(WrittenTile written) {
    const Kind kind = written.tile.kind();
    if (++counts_[kind] <= copies_per_kind) return {};
    return refuse(ErrorCode::too_many_copies, Reason::fifth_copy, {}, {{"tile", tile_name(kind)}}, written.at);
}

Checked<void> CopyCounter::add(const Notation& notation) {
    for (const WrittenTile& written : notation.tiles) {
        if (auto added = add(written); !added) return added;
    }
    for (const auto& [call, at] : notation.calls) {
        for (const Tile tile : call.tiles) {
            if (auto added = add({tile, at}); !added) return added;
        }
    }
    return {};
}

Checked<Notation> parse_with_dora(std::string_view text) {
    if (text.empty()) return {};
    auto folded = fold_text(text);
    if (!folded) return std::unexpected(folded.error());
    const auto standard_only = unwrap_link(*folded);
    if (!standard_only) return std::unexpected(standard_only.error());
    unwrap_list(*folded);
    auto scan = scan_tiles(*folded);
    if (!scan) return std::unexpected(scan.error());
    auto notation = group_tiles(std::move(*scan));
    if (!notation) return notation;
    if (auto counted = CopyCounter().add(*notation); !counted) return std::unexpected(counted.error());
    notation->standard_only = *standard_only;
    return notation;
}

Checked<Notation> parse_notation(std::string_view text) {
    auto notation = parse_with_dora(text);
    if (!notation || notation->indicators.empty()) return notation;
    return refuse(ErrorCode::syntax, Reason::dora_in_tiles, {}, {}, notation->indicators.front().at);
}

Checked<Hand> to_hand(const Notation& notation) {
    const int size = static_cast<int>(notation.tiles.size() + 3 * notation.calls.size());
    if (size > full_hand) {
        return refuse(ErrorCode::tile_count, Reason::too_many_tiles, "hand", {{"count", size}, {"max", full_hand}});
    }
    Hand hand;
    for (const WrittenTile& written : notation.tiles) hand.tiles.push_back(written.tile);
    for (const WrittenCall& written : notation.calls) hand.calls.push_back(written.call);
    assert(hand.is_sound());
    return hand;
}

Checked<void> require_playable(const Hand& hand) {
    if (hand.concealed() % 3 != 0) return {};
    return refuse(ErrorCode::tile_count, Reason::needs_a_tile, "hand", {{"count", hand.size()}});
}

Checked<void> require_full(const Hand& hand) {
    if (!hand.is_short()) return {};
    return refuse(ErrorCode::tile_count, Reason::short_hand, "hand", {{"count", hand.size()}});
}

Checked<void> require_fourteen(const Hand& hand) {
    if (hand.is_short() || hand.has_drawn()) return require_full(hand);
    return refuse(ErrorCode::tile_count, Reason::needs_a_draw, "hand", {{"count", hand.size()}});
}

Checked<Tile> parse_tile(std::string_view text) {
    const auto notation = parse_notation(text);
    if (!notation) return std::unexpected(notation.error());
    if (notation->tiles.size() == 1 && notation->calls.empty()) return notation->tiles.front().tile;
    return refuse(ErrorCode::tile_count, Reason::not_one_tile);
}

Checked<Hand> parse_hand(std::string_view text) {
    const auto notation = parse_notation(text);
    if (!notation) return in_field(notation.error(), "hand");
    auto hand = to_hand(*notation);
    if (!hand) return hand;
    if (auto playable = require_playable(*hand); !playable) return std::unexpected(playable.error());
    return hand;
}

}  // namespace haisai::mahjong
