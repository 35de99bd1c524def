#include "mahjong/game/moves.hpp"

#include <algorithm>
#include <cassert>

#include "mahjong/game/event.hpp"
#include "mahjong/shape/nine_terminals.hpp"
#include "mahjong/shape/riichi_kan.hpp"
#include "mahjong/table/furiten.hpp"
#include "mahjong/table/progress.hpp"
#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {
namespace {

using Obstacle = std::optional<Reason>;

Obstacle obstacle_to_claim(MoveType type, const Situation& now) {
    if (type == MoveType::chi && now.rules.is_for_three()) return Reason::chi_of_three;
    if (now.offer->type != OfferType::discard) return Reason::call_on_kan;
    if (now.discards.riichi) return Reason::call_in_riichi;
    if (now.tiles_left == 0 || now.kans_abort) return Reason::call_on_last_discard;
    if (type == MoveType::chi && seat_after(now.offer->from, now.rules) != now.seat) return Reason::chi_from_wrong_seat;
    if (type == MoveType::kan && now.kans >= max_kans) return Reason::fifth_kan;
    return {};
}

Obstacle obstacle_to_riichi(const Situation& now) {
    if (now.discards.riichi) return Reason::riichi_twice;
    if (!now.hand.is_closed()) return Reason::riichi_with_open_call;
    if (now.rules.riichi_needs_points && now.score < points_per_stick) return Reason::riichi_without_points;
    if (now.tiles_left < now.rules.riichi_needs_tiles) return Reason::riichi_too_late;
    return {};
}

Obstacle obstacle_on_offer(MoveType type, const Situation& now) {
    if (type == MoveType::chi || type == MoveType::pon || type == MoveType::kan) return obstacle_to_claim(type, now);
    if (type != MoveType::win && type != MoveType::pass) return Reason::out_of_turn;
    const bool is_closed_kan = now.offer->type == OfferType::closed_kan;
    return type == MoveType::win && is_closed_kan && !now.rules.rob_closed_kan ? Reason::robbing_closed_kan
                                                                               : Obstacle();
}

Obstacle obstacle_in_turn(MoveType type, const Situation& now) {
    if (type == MoveType::discard) return {};
    if (now.turn.just_called || now.turn.declaring) return Reason::discard_comes_next;
    switch (type) {
        case MoveType::riichi:
            return obstacle_to_riichi(now);
        case MoveType::kan:
            if (now.tiles_left == 0) return Reason::kan_on_last_tile;
            return now.kans >= max_kans ? Reason::fifth_kan : Obstacle();
        case MoveType::north:
            if (!now.rules.is_for_three()) return Reason::no_north_to_pull;
            return now.tiles_left == 0 ? Reason::north_on_last_tile : Obstacle();
        case MoveType::nine_terminals:
            return now.first_turn && now.rules.abortive_draws ? Obstacle() : Reason::no_nine_terminals;
        case MoveType::win:
            return {};
        default:
            return Reason::nothing_on_offer;
    }
}

bool allows(MoveType type, const Situation& now) { return !open_obstacle(type, now); }

/// A single tile with no neighbour is in no set or pair, so only thirteen orphans can hold one.
bool has_stray_tile(const Situation& now) {
    std::uint64_t held = now.offer ? TileSet{now.offer->tile.kind()}.bits() : 0;
    std::uint64_t paired = 0;
    for (const Tile tile : now.hand.tiles) {
        const std::uint64_t bit = TileSet{tile.kind()}.bits();
        paired |= held & bit;
        held |= bit;
    }
    return (held & ~(paired | held << 1 | held >> 1)) != 0 && (held & ~orphans.bits()) != 0;
}

/// Quick tests that spare nearly every discard the scorer. Calls never block a hand that is already complete.
bool is_complete(const Situation& now) {
    if (has_stray_tile(now)) return false;
    ShantenCounter counter(now.hand, Rules{});
    if (now.offer) {
        if (counter.counts()[now.offer->tile.kind()] == copies_per_kind) return false;
        counter.add(now.offer->tile.kind());
    }
    return counter.shanten() < 0;
}

Obstacle obstacle_to_win(const Situation& now) {
    if (!is_complete(now)) return Reason::win_not_complete;
    const WinValue value = *value_of_win(now, 0);
    if (now.offer && now.offer->type == OfferType::closed_kan && !value.score.yaku.contains(Yaku::kokushi))
        return Reason::robbing_closed_kan;
    if (now.offer && furiten_of(waits_of(now.hand, now.rules), now.discards).any()) return Reason::win_in_furiten;
    return value.points > 0 ? Obstacle() : Reason::win_without_yaku;
}

/// The concealed tiles of one kind, a red one first.
CallTiles copies_of(const Hand& hand, Kind kind) {
    CallTiles copies;
    for (const Tile tile : hand.tiles) {
        if (tile.kind() == kind) copies.insert(tile.is_red() ? copies.begin() : copies.end(), tile);
    }
    return copies;
}

void add_once(Moves& moves, const Move& move) {
    if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
}

/// Adds a chi or pon, unless every tile left after it would be banned.
void add_claim(Moves& moves, const Move& move, const Situation& now) {
    const TileSet banned = banned_after(claimed_call(move, now.offer->tile), now.offer->tile.kind());
    const auto is_free = [&](Tile tile) { return !banned.contains(tile.kind()); };
    if (std::ranges::count_if(now.hand.tiles, is_free) > std::ranges::count_if(move.tiles, is_free))
        add_once(moves, move);
}

void add_chis(Moves& moves, const Situation& now, TileSet held) {
    const Kind taken = now.offer->tile.kind();
    if (is_honour(taken)) return;
    for (Kind low = std::max(taken - 2, kind_of(suit_of(taken), 1)); low <= taken && starts_run(low); ++low) {
        const Kind first = low == taken ? low + 1 : low;
        const Kind second = low + 2 == taken ? low + 1 : low + 2;
        if (!held.contains(first) || !held.contains(second)) continue;
        for (const Tile one : copies_of(now.hand, first)) {
            for (const Tile other : copies_of(now.hand, second))
                add_claim(moves, {MoveType::chi, {}, {one, other}}, now);
        }
    }
}

void add_claims(Moves& moves, const Situation& now) {
    const TileSet held = kinds_in(now.hand.tiles);
    if (allows(MoveType::chi, now)) add_chis(moves, now, held);
    if (!held.contains(now.offer->tile.kind())) return;
    const CallTiles copies = copies_of(now.hand, now.offer->tile.kind());
    for (std::size_t i = 1; i < copies.size() && allows(MoveType::pon, now); ++i)
        add_claim(moves, {MoveType::pon, {}, {copies[i - 1], copies[i]}}, now);
    if (copies.size() == 3 && allows(MoveType::kan, now)) moves.push_back({MoveType::kan, {}, copies});
}

bool keeps_riichi(Kind kind, const Situation& now) {
    const std::vector<RiichiKan> kans = *riichi_kans(now.hand, now.rules);
    return std::ranges::find(kans, kind, &RiichiKan::kind)->under(now.rules.riichi_kan) == KanVerdict::allowed;
}

void add_own_kans(Moves& moves, const Situation& now) {
    const Counts counts = now.hand.counts();
    for (const Tile tile : now.hand.tiles) {
        if (counts[tile.kind()] == copies_per_kind && (!now.discards.riichi || keeps_riichi(tile.kind(), now)))
            add_once(moves, {MoveType::kan, {}, copies_of(now.hand, tile.kind())});
    }
    for (const Call& call : now.hand.calls) {
        if (call.type == CallType::triplet && counts[call.lowest()] > 0)
            moves.push_back({MoveType::kan, {}, copies_of(now.hand, call.lowest())});
    }
}

void add_discards(Moves& moves, const Situation& now) {
    // A bit for each tile, so that each is met once and in order.
    std::array<std::uint64_t, 2> plain_and_red{};
    for (const Tile tile : discardable(now.hand, now.discards, now.turn, now.rules))
        plain_and_red[tile.is_red() ? 1 : 0] |= TileSet{tile.kind()}.bits();
    const TileSet plain = TileSet::from_bits(plain_and_red[0]);
    const TileSet red = TileSet::from_bits(plain_and_red[1]);
    const auto add = [&](MoveType type, TileSet kinds) {
        for (const Kind kind : kinds&(plain | red)) {
            if (red.contains(kind)) moves.push_back({type, Tile(kind, true)});
            if (plain.contains(kind)) moves.push_back({type, Tile(kind)});
        }
    };
    add(MoveType::discard, all_kinds);
    if (allows(MoveType::riichi, now)) add(MoveType::riichi, discards_to_tenpai(now.hand, now.rules));
}

bool may_pull_north(const Situation& now) {
    if (!allows(MoveType::north, now)) return false;
    return now.discards.riichi ? now.hand.tiles.back().kind() == north_kind
                               : kinds_in(now.hand.tiles).contains(north_kind);
}

bool holds_all(const Hand& hand, const Move& move) {
    const CallTiles given = tiles_given_up(move);
    const auto is_held = [&](Tile tile) {
        return std::ranges::count(hand.tiles, tile) >= std::ranges::count(given, tile);
    };
    return std::ranges::all_of(given, is_held);
}

}  // namespace

Move normalized(Move move) {
    if (move.type != MoveType::discard && move.type != MoveType::riichi) move.tile.reset();
    if (move.type != MoveType::chi && move.type != MoveType::pon && move.type != MoveType::kan) move.tiles.clear();
    std::ranges::sort(move.tiles);
    return move;
}

CallTiles tiles_given_up(const Move& move) {
    if (move.type == MoveType::north) return {Tile(north_kind)};
    return move.tile ? CallTiles{*move.tile} : move.tiles;
}

Situation situation_of(const Position& position) {
    int kans = 0;
    int players_with_kans = 0;
    const auto count_kans = [&](const Calls& calls) {
        const auto own = static_cast<int>(std::ranges::count_if(calls, &Call::is_kan));
        kans += own;
        players_with_kans += own > 0 ? 1 : 0;
    };
    count_kans(position.hand.calls);
    for (const Opponent& opponent : position.opponents) count_kans(opponent.calls);
    return {.hand = position.hand,
            .discards = position.discards,
            .rules = position.rules,
            .round = position.round,
            .seat = position.seat,
            .turn = position.turn,
            .offer = position.offer,
            .tiles_left = tiles_left_of(position),
            .score = scores_of(position)[index_of(position.seat)],
            .kans = kans,
            .first_turn = is_first_turn(position),
            .kans_abort = position.rules.abortive_draws && kans >= max_kans && players_with_kans > 1};
}

std::optional<Reason> open_obstacle(MoveType type, const Situation& situation) {
    return situation.offer ? obstacle_on_offer(type, situation) : obstacle_in_turn(type, situation);
}

Moves legal_moves(const Situation& situation) {
    assert(!situation.hand.is_short());
    Moves moves;
    if (!situation.offer && !situation.hand.has_drawn()) return moves;
    if (allows(MoveType::win, situation) && !obstacle_to_win(situation)) moves.push_back({MoveType::win});
    if (situation.offer) {
        add_claims(moves, situation);
        if (!moves.empty()) moves.push_back({MoveType::pass});
        return moves;
    }
    add_discards(moves, situation);
    if (allows(MoveType::kan, situation)) add_own_kans(moves, situation);
    if (may_pull_north(situation)) moves.push_back({MoveType::north});
    if (allows(MoveType::nine_terminals, situation) && has_nine_terminals(situation.hand))
        moves.push_back({MoveType::nine_terminals});
    return moves;
}

Checked<Moves> legal_moves(const Position& position) {
    if (auto full = require_full(position.hand); !full) return std::unexpected(full.error());
    return legal_moves(situation_of(position));
}

std::optional<Reason> obstacle_to_tiles(const Move& move, const Situation& situation) {
    const Hand& hand = situation.hand;
    if (move.type == MoveType::discard && move.tile && situation.turn.just_called) {
        const TileSet banned = banned_after(hand.calls.back(), situation.turn.just_called->kind());
        return banned.contains(move.tile->kind()) ? Reason::swap_call : Obstacle();
    }
    if (move.type != MoveType::chi && move.type != MoveType::pon && move.type != MoveType::kan) return {};
    bool is_a_set = false;
    if (!situation.offer) {
        is_a_set = move.tiles.size() == 1 ? pon_of(hand, move.tiles[0].kind()).has_value()
                                          : make_call(move.tiles, true).has_value();
    } else if (move.tiles.size() < copies_per_kind) {
        const Call call = claimed_call(move, situation.offer->tile);
        const auto made = make_call(call.tiles, false);
        is_a_set = made && made->type == call.type;
    }
    return is_a_set ? Obstacle() : Reason::no_such_call;
}

Reason why_illegal(const Move& move, const Situation& situation) {
    if (!situation.offer && !situation.hand.has_drawn()) return Reason::out_of_turn;
    if (const Obstacle obstacle = open_obstacle(move.type, situation)) return *obstacle;
    if (!holds_all(situation.hand, move)) return Reason::move_tiles_not_held;
    if (const Obstacle obstacle = obstacle_to_tiles(move, situation)) return *obstacle;
    switch (move.type) {
        case MoveType::discard:
        case MoveType::riichi:
            if (!move.tile) return Reason::move_tiles_not_held;
            if (move.type == MoveType::riichi) return Reason::riichi_without_tenpai;
            return why_not_discardable(situation.discards, situation.turn);
        case MoveType::win:
            return obstacle_to_win(situation).value_or(Reason::out_of_turn);
        case MoveType::nine_terminals:
            return Reason::no_nine_terminals;
        case MoveType::pass:
            return Reason::out_of_turn;
        case MoveType::kan:
            return Reason::kan_changes_riichi;
        case MoveType::north:
            return Reason::north_not_just_drawn;
        default:
            return Reason::call_leaves_no_discard;
    }
}

WinFlags win_flags(const Situation& situation) {
    const bool tsumo = !situation.offer;
    const bool chankan =
        !tsumo && situation.offer->type != OfferType::discard && situation.offer->type != OfferType::north;
    const bool rinshan = tsumo && situation.turn.replacement;
    const bool in_riichi = situation.discards.riichi.has_value();
    return {.tsumo = tsumo,
            .riichi = in_riichi,
            .double_riichi = in_riichi && situation.discards.double_riichi,
            .ippatsu = in_riichi && situation.discards.ippatsu && !rinshan,
            .rinshan = rinshan,
            .chankan = chankan,
            .last_tile = situation.tiles_left == 0 && !rinshan && !chankan,
            .first_draw = situation.first_turn && (tsumo || situation.rules.renhou)};
}

std::optional<WinValue> value_of_win(const Situation& situation, int dora) {
    const Hand& hand = situation.hand;
    Counts concealed = hand.counts();
    const Kind winner = situation.offer ? situation.offer->tile.kind() : hand.tiles.back().kind();
    if (situation.offer) ++concealed[winner];
    WinningHand won{concealed,      winner, hand.calls, situation.round, situation.seat, win_flags(situation),
                    situation.rules};
    won.winner = best_winning_tile(won);
    return best_score(won).transform([&](const HandScore& score) { return with_dora(score, dora, won); });
}

std::optional<int> pon_of(const Hand& hand, Kind kind) {
    for (int place = 0; place < std::ssize(hand.calls); ++place) {
        if (hand.calls[place].type == CallType::triplet && hand.calls[place].lowest() == kind) return place;
    }
    return {};
}

Call claimed_call(const Move& move, Tile taken) {
    assert(move.tiles.size() < copies_per_kind);
    const CallType type = move.type == MoveType::chi   ? CallType::run
                          : move.type == MoveType::pon ? CallType::triplet
                                                       : CallType::open_kan;
    Call call{type, move.tiles};
    call.tiles.insert(std::ranges::upper_bound(call.tiles, taken), taken);
    return call;
}

}  // namespace haisai::mahjong
