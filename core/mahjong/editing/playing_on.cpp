#include "mahjong/editing/playing_on.hpp"

#include <algorithm>
#include <utility>

#include "mahjong/editing/players.hpp"
#include "mahjong/editing/recheck.hpp"
#include "mahjong/editing/rivers.hpp"
#include "mahjong/game/discarding.hpp"
#include "mahjong/game/moves.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {
namespace {

void let_pass(Discards& discards, Kind kind) {
    if (!(kinds_in(discards.river) | kinds_in(discards.passed)).contains(kind)) discards.passed.emplace_back(kind);
}

/// Before the player's next decision any of them may have a turn that nobody enters, and with it another wait.
void forget_passes_without_riichi(Position& position) {
    for (Opponent& opponent : position.opponents) {
        if (!opponent.discards.riichi) opponent.discards.passed.clear();
    }
}

/// Takes the offer off the table, as one that no opponent has won on.
Offer offer_let_pass(Position& position) {
    const Offer offer = *std::exchange(position.offer, std::nullopt);
    for (Opponent& opponent : position.opponents) {
        // A closed kan's tile is no chance to win, and a kan is no discard of its owner's.
        const bool has_let_pass =
            offer.type == OfferType::discard || (offer.type != OfferType::closed_kan && opponent.seat != offer.from);
        if (has_let_pass) let_pass(opponent.discards, offer.tile.kind());
    }
    return offer;
}

void pass_offer(Position& position) {
    if (!position.offer) return;
    if (!position.lists_offer()) position.seen.push_back(position.offer->tile);
    const Offer offer = offer_let_pass(position);
    if (offer.type != OfferType::closed_kan) let_pass(position.discards, offer.tile.kind());
}

/// The turns from after `last` up to the player's own. Returns their number.
int take_turns(Position& position, Wind last) {
    int turns = 0;
    do {
        const Wind next = seat_after(last, position.rules, ++turns);
        for (Opponent& opponent : position.opponents) {
            if (opponent.seat == next && !opponent.discards.riichi) opponent.discards.passed.clear();
        }
    } while (seat_after(last, position.rules, turns) != position.seat);
    return turns;
}

void claim_offer(Position& position, const Move& move) {
    if (position.lists_offer()) {
        Discards& source = *player_at(position, position.offer->from).discards;
        toggle(source.called, static_cast<int>(source.river.size()) - 1);
    }
    const Offer offer = offer_let_pass(position);
    Discards& own = position.discards;
    own.claims.push_back(
        {.call = static_cast<int>(position.hand.calls.size()), .from = offer.from, .tile = offer.tile});
    position.hand.calls.push_back(claimed_call(move, offer.tile));
    if (move.type != MoveType::kan) position.turn.just_called = offer.tile;
}

void make_own_kan(Position& position, const Move& move) {
    const Tile tile = move.tiles.front();
    position.turn = {};
    const auto pon = pon_of(position.hand, tile.kind());
    if (!pon) {
        position.hand.calls.push_back({CallType::closed_kan, move.tiles});
        return;
    }
    Call& call = position.hand.calls[*pon];
    call.type = CallType::open_kan;
    call.tiles.push_back(tile);
    for (Claim& claim : position.discards.claims) {
        if (claim.call == *pon) claim.added = tile;
    }
}

}  // namespace

Checked<Position> on_discarding(const Position& position, Tile tile) {
    auto after = after_discard(position, tile);
    if (!after) return after;
    if (position.turn.declaring) {
        if (after->scores) (*after->scores)[index_of(position.seat)] -= points_per_stick;
        if (after->sticks) ++*after->sticks;
    }
    for (Opponent& opponent : after->opponents) {
        if (opponent.discards.riichi) let_pass(opponent.discards, tile.kind());
    }
    forget_passes_without_riichi(*after);
    return after;
}

Checked<Position> on_passing(Position position) {
    if (!position.offer) return refuse(ErrorCode::illegal_move, Reason::nothing_on_offer, "offer");
    pass_offer(position);
    forget_passes_without_riichi(position);
    return rechecked(position);
}

Checked<Position> on_drawing(Position position, Tile tile, bool is_replacement) {
    if (auto waiting = require_waiting(position.hand); !waiting) return std::unexpected(waiting.error());
    const Wind last = position.offer ? position.offer->from : position.seat;
    pass_offer(position);
    position.hand.tiles.push_back(tile);
    position.turn.replacement = is_replacement;
    const int draws = is_replacement ? 1 : take_turns(position, last);
    if (!position.discards.riichi) position.discards.passed.clear();
    if (position.tiles_left) position.tiles_left = std::max(0, *position.tiles_left - draws);
    return rechecked(position);
}

Checked<Position> on_calling(Position position, std::span<const Tile> held) {
    const auto moves = legal_moves(position);
    if (!moves) return std::unexpected(moves.error());
    const auto move = std::ranges::find_if(
        *moves, [&](const Move& each) { return !held.empty() && std::ranges::is_permutation(each.tiles, held); });
    if (move == moves->end()) return refuse(ErrorCode::illegal_move, Reason::no_such_call, "tiles");
    for (const Tile tile : held) position.hand = position.hand.without(tile);
    if (position.offer) {
        claim_offer(position, *move);
    } else {
        make_own_kan(position, *move);
    }
    position.discards.ippatsu = false;
    for (Opponent& opponent : position.opponents) opponent.discards.ippatsu = false;
    return rechecked(position);
}

}  // namespace haisai::mahjong
