#include "mahjong/game/round.hpp"

#include <algorithm>
#include <cassert>

namespace haisai::mahjong {
namespace {

/// The yakuman that the last of `calls` makes certain.
std::optional<Yaku> yakuman_made_certain(const Calls& calls, const Rules& rules) {
    const auto count = [&](const auto& holds) { return std::ranges::count_if(calls, holds); };
    const auto is_dragons = [](const Call& call) { return is_dragon(call.lowest()); };
    const auto is_winds = [](const Call& call) { return is_honour(call.lowest()) && !is_dragon(call.lowest()); };
    if (is_dragons(calls.back()) && count(is_dragons) == 3) return Yaku::daisangen;
    if (count(is_winds) == max_calls) return Yaku::daisuushii;
    if (rules.liability_for_kans && count(&Call::is_kan) == max_calls) return Yaku::suukantsu;
    return {};
}

bool is_nagashi(const Discards& discards) {
    return discards.called.empty() && (kinds_in(discards.river) - orphans).empty();
}

void clear(Discards& discards) {
    discards.river.clear();
    discards.called.clear();
    discards.passed.clear();
    discards.tsumogiri.clear();
    discards.claims.clear();
    discards.riichi.reset();
    discards.double_riichi = discards.ippatsu = false;
    discards.norths = 0;
}

}  // namespace

void Round::begin(const Rules& rules, const RoundStart& start) {
    BySeat<Player> players = std::move(players_);
    *this = Round();
    rules_ = rules;
    standing_ = start;
    tiles_left_ = live_wall_of(rules);
    for (const Wind seat : seats_of(rules_)) clear(edit(seat).discards = std::move(players[index_of(seat)].discards));
}

void Round::deal(Wind seat, std::optional<Tile> tile) {
    Player& to = edit(seat);
    if (tile) {
        to.hand.tiles.push_back(*tile);
        known_.add(*tile);
    } else {
        ++to.hidden;
    }
}

void Round::show_indicator(Tile indicator) {
    assert(indicators_shown() <= kans_);
    indicators_.push_back(indicator);
    known_.add(indicator);
}

void Round::draw(std::optional<Tile> tile) {
    assert(phase_ != Phase::to_discard && tiles_left_ > 0);
    let_pass();
    current_ = next_to_draw();
    turn_ = {.replacement = awaits_replacement_};
    if (awaits_replacement_) {
        // Only now does the kan or north stand: had it been robbed, ippatsu would have counted and its indicator would
        // not.
        break_the_go_round();
        indicators_due_ = indicators_at_replacement();
    }
    awaits_replacement_ = false;
    offer_.reset();
    --tiles_left_;
    deal(current_, tile);
    phase_ = Phase::to_discard;
}

void Round::discard(Tile tile, bool tsumogiri) {
    assert(phase_ == Phase::to_discard);
    Player& own = edit(current_);
    Discards& discards = own.discards;
    const auto place = static_cast<int>(discards.river.size());
    take_out(own, tile);
    if (!discards.riichi) discards.passed.clear();
    if (turn_.declaring) {
        discards.riichi = place;
        discards.double_riichi = place == 0 && is_unbroken_;
    }
    discards.ippatsu = awaits_riichi_stick_ = turn_.declaring;
    if (tsumogiri) discards.tsumogiri.push_back(place);
    discards.river.push_back(tile);
    indicators_due_ = 1 + kans_;
    turn_ = {};
    offer_ = {tile, current_};
    offer_has_passed_ = false;
    phase_ = Phase::offered;
}

void Round::accept_riichi() {
    assert(awaits_riichi_stick_);
    awaits_riichi_stick_ = false;
    standing_.scores[index_of(current_)] -= points_per_stick;
    ++standing_.sticks;
    let_pass();
}

void Round::let_pass() {
    if (awaits_riichi_stick_) accept_riichi();
    if (!offer_ || std::exchange(offer_has_passed_, true) || offer_->type == OfferType::closed_kan) return;
    for (int steps = 1; steps < rules_.players; ++steps)
        edit(seat_after(current_, rules_, steps)).discards.passed.push_back(offer_->tile);
}

void Round::claim(Wind seat, const Move& move) {
    assert(phase_ == Phase::offered && offer_->type == OfferType::discard);
    let_pass();
    const Tile taken = offer_->tile;
    Discards& source = edit(current_).discards;
    source.called.push_back(static_cast<int>(source.river.size()) - 1);

    Player& caller = edit(seat);
    for (const Tile tile : move.tiles) take_out(caller, tile);
    caller.discards.claims.push_back(
        {static_cast<int>(caller.hand.calls.size()), current_, taken, static_cast<int>(caller.discards.river.size())});
    caller.hand.calls.push_back(claimed_call(move, taken));
    if (const auto yaku = yakuman_made_certain(caller.hand.calls, rules_); yaku && !caller.liability)
        caller.liability = {current_, *yaku};

    break_the_go_round();
    offer_.reset();
    current_ = seat;
    if (move.type == MoveType::kan) {
        ++kans_;
        awaits_replacement_ = replaces_open_kan_ = true;
        phase_ = Phase::to_draw;
    } else {
        turn_ = {.just_called = taken};
        phase_ = Phase::to_discard;
    }
}

void Round::declare_kan(const CallTiles& tiles) {
    assert(phase_ == Phase::to_discard && kans_ < max_kans);
    Player& own = edit(current_);
    for (const Tile tile : tiles) take_out(own, tile);
    const bool is_added = tiles.size() == 1;
    if (is_added) {
        const int place = *pon_of(own.hand, tiles[0].kind());
        Call& pon = own.hand.calls[place];
        pon.type = CallType::open_kan;
        pon.tiles.insert(std::ranges::upper_bound(pon.tiles, tiles[0]), tiles[0]);
        std::ranges::find(own.discards.claims, place, &Claim::call)->added = tiles[0];
    } else {
        own.hand.calls.push_back({CallType::closed_kan, tiles});
    }
    ++kans_;
    is_unbroken_ = false;
    offer_before_replacement(tiles.back(), is_added ? OfferType::added_kan : OfferType::closed_kan);
}

void Round::pull_north() {
    assert(phase_ == Phase::to_discard && rules_.is_for_three());
    Player& own = edit(current_);
    take_out(own, Tile(north_kind));
    ++own.discards.norths;
    ++norths_;
    offer_before_replacement(Tile(north_kind), OfferType::north);
}

void Round::offer_before_replacement(Tile tile, OfferType type) {
    // An earlier kan's indicator is turned when this tile has passed, unless the log has turned it already.
    indicators_due_ = std::max(indicators_due_, indicators_shown());
    awaits_replacement_ = true;
    replaces_open_kan_ = type == OfferType::added_kan;
    turn_ = {};
    phase_ = Phase::offered;
    offer_ = {tile, current_, type};
    offer_has_passed_ = false;
}

void Round::finish() {
    is_finished_ = true;
    if (!std::exchange(awaits_riichi_stick_, false)) return;
    Discards& discards = edit(current_).discards;
    discards.riichi.reset();
    discards.double_riichi = discards.ippatsu = false;
}

void Round::take_out(Player& from, Tile tile) {
    auto& tiles = from.hand.tiles;
    if (const auto held = std::ranges::find(tiles, tile); held != tiles.end()) {
        tiles.erase(held);
        return;
    }
    assert(from.hidden > 0);
    --from.hidden;
    known_.add(tile);
}

void Round::break_the_go_round() {
    is_unbroken_ = false;
    for (Player& each : players_) each.discards.ippatsu = false;
}

Wind Round::next_to_draw() const {
    return phase_ == Phase::to_draw || awaits_replacement_ ? current_ : seat_after(current_, rules_);
}

std::span<const Tile> Round::indicators() const {
    return {indicators_.data(), std::min<std::size_t>(indicators_.size(), indicators_due_)};
}

int Round::indicators_at_replacement() const { return kans_ + (replaces_open_kan_ && rules_.delayed_kan_dora ? 0 : 1); }

bool Round::kans_abort() const {
    const auto has_all = [](const Player& each) {
        return std::ranges::count_if(each.hand.calls, &Call::is_kan) == max_kans;
    };
    return kans_ == max_kans && rules_.abortive_draws && std::ranges::none_of(seated(), has_all);
}

bool Round::is_four_winds() const {
    const Tile last = offer_->tile;
    const auto began_alike = [&](const Player& each) { return each.discards.river == std::vector{last}; };
    return is_unbroken_ && tiles_left_ == live_wall_of(rules_) - rules_.players && is_honour(last.kind()) &&
           !is_dragon(last.kind()) && std::ranges::all_of(seated(), began_alike);
}

std::optional<Ending> Round::draw_after_discard() const {
    if (!offer_ || offer_->type != OfferType::discard) return {};
    if (rules_.abortive_draws && !rules_.is_for_three()) {
        if (std::ranges::all_of(seated(), [](const Player& each) { return each.discards.riichi.has_value(); }))
            return Ending::four_riichi;
        if (is_four_winds()) return Ending::four_winds;
    }
    if (kans_abort()) return Ending::four_kans;
    if (tiles_left_ > 0) return {};
    const bool pays_nagashi = rules_.nagashi_mangan && std::ranges::any_of(seated(), is_nagashi, &Player::discards);
    return pays_nagashi ? Ending::nagashi_mangan : Ending::exhaustive_draw;
}

bool Round::has_nagashi(Wind seat) const { return rules_.nagashi_mangan && is_nagashi(player(seat).discards); }

bool Round::concerns(Wind seat) const { return phase_ == (seat == current_ ? Phase::to_discard : Phase::offered); }

Situation Round::situation(Wind seat) const {
    const Player& own = player(seat);
    const bool is_current = seat == current_;
    return {.hand = own.hand,
            .discards = own.discards,
            .rules = rules_,
            .round = standing_.wind,
            .seat = seat,
            .turn = is_current ? turn_ : Turn(),
            .offer = is_current ? std::nullopt : offer_,
            .tiles_left = tiles_left_,
            .score = standing_.scores[index_of(seat)],
            .kans = kans_,
            .first_turn = is_unbroken_ && own.discards.river.empty(),
            .kans_abort = kans_abort()};
}

Position Round::position(Wind seat) const {
    const Situation now = situation(seat);
    assert(player(seat).hidden == 0);
    // An indicator that the rules turn before the replacement is seen as soon as it is shown.
    const bool is_turning = awaits_replacement_ && !is_finished_;
    const int due = is_turning ? std::max(indicators_due_, indicators_at_replacement()) : indicators_due_;
    const std::span turned(indicators_.data(), std::min(indicators_shown(), due));
    Position position{.hand = now.hand,
                      .round = standing_.wind,
                      .seat = seat,
                      .indicators = {turned.begin(), turned.end()},
                      .discards = now.discards,
                      .rules = rules_,
                      .round_number = standing_.number,
                      .honba = standing_.honba,
                      .sticks = standing_.sticks,
                      .scores = standing_.scores,
                      .tiles_left = tiles_left_};
    position.opponents.reserve(rules_.players - 1);
    for (const Wind other : seats_of(rules_)) {
        if (other != seat) position.opponents.push_back({other, player(other).discards, player(other).hand.calls});
    }
    auto& tiles = position.hand.tiles;
    const bool has_drawn = position.hand.has_drawn() && !now.turn.just_called;
    std::sort(tiles.begin(), tiles.end() - (has_drawn ? 1 : 0));
    if (!is_finished_) {
        position.turn = now.turn;
        if (now.offer && (now.offer->type != OfferType::closed_kan || rules_.rob_closed_kan))
            position.offer = now.offer;
    } else if (has_drawn) {
        // The tile that ended the round lies face up, and leaves nothing to decide.
        position.seen.push_back(tiles.back());
        tiles.pop_back();
    }
    return position;
}

}  // namespace haisai::mahjong
