#include "mahjong/game/seeded_game.hpp"

#include <algorithm>
#include <ranges>

#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

using Stage = Referee::Stage;
using Phase = Round::Phase;

SmallVector<Pai, 4> as_pais(const CallTiles& tiles) { return {tiles.begin(), tiles.end()}; }

}  // namespace

Checked<void> SeededGame::play(const Choices& choices) {
    events_.clear();
    if (referee_.stage() == Stage::after_game) return refuse(ErrorCode::illegal_move, Reason::game_is_over, "events");
    const auto chosen = checked(choices);
    if (!chosen) return std::unexpected(chosen.error());
    const Round& round = referee_.round();
    if (referee_.stage() == Stage::before_game) emit(event::StartGame{});
    if (referee_.stage() == Stage::between_rounds) {
        referee_.books().is_over ? emit(event::EndGame{}) : deal();
    } else if (referee_.stage() == Stage::in_round && round.phase() == Phase::to_discard) {
        const int player = referee_.books().player_at(round.current());
        play_turn(player, *(*chosen)[player]);
    } else if (referee_.stage() == Stage::in_round) {
        answer_offer(*chosen);
    }
    while (outcome_ && referee_.stage() == Stage::in_round && !has_choice()) move_on();
    if (referee_.stage() == Stage::round_decided) emit(event::EndKyoku{});
    return outcome_;
}

Checked<Choices> SeededGame::checked(Choices choices) const {
    for (int player = 0; player < max_seats; ++player) {
        std::optional<Move>& move = choices[player];
        const auto refusal = [&](Reason reason) {
            std::vector<ErrorParam> params;
            if (move && move->tile) params.emplace_back("tile", tile_name(*move->tile));
            return refuse(ErrorCode::illegal_move, reason, "moves[" + std::to_string(player) + "]", params);
        };
        if (player >= referee_.rules().players) {
            if (move) return refusal(Reason::no_north_seat);
            continue;
        }
        const Moves& legal = referee_.moves(player);
        const bool is_in_round = referee_.stage() == Stage::in_round;
        const Wind seat = referee_.books().seat_of(player);
        if (is_in_round && referee_.round().player(seat).hidden > 0)
            return refuse(ErrorCode::contradiction, Reason::hand_is_hidden, "events");
        if (!move && !legal.empty()) return refusal(Reason::move_is_missing);
        if (!move) continue;
        if (!is_in_round) return refusal(Reason::no_round_in_play);
        move = normalized(*move);
        if (std::ranges::find(legal, *move) == legal.end())
            return refusal(why_illegal(*move, referee_.round().situation(seat)));
    }
    return choices;
}

void SeededGame::emit(Event event) {
    if (outcome_) outcome_ = referee_.apply(event);
    if (outcome_) events_.push_back(std::move(event));
}

const SeededWall& SeededGame::wall() {
    const Books& books = referee_.books();
    if (!wall_) wall_.emplace(seed_, books.round_index, books.honba, referee_.rules());
    return *wall_;
}

Tile SeededGame::take(int place, const KnownTiles& known) {
    return drawing_ == Drawing::from_wall ? wall().left_from(place, known) : wall().any_left(place, known);
}

bool SeededGame::has_choice() const {
    return std::ranges::any_of(std::views::iota(0, referee_.rules().players),
                               [&](int player) { return !referee_.moves(player).empty(); });
}

void SeededGame::deal() {
    wall_.reset();
    const Books& books = referee_.books();
    event::StartKyoku start{books.wind(),
                            books.number(),
                            books.honba,
                            books.sticks,
                            books.dealer,
                            books.scores,
                            wall()[wall().indicator(0)]};
    start.tehais.resize(books.players());
    for (const Wind seat : seats_of(referee_.rules())) {
        auto& hand = start.tehais[books.player_at(seat)];
        for (int i = 0; i < dealt_tiles; ++i) hand[i] = {wall()[index_of(seat) * dealt_tiles + i]};
        std::ranges::sort(hand, {}, &PrivatePai::known);
    }
    emit(start);
}

void SeededGame::play_turn(int player, const Move& move) {
    const Round& round = referee_.round();
    const Hand& hand = round.player(round.current()).hand;
    if (move.type == MoveType::win) return win(player);
    if (move.type == MoveType::nine_terminals) return end_in_draw(Ending::nine_terminals);
    if (move.type == MoveType::north) return emit(event::Nukidora{player});
    if (move.type != MoveType::kan) {
        const bool tsumogiri = !round.turn().just_called && hand.tiles.back() == *move.tile;
        if (move.type == MoveType::riichi) emit(event::Reach{player});
        turn_indicators(1 + round.kans());
        return emit(event::Dahai{player, *move.tile, tsumogiri});
    }
    if (move.tiles.size() > 1) return emit(event::Ankan{player, as_pais(move.tiles)});
    const Tile added = move.tiles.front();
    emit(event::Kakan{player, added, as_pais(hand.calls[*pon_of(hand, added.kind())].tiles)});
}

void SeededGame::answer_offer(const Choices& choices) {
    const Round& round = referee_.round();
    const Rules& rules = referee_.rules();
    SmallVector<int, max_seats - 1> winners;
    std::optional<int> caller;
    for (int steps = 1; steps < rules.players; ++steps) {
        const int player = referee_.books().player_at(seat_after(round.current(), rules, steps));
        const MoveType type = choices[player] ? choices[player]->type : MoveType::pass;
        if (type == MoveType::win) winners.push_back(player);
        // A chi is met first, so a pon or kan takes its place.
        if (type != MoveType::win && type != MoveType::pass) caller = player;
    }
    if (winners.empty()) return caller ? claim(*caller, *choices[*caller]) : move_on();
    if (aborts_on_winners(std::ssize(winners), rules)) return end_in_draw(Ending::triple_ron);
    winners.resize(std::min<int>(std::ssize(winners), most_winners(rules)));
    for (const int winner : winners) win(winner);
}

void SeededGame::claim(int player, const Move& move) {
    const Round& round = referee_.round();
    const int target = referee_.books().player_at(round.current());
    if (round.awaits_riichi_stick()) emit(event::ReachAccepted{target});
    const Tile taken = round.offer()->tile;
    if (move.type == MoveType::chi) return emit(event::Chi{player, target, taken, as_pais(move.tiles)});
    if (move.type == MoveType::pon) return emit(event::Pon{player, target, taken, as_pais(move.tiles)});
    emit(event::Daiminkan{player, target, taken, as_pais(move.tiles)});
}

void SeededGame::move_on() {
    const Round& round = referee_.round();
    const Books& books = referee_.books();
    if (round.awaits_riichi_stick()) emit(event::ReachAccepted{books.player_at(round.current())});
    if (const auto ending = round.draw_after_discard()) return end_in_draw(*ending);
    int place = wall().draw(live_wall_of(round.rules()) - round.tiles_left() - round.replacements());
    if (round.awaits_replacement()) {
        turn_indicators(round.indicators_at_replacement());
        place = wall().replacement(round.replacements() - 1);
    }
    emit(event::Tsumo{books.player_at(round.next_to_draw()), {take(place, round.known())}});
}

void SeededGame::turn_indicators(int count) {
    const Round& round = referee_.round();
    for (int shown = round.indicators_shown(); shown < count; ++shown)
        emit(event::Dora{take(wall().indicator(shown), round.known())});
}

void SeededGame::win(int player) {
    const Round& round = referee_.round();
    const Books& books = referee_.books();
    Indicators ura;
    if (round.player(books.seat_of(player)).discards.riichi) {
        KnownTiles known = round.known();
        const auto count = static_cast<int>(round.indicators().size());
        for (int i = 0; i < count; ++i) known.add(ura.emplace_back(take(wall().ura(i), known)));
    }
    emit(event::Hora{player, books.player_at(round.current()), ura});
    // Winners come nearest first, so no later one changes these.
    if (outcome_) std::get<event::Hora>(events_.back()).deltas = referee_.rounds().back().wins.back().deltas;
}

void SeededGame::end_in_draw(Ending ending) {
    emit(event::Ryukyoku{std::string(draw_reason(ending))});
    if (!outcome_) return;
    auto& draw = std::get<event::Ryukyoku>(events_.back());
    draw.deltas = referee_.rounds().back().deltas;
    if (!is_abort(ending)) draw.tenpais = referee_.rounds().back().tenpai;
}

}  // namespace haisai::mahjong
