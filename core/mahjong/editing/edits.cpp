#include "mahjong/editing/edits.hpp"

#include "mahjong/editing/calls.hpp"
#include "mahjong/editing/players.hpp"
#include "mahjong/editing/playing_on.hpp"
#include "mahjong/editing/recheck.hpp"
#include "mahjong/editing/rivers.hpp"
#include "mahjong/table/position_text.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {
namespace {

// Text is read as part of an otherwise empty table, so that it is refused as it would be in a position.

Checked<Calls> read_calls(const std::string& text) {
    const auto read = read_unfinished_position({.opponents = {{.seat = Wind::east, .calls = text}}});
    if (!read) return std::unexpected(read.error());
    return read->opponents.front().calls;
}

Checked<int> read_place(double place, const Discards& discards) {
    const auto read = whole_number(place, 0, std::ssize(discards.river) - 1, "place");
    if (!read) return std::unexpected(read.error());
    return static_cast<int>(*read);
}

Checked<Position> changed_by(Position position, const edits::SetHand& edit) {
    const auto read = read_unfinished_position({.hand = edit.tiles});
    if (!read) return read;
    position.hand.tiles = read->hand.tiles;
    return with_calls(position, position.seat, read->hand.calls);
}

Checked<Position> changed_by(const Position& position, const edits::SetRiver& edit) {
    const auto read = read_unfinished_position({.discards = {.river = edit.tiles}});
    return read ? rechecked(with_river(position, edit.seat, read->discards.river)) : read;
}

Checked<Position> changed_by(const Position& position, const edits::SetCalls& edit) {
    const auto calls = read_calls(edit.tiles);
    if (!calls) return std::unexpected(calls.error());
    return with_calls(position, edit.seat, *calls);
}

Checked<Position> changed_by(const Position& position, const edits::AddCall& edit) {
    const auto calls = read_calls(edit.tiles);
    if (!calls) return std::unexpected(calls.error());
    Checked<Position> changed = position;
    for (const Call& call : *calls) {
        if (changed) changed = with_call(*changed, edit.seat, call);
    }
    return changed;
}

Checked<Position> changed_by(Position position, const edits::RemoveDiscard& edit) {
    Discards& discards = *player_at(position, edit.seat).discards;
    const auto place = read_place(edit.place, discards);
    if (!place) return std::unexpected(place.error());
    discards = without_discard(discards, *place);
    return rechecked(position);
}

Checked<Position> changed_by(Position position, const edits::ToggleMark& edit) {
    Discards& discards = *player_at(position, edit.seat).discards;
    const auto place = read_place(edit.place, discards);
    if (!place) return std::unexpected(place.error());
    const Discards before = discards;
    if (edit.mark == Mark::riichi) {
        discards.riichi = discards.riichi == *place ? std::nullopt : std::optional(*place);
    } else {
        toggle(edit.mark == Mark::called ? discards.called : discards.tsumogiri, *place);
    }
    if (passes_lapse(before, discards)) discards.passed.clear();
    return rechecked(position);
}

Checked<Position> changed_by(Position position, const edits::SwapSeats& edit) {
    const auto move = [&](Wind& seat) {
        seat = seat == edit.seat ? edit.other : seat == edit.other ? edit.seat : seat;
    };
    const auto move_player = [&](Wind& seat, Discards& discards, const Calls& calls) {
        move(seat);
        for (Claim& claim : discards.claims) move(claim.from);
        // A chi comes from the left alone, whoever now sits there.
        const auto is_untrue = [&](const Claim& claim) {
            return calls[claim.call].type == CallType::run && seat_after(claim.from, position.rules) != seat;
        };
        discards.claims.erase(std::ranges::remove_if(discards.claims, is_untrue).begin(), discards.claims.end());
    };
    move_player(position.seat, position.discards, position.hand.calls);
    for (Opponent& opponent : position.opponents) move_player(opponent.seat, opponent.discards, opponent.calls);
    if (position.offer) move(position.offer->from);
    if (auto& scores = position.scores) std::swap((*scores)[index_of(edit.seat)], (*scores)[index_of(edit.other)]);
    return rechecked(position);
}

Checked<Position> changed_by(Position position, const edits::SetOffer& edit) {
    if (position.lists_offer() && position.offer->type == OfferType::discard) {
        Discards& source = *player_at(position, position.offer->from).discards;
        source = without_discard(source, static_cast<int>(source.river.size()) - 1);
    }
    position.offer.reset();
    if (edit.tile.empty()) return rechecked(position);
    const auto tile = parse_tile(edit.tile);
    if (!tile) return in_field(tile.error(), "tile");
    if (const Opponent* source = position.opponent_at(edit.seat); source != nullptr) {
        std::vector<Tile> river = source->discards.river;
        const bool is_called = std::ranges::binary_search(source->discards.called, std::ssize(river) - 1);
        // A river that was copied from the table ends with the tile already.
        if (!river.empty() && (river.back() != *tile || is_called)) river.push_back(*tile);
        position = with_river(position, edit.seat, river);
    }
    const auto table = rechecked(position);
    if (!table) return table;
    // Not `rechecked`, which would drop an impossible offer instead of refusing it.
    PositionText text = write_position(*table);
    text.offer = OfferText{.tile = edit.tile, .from = edit.seat};
    return read_unfinished_position(text);
}

Checked<Position> changed_by(const Position& position, const edits::Discard& edit) {
    const auto tile = parse_tile(edit.tile);
    if (!tile) return in_field(tile.error(), "tile");
    return on_discarding(position, *tile);
}

Checked<Position> changed_by(const Position& position, const edits::Draw& edit) {
    const auto tile = parse_tile(edit.tile);
    if (!tile) return in_field(tile.error(), "tile");
    return on_drawing(position, *tile, edit.replacement.value_or(false));
}

Checked<Position> changed_by(const Position& position, edits::Pass /*edit*/) { return on_passing(position); }

Checked<Position> changed_by(const Position& position, const edits::MakeCall& edit) {
    const auto read = read_unfinished_position({.hand = edit.tiles});
    return read ? on_calling(position, read->hand.tiles) : read;
}

}  // namespace

Checked<Position> edited(const Position& position, const Edit& edit) {
    return std::visit([&](const auto& each) { return changed_by(position, each); }, edit);
}

}  // namespace haisai::mahjong
