#include "mahjong/danger/passes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "mahjong/table/progress.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {
namespace {

/// One after each draw and each call.
constexpr int max_discards = max_live_wall + max_seats * max_calls;

struct Seat {
    /// Null where the river is not known.
    const Discards* discards = nullptr;
    const Calls* calls = nullptr;

    [[nodiscard]] int river_length() const { return discards ? static_cast<int>(discards->river.size()) : 0; }
    /// A bit for each call that was made on a discard.
    [[nodiscard]] unsigned open_calls() const {
        unsigned bits = 0;
        for (int i = 0; calls && i < std::ssize(*calls); ++i) bits |= (*calls)[i].is_open() ? 1U << i : 0;
        return bits;
    }
};

/// A moment just before a discard.
struct Moment {
    /// How many each player has made, where its river is known.
    BySeat<std::uint8_t> discarded;
    /// A bit for each known call that has been made; where calls are unknown, their number.
    BySeat<std::uint8_t> called;
    int turn;

    [[nodiscard]] Moment with_turn(int seat) const { return {discarded, called, seat}; }
    [[nodiscard]] std::uint64_t key() const {
        std::uint64_t bits = turn;
        for (int seat = 0; seat < max_seats; ++seat) bits = bits << 12 | discarded[seat] << 4 | called[seat];
        return bits;
    }
};

/// A player who enters only the opponents' rivers and then plays on has a river far behind all of theirs. Taking it
/// for unknown allows more orders of play, so it can only settle less.
bool is_begun_late(const Position& position) {
    const auto is_far_ahead = [&](const Opponent& other) {
        return other.discards.river.empty() || other.discards.river.size() > position.discards.river.size() + 1;
    };
    return std::ranges::all_of(position.opponents, is_far_ahead);
}

/// The wall is a whole go-round further on than the rivers, so the opponents have discarded again since.
bool are_rivers_behind(Position position) {
    const std::optional<int> tiles_left = std::exchange(position.tiles_left, std::nullopt);
    return tiles_left && *tiles_left + position.rules.players <= tiles_left_of(position);
}

/// Tries every order of play from the dealer's first discard.
class Replay {
public:
    explicit Replay(const Position& position) : players_(position.rules.players) {
        const auto known = [](const Discards& discards) { return discards.river.empty() ? nullptr : &discards; };
        const int me = static_cast<int>(position.seat);
        const bool whole = !position.hand.is_short();
        seats_[me] = {is_begun_late(position) ? nullptr : known(position.discards),
                      whole ? &position.hand.calls : nullptr};
        if (whole && position.hand.has_drawn()) last_turn_ = me;
        for (const Opponent& opponent : position.opponents) {
            if (known(opponent.discards))
                seats_[static_cast<int>(opponent.seat)] = {&opponent.discards, &opponent.calls};
        }
    }

    bool fits() {
        // One river alone has nothing to be ordered against, and three unknown players have many orders.
        if (std::ranges::count(seats_, nullptr, &Seat::discards) >= max_seats - 1) return true;
        int discards = 0;
        for (const Seat& seat : seats_) discards += seat.river_length();
        return discards <= max_discards && reaches_the_end({});
    }

    /// Once `fits`. With `may_yet_win`, a discard that can be the table's latest is not counted.
    [[nodiscard]] TileSet passed_by(int seat, bool may_yet_win) const {
        TileSet passed;
        if (!seats_[seat].discards) return passed;
        for (int other = 0; other < players_; ++other) {
            const int end = seats_[other].river_length() - (may_yet_win && may_be_latest_[other] ? 1 : 0);
            for (int place = before_[seat][other]; place < end; ++place)
                passed.insert(seats_[other].discards->river[place].kind());
        }
        return passed - kinds_in(seats_[seat].discards->river);
    }

    /// Unless `fits`.
    [[nodiscard]] Misfit misfit() const {
        if (dead_end_lacks_ == Lack::discard) {
            for (int seat = 0; seat < players_; ++seat) {
                if (has_call_without_tile(seat)) return {static_cast<Wind>(seat), Lack::called_tile};
            }
        }
        return {static_cast<Wind>(dead_end_.turn), dead_end_lacks_};
    }

private:
    [[nodiscard]] int next_seat(int seat) const { return (seat + 1) % players_; }

    [[nodiscard]] bool is_the_end(const Moment& now) const {
        for (int i = 0; i < players_; ++i) {
            if (now.discarded[i] < seats_[i].river_length()) return false;
            if (seats_[i].calls && now.called[i] != seats_[i].open_calls()) return false;
        }
        return !last_turn_ || now.turn == *last_turn_;
    }

    bool reaches_the_end(const Moment& now) {
        if (is_the_end(now)) return true;
        if (const auto known = reaches_.find(now.key()); known != reaches_.end()) return known->second;
        const bool reaches = seats_[now.turn].discards ? after_known_discard(now) : after_unknown_discard(now);
        reaches_.emplace(now.key(), reaches);
        return reaches;
    }

    // These three say whether the end can be reached. They try every way, since each order that fits may settle less.

    bool after_unknown_discard(const Moment& now) {
        const bool if_left = reaches_the_end(now.with_turn(next_seat(now.turn)));
        const bool if_called = after_call(now, all_kinds);
        return if_left || if_called;
    }

    bool after_known_discard(const Moment& now) {
        const int seat = now.turn;
        const Discards& discards = *seats_[seat].discards;
        const int place = now.discarded[seat];
        assert(place <= std::ssize(discards.river));
        if (place == std::ssize(discards.river)) return stop_at(now, Lack::discard);

        Moment after = now;
        ++after.discarded[seat];
        if (std::ranges::binary_search(discards.called, place)) {
            if (!after_call(after, {discards.river[place].kind()})) return stop_at(now, Lack::call);
        } else {
            after.turn = next_seat(seat);
            if (!reaches_the_end(after)) return false;
            may_be_latest_[seat] = may_be_latest_[seat] || is_the_end(after);
        }
        const bool starts_its_passes = place == discards.riichi.value_or(seats_[seat].river_length() - 1);
        for (int other = 0; starts_its_passes && other < players_; ++other)
            before_[seat][other] = std::max(before_[seat][other], after.discarded[other]);
        return true;
    }

    /// The player whose turn it is has just discarded one of `kinds`, and someone calls it.
    bool after_call(const Moment& now, TileSet kinds) {
        bool reaches = false;
        for (int caller = next_seat(now.turn); caller != now.turn; caller = next_seat(caller)) {
            const auto try_with = [&](unsigned called) {
                Moment after = now.with_turn(caller);
                after.called[caller] = called;
                reaches = reaches_the_end(after) || reaches;
            };
            const Seat& seat = seats_[caller];
            if (!seat.calls && now.called[caller] < max_calls) try_with(now.called[caller] + 1U);
            for (unsigned left = seat.open_calls() & ~now.called[caller]; left != 0; left &= left - 1) {
                const int index = std::countr_zero(left);
                const Call& call = (*seat.calls)[index];
                const bool may_reach = call.type != CallType::run || caller == next_seat(now.turn);
                if (may_reach && !(kinds_in(call.tiles) & kinds).empty()) try_with(now.called[caller] | 1U << index);
            }
        }
        return reaches;
    }

    /// Keeps the furthest dead end, and returns false for the caller to pass on.
    bool stop_at(const Moment& now, Lack lacks) {
        if (progress_of(now) >= progress_of(dead_end_)) std::tie(dead_end_, dead_end_lacks_) = std::pair(now, lacks);
        return false;
    }

    /// The known discards and calls that have been made.
    [[nodiscard]] int progress_of(const Moment& now) const {
        int steps = 0;
        for (int i = 0; i < players_; ++i)
            steps += now.discarded[i] + (seats_[i].calls ? std::popcount(now.called[i]) : 0);
        return steps;
    }

    [[nodiscard]] bool has_call_without_tile(int caller) const {
        TileSet called_away;
        for (const Seat& seat : seats_) {
            if (!seat.discards) continue;
            for (const int place : seat.discards->called) called_away.insert(seat.discards->river[place].kind());
        }
        const Seat& seat = seats_[caller];
        for (unsigned left = seat.open_calls() & ~dead_end_.called[caller]; left != 0; left &= left - 1) {
            if ((kinds_in((*seat.calls)[std::countr_zero(left)].tiles) & called_away).empty()) return true;
        }
        return false;
    }

    int players_;
    BySeat<Seat> seats_;
    /// Whose turn it is now, if the hand says so.
    std::optional<int> last_turn_;
    std::unordered_map<std::uint64_t, bool> reaches_;
    /// The most discards of each player that can have come by the time of a seat's riichi, or else its last discard.
    BySeat<BySeat<std::uint8_t>> before_{};
    /// Whether a river's last tile can be the table's latest discard.
    BySeat<bool> may_be_latest_{};
    Moment dead_end_{};
    Lack dead_end_lacks_ = Lack::discard;
};

}  // namespace

std::expected<BySeat<TileSet>, Misfit> passes_by_seat(const Position& position) {
    Replay replay(position);
    if (!replay.fits()) return std::unexpected(replay.misfit());
    BySeat<TileSet> passes;
    const bool are_behind = are_rivers_behind(position);
    for (const Opponent& opponent : position.opponents) {
        if (opponent.discards.riichi || !are_behind)
            passes[index_of(opponent.seat)] = replay.passed_by(index_of(opponent.seat), false);
    }
    // Without riichi, the player's own draw has ended what went before.
    const bool has_drawn = position.hand.has_drawn();
    if (position.discards.riichi || !has_drawn)
        passes[index_of(position.seat)] = replay.passed_by(index_of(position.seat), !has_drawn);
    return passes;
}

std::vector<Wind> lapsed_passes(const Position& before, const Position& after) {
    std::vector<Wind> seats;
    for (const Opponent& then : before.opponents) {
        const auto now = std::ranges::find(after.opponents, then.seat, &Opponent::seat);
        if (now != after.opponents.end() && passes_lapse(then.discards, now->discards)) seats.push_back(then.seat);
    }
    return seats;
}

}  // namespace haisai::mahjong
