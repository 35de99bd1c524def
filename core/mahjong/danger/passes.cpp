#include "mahjong/danger/passes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>

#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {
namespace {

/// One after each draw and each call.
constexpr int max_discards = live_wall + seat_count * max_calls;

constexpr int next_seat(int seat) { return (seat + 1) % seat_count; }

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
    std::array<std::uint8_t, seat_count> discarded;
    /// A bit for each known call that has been made; where calls are unknown, their number.
    std::array<std::uint8_t, seat_count> called;
    int turn;

    [[nodiscard]] std::uint64_t key() const {
        std::uint64_t bits = turn;
        for (int seat = 0; seat < seat_count; ++seat) bits = bits << 12 | discarded[seat] << 4 | called[seat];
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

/// Tries every order of play from the dealer's first discard.
class Replay {
public:
    explicit Replay(const Position& position) {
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
        if (std::ranges::count(seats_, nullptr, &Seat::discards) >= seat_count - 1) return true;
        int discards = 0;
        for (const Seat& seat : seats_) discards += seat.river_length();
        return discards <= max_discards && reaches_the_end({});
    }

    /// Once `fits`.
    [[nodiscard]] TileSet passed_by(int seat) const {
        TileSet passed;
        if (!seats_[seat].discards) return passed;
        for (int other = 0; other < seat_count; ++other) {
            for (int place = before_[seat][other]; place < seats_[other].river_length(); ++place) {
                passed.insert(seats_[other].discards->river[place].kind());
            }
        }
        return passed - kinds_in(seats_[seat].discards->river);
    }

private:
    [[nodiscard]] bool is_the_end(const Moment& now) const {
        for (int i = 0; i < seat_count; ++i) {
            if (now.discarded[i] < seats_[i].river_length()) return false;
            if (seats_[i].calls && now.called[i] != seats_[i].open_calls()) return false;
        }
        return !last_turn_ || now.turn == *last_turn_;
    }

    bool reaches_the_end(const Moment& now) {
        if (is_the_end(now)) return true;
        if (const auto known = reaches_.find(now.key()); known != reaches_.end()) return known->second;
        const bool reaches = discards_on_the_way(now);
        reaches_.emplace(now.key(), reaches);
        return reaches;
    }

    bool discards_on_the_way(const Moment& now) {
        const int seat = now.turn;
        const Discards* discards = seats_[seat].discards;
        Moment after = now;
        after.turn = next_seat(seat);
        // Both ways are always tried, since each order that fits may settle less.
        if (!discards) return reaches_the_end(after) + is_called_on_the_way(now, all_kinds) > 0;

        const int place = after.discarded[seat]++;
        if (place == seats_[seat].river_length()) return false;
        const bool called = std::ranges::binary_search(discards->called, place);
        if (called) after.turn = seat;
        if (!(called ? is_called_on_the_way(after, {discards->river[place].kind()}) : reaches_the_end(after)))
            return false;
        if (place == discards->riichi.value_or(seats_[seat].river_length() - 1)) {
            for (int i = 0; i < seat_count; ++i) before_[seat][i] = std::max(before_[seat][i], after.discarded[i]);
        }
        return true;
    }

    /// The player whose turn it is has just discarded one of `kinds`.
    bool is_called_on_the_way(const Moment& now, TileSet kinds) {
        bool reaches = false;
        for (int caller = next_seat(now.turn); caller != now.turn; caller = next_seat(caller)) {
            const auto try_with = [&](unsigned called) {
                Moment after = now;
                after.called[caller] = called;
                after.turn = caller;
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

    std::array<Seat, seat_count> seats_;
    /// Whose turn it is now, if the hand says so.
    std::optional<int> last_turn_;
    std::unordered_map<std::uint64_t, bool> reaches_;
    /// The most discards of each player that can have come by the time of a seat's riichi, or else its last discard.
    std::array<std::array<std::uint8_t, seat_count>, seat_count> before_{};
};

}  // namespace

std::optional<std::vector<TileSet>> settled_passes(const Position& position) {
    Replay replay(position);
    if (!replay.fits()) return std::nullopt;
    std::vector<TileSet> passes;
    passes.reserve(position.opponents.size());
    for (const Opponent& opponent : position.opponents)
        passes.push_back(replay.passed_by(static_cast<int>(opponent.seat)));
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
