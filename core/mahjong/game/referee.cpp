#include "mahjong/game/referee.hpp"

#include <algorithm>

#include "mahjong/game/event_ranges.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

using Phase = Round::Phase;

std::unexpected<InputError> illegal(Reason reason, std::optional<Tile> tile = {}) {
    if (!tile) return refuse(ErrorCode::illegal_move, reason);
    return refuse(ErrorCode::illegal_move, reason, {}, {{"tile", tile_name(*tile)}});
}

/// Refuses a `tile` of which the wall has no more than the `known` copies.
Checked<void> require_copy(int known, Tile tile, const Rules& rules) {
    const int copies = copies_in_wall(tile.kind(), rules);
    if (known < copies) return {};
    return illegal(copies == 0 ? Reason::tile_not_in_wall : Reason::fifth_copy, Tile(tile.kind()));
}

/// Counts one more `tile` among the known ones.
Checked<void> add_copy(Counts& counts, Tile tile, const Rules& rules) {
    return require_copy(counts[tile.kind()]++, tile, rules);
}

Checked<void> require_copy(const Round& round, Tile tile) {
    return require_copy(round.known().counts[tile.kind()], tile, round.rules());
}

CallTiles sorted(const SmallVector<Pai, 4>& consumed) {
    CallTiles tiles(consumed.begin(), consumed.end());
    std::ranges::sort(tiles);
    return tiles;
}

}  // namespace

Checked<void> Referee::apply(const Event& event) {
    Checked<void> result = check_ranges(event, rules_);
    if (result && stage_ == Stage::after_game) result = illegal(Reason::game_is_over);
    if (result) result = std::visit([&](const auto& each) { return on(each); }, event);
    if (!result) return in_field(result.error(), "events[" + std::to_string(events_) + "]");
    ++events_;
    knows_moves_ = {};
    return {};
}

Checked<void> Referee::on(const event::StartGame&) {
    if (stage_ != Stage::before_game) return illegal(Reason::event_out_of_order);
    stage_ = Stage::between_rounds;
    return {};
}

Checked<void> Referee::on(const event::StartKyoku& start) {
    if (stage_ == Stage::in_round) return illegal(Reason::round_not_over);
    Counts counts{};
    if (auto added = add_copy(counts, start.dora_marker, rules_); !added) return added;
    for (const auto& hand : start.tehais) {
        for (const PrivatePai& tile : hand) {
            if (auto added = tile.known ? add_copy(counts, *tile.known, rules_) : Checked<void>(); !added) return added;
        }
    }
    const Stage before = stage_;
    close_round();
    if (auto opened = keeper_.open_round(start, events_); !opened) {
        if (before == Stage::round_decided) keeper_.reopen_round();
        stage_ = before;
        return opened;
    }
    round_.begin(rules_, keeper_.round_start());
    round_.show_indicator(start.dora_marker);
    for (int player = 0; player < rules_.players; ++player) {
        for (const PrivatePai& tile : start.tehais[player]) round_.deal(seat_of(player), tile.known);
    }
    stage_ = Stage::in_round;
    return {};
}

Checked<void> Referee::on(const event::Tsumo& draw) {
    if (stage_ != Stage::in_round) return illegal(Reason::no_round_in_play);
    if (round_.phase() == Phase::to_discard || seat_of(draw.actor) != round_.next_to_draw())
        return illegal(Reason::out_of_turn);
    if (round_.draw_after_discard()) return illegal(Reason::round_is_drawn);
    if (auto left = draw.pai.known ? require_copy(round_, *draw.pai.known) : Checked<void>(); !left) return left;
    round_.draw(draw.pai.known);
    return {};
}

Checked<void> Referee::on(const event::Dahai& discard) {
    if (auto legal = require_legal(discard.actor, {MoveType::discard, discard.pai}); !legal) return legal;
    const Player& own = round_.player(round_.current());
    const bool is_another = own.hidden == 0 && own.hand.tiles.back() != discard.pai;
    if (discard.tsumogiri && (round_.turn().just_called || is_another))
        return illegal(Reason::not_the_drawn_tile, discard.pai);
    round_.discard(discard.pai, discard.tsumogiri);
    return {};
}

template <CallType Made>
Checked<void> Referee::on(const event::Claiming<Made>& call) {
    constexpr MoveType type = Made == CallType::run       ? MoveType::chi
                              : Made == CallType::triplet ? MoveType::pon
                                                          : MoveType::kan;
    if (auto turn = require_turn(call.actor); !turn) return turn;
    const auto& offer = round_.offer();
    if (!offer || offer->from != seat_of(call.target) || offer->tile != call.pai)
        return illegal(Reason::nothing_on_offer);
    const Move move{type, {}, sorted(call.consumed)};
    if (auto legal = require_legal(call.actor, move); !legal) return legal;
    round_.claim(seat_of(call.actor), move);
    return {};
}

Checked<void> Referee::on(const event::Kakan& kan) {
    if (auto turn = require_turn(kan.actor); !turn) return turn;
    if (round_.offer()) return illegal(Reason::out_of_turn);
    if (!(kinds_in(kan.consumed) - TileSet{kan.pai.kind()}).empty()) return illegal(Reason::no_such_call);
    const Move move{MoveType::kan, {}, {kan.pai}};
    if (auto legal = require_legal(kan.actor, move); !legal) return legal;
    round_.declare_kan(move.tiles);
    return {};
}

Checked<void> Referee::on(const event::Ankan& kan) {
    if (auto turn = require_turn(kan.actor); !turn) return turn;
    if (round_.offer()) return illegal(Reason::out_of_turn);
    if (kan.consumed.size() != copies_per_kind) return illegal(Reason::no_such_call);
    const Move move{MoveType::kan, {}, sorted(kan.consumed)};
    if (auto legal = require_legal(kan.actor, move); !legal) return legal;
    round_.declare_kan(move.tiles);
    return {};
}

Checked<void> Referee::on(const event::Nukidora& pull) {
    if (pull.pai.kind() != north_kind) return illegal(Reason::no_north_to_pull);
    if (auto legal = require_legal(pull.actor, {MoveType::north}); !legal) return legal;
    round_.pull_north();
    return {};
}

Checked<void> Referee::on(const event::Reach& riichi) {
    if (auto turn = require_turn(riichi.actor); !turn) return turn;
    const Wind seat = seat_of(riichi.actor);
    if (const auto obstacle = open_obstacle(MoveType::riichi, round_.situation(seat))) return illegal(*obstacle);
    if (round_.player(seat).hidden == 0 && std::ranges::count(moves(riichi.actor), MoveType::riichi, &Move::type) == 0)
        return illegal(Reason::riichi_far_from_tenpai);
    round_.declare_riichi();
    return {};
}

Checked<void> Referee::on(const event::ReachAccepted& riichi) {
    if (stage_ != Stage::in_round) return illegal(Reason::no_round_in_play);
    if (!round_.awaits_riichi_stick() || seat_of(riichi.actor) != round_.current())
        return illegal(Reason::event_out_of_order);
    round_.accept_riichi();
    return {};
}

Checked<void> Referee::on(const event::Dora& dora) {
    if (stage_ != Stage::in_round && stage_ != Stage::round_decided) return illegal(Reason::no_round_in_play);
    if (round_.indicators_shown() > round_.kans()) return illegal(Reason::dora_without_kan);
    if (auto left = require_copy(round_, dora.dora_marker); !left) return left;
    round_.show_indicator(dora.dora_marker);
    keeper_.settle_wins(round_);
    return {};
}

Checked<void> Referee::on(const event::Hora& win) {
    auto legal =
        stage_ == Stage::round_decided ? require_another_winner(win) : require_legal(win.actor, {MoveType::win});
    if (!legal) return legal;
    if (seat_of(win.target) != round_.current()) return illegal(Reason::nothing_on_offer);
    if (round_.offer() && round_.offer_has_passed()) return illegal(Reason::event_out_of_order);
    Counts counts = round_.known().counts;
    for (const Tile ura : win.ura_markers.value_or(Indicators())) {
        if (auto added = add_copy(counts, ura, rules_); !added) return added;
    }
    round_.finish();
    keeper_.add_win(round_, win, events_);
    stage_ = Stage::round_decided;
    return {};
}

Checked<void> Referee::require_another_winner(const event::Hora& win) const {
    const RoundRecord& record = rounds().back();
    if (record.ending != Ending::ron || std::ranges::count(record.wins, win.actor, &WinRecord::player) > 0)
        return illegal(Reason::no_round_in_play);
    if (std::ssize(record.wins) >= most_winners(rules_)) return illegal(Reason::too_many_winners);
    const Wind seat = seat_of(win.actor);
    if (!round_.concerns(seat)) return illegal(Reason::out_of_turn);
    const Move move{MoveType::win};
    if (round_.player(seat).hidden > 0) return require_possible(seat, move);
    const Situation situation = round_.situation(seat);
    if (std::ranges::count(legal_moves(situation), move) == 0) return illegal(why_illegal(move, situation));
    return {};
}

Checked<Ending> Referee::ending_of(const event::Ryukyoku& draw) const {
    const Books& books = rounds().back().books;
    if (round_.phase() == Phase::to_discard) {
        const auto legal = require_legal(books.player_at(round_.current()), {MoveType::nine_terminals});
        return legal ? Checked<Ending>(Ending::nine_terminals) : std::unexpected(legal.error());
    }
    const bool says_triple_ron = draw.reason == draw_reason(Ending::triple_ron);
    if (const auto ending = round_.draw_after_discard(); ending && !says_triple_ron) return *ending;
    const auto can_win = [&](Wind seat) {
        if (seat == round_.current()) return true;
        // Some logs give no reason, which three winning hands then supply.
        return (says_triple_ron || round_.player(seat).hidden == 0) &&
               require_legal(books.player_at(seat), {MoveType::win});
    };
    if (aborts_on_winners(rules_.players - 1, rules_) && !round_.offer_has_passed() &&
        std::ranges::all_of(seats_of(rules_), can_win))
        return Ending::triple_ron;
    return illegal(Reason::no_cause_for_draw);
}

Checked<void> Referee::on(const event::Ryukyoku& draw) {
    if (stage_ != Stage::in_round) return illegal(Reason::no_round_in_play);
    const auto ending = ending_of(draw);
    if (!ending) return std::unexpected(ending.error());
    if (*ending != Ending::triple_ron) round_.let_pass();
    round_.finish();
    keeper_.add_draw(round_, *ending, draw, events_);
    stage_ = Stage::round_decided;
    return {};
}

Checked<void> Referee::on(const event::EndKyoku& end) {
    if (stage_ == Stage::in_round && end.unfinished == true) {
        round_.finish();
        keeper_.abandon_round(round_);
        stage_ = Stage::between_rounds;
        return {};
    }
    if (stage_ != Stage::round_decided)
        return illegal(stage_ == Stage::in_round ? Reason::round_not_over : Reason::no_round_in_play);
    close_round();
    return {};
}

Checked<void> Referee::on(const event::EndGame&) {
    if (stage_ == Stage::in_round) return illegal(Reason::round_not_over);
    if (rounds().empty()) return illegal(Reason::no_round_in_play);
    close_round();
    keeper_.close_game(events_);
    stage_ = Stage::after_game;
    return {};
}

void Referee::close_round() {
    if (stage_ != Stage::round_decided) return;
    keeper_.close_round(round_);
    stage_ = Stage::between_rounds;
}

Checked<void> Referee::require_turn(int player) const {
    if (stage_ != Stage::in_round) return illegal(Reason::no_round_in_play);
    if (!round_.concerns(seat_of(player))) return illegal(Reason::out_of_turn);
    return {};
}

Checked<void> Referee::require_legal(int player, const Move& move) const {
    if (auto turn = require_turn(player); !turn) return turn;
    const Wind seat = seat_of(player);
    if (round_.player(seat).hidden > 0) return require_possible(seat, move);
    if (const Moves& legal = moves(player); std::ranges::find(legal, move) != legal.end()) return {};
    return illegal(why_illegal(move, round_.situation(seat)), move.tile);
}

/// A hidden hand is held to all that the table can see.
Checked<void> Referee::require_possible(Wind seat, const Move& move) const {
    const Situation situation = round_.situation(seat);
    if (const auto obstacle = open_obstacle(move.type, situation)) return illegal(*obstacle);
    if (const auto obstacle = obstacle_to_tiles(move, situation)) return illegal(*obstacle, move.tile);
    const Player& own = round_.player(seat);
    Hand rest = own.hand;
    int hidden = own.hidden;
    Counts counts = round_.known().counts;
    for (const Tile tile : tiles_given_up(move)) {
        if (std::ranges::count(rest.tiles, tile) > 0) {
            rest = rest.without(tile);
        } else if (--hidden < 0) {
            return illegal(Reason::move_tiles_not_held);
        } else if (auto added = add_copy(counts, tile, rules_); !added) {
            return added;
        }
    }
    if (!move.tiles.empty() && rest.concealed() + hidden == 0) return illegal(Reason::move_tiles_not_held);
    return {};
}

const Moves& Referee::moves(int player) const {
    if (std::exchange(knows_moves_[player], true)) return moves_[player];
    if (stage_ == Stage::in_round && round_.concerns(seat_of(player)) && round_.player(seat_of(player)).hidden == 0) {
        moves_[player] = legal_moves(round_.situation(seat_of(player)));
    } else {
        moves_[player].clear();
    }
    return moves_[player];
}

Checked<Position> Referee::position(int player) const {
    if (auto known = whole_number(player, 0, rules_.players - 1, "player"); !known)
        return std::unexpected(known.error());
    if (rounds().empty()) return refuse(ErrorCode::contradiction, Reason::no_round_dealt, "events");
    if (round_.player(seat_of(player)).hidden > 0)
        return refuse(ErrorCode::contradiction, Reason::hand_is_hidden, "player");
    return round_.position(seat_of(player));
}

PlayerList<int> Referee::scores() const {
    if (stage_ == Stage::in_round || stage_ == Stage::round_decided) return keeper_.scores_in(round_);
    return books().is_over ? final_scores(books(), rules_) : books().scores;
}

std::optional<PlayerList<Standing>> Referee::standings() const {
    if (!books().is_over) return {};
    return standings_of(books(), rules_);
}

Checked<Referee> replay(const Game& game) {
    if (auto checked = check_rules(game.rules); !checked) return std::unexpected(checked.error());
    Checked<Referee> referee(std::in_place, game.rules);
    for (const Event& event : game.events) {
        if (auto applied = referee->apply(event); !applied) return std::unexpected(applied.error());
    }
    return referee;
}

}  // namespace haisai::mahjong
