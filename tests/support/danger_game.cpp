#include "support/danger_game.hpp"

#include <algorithm>
#include <optional>

#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::testing {

using namespace mahjong;

namespace {

constexpr int dead_wall = 14;

class PlayedHand {
public:
    PlayedHand(Random& random, const GameStyle& style)
        : random_(random), style_(style), wall_(wall_of(unseen_tiles({}))) {
        random.shuffle_front(std::span(wall_), static_cast<int>(wall_.size()));
        for (Hand& hand : hands_) {
            while (hand.size() < full_hand - 1) hand.tiles.push_back(draw());
        }
    }

    void play(const GameWatcher& watch) {
        for (int seat = 0; hands_[seat].has_drawn() || std::ssize(wall_) > dead_wall;) {
            if (!hands_[seat].has_drawn()) hands_[seat].tiles.push_back(draw());
            if (waits_[seat].contains(hands_[seat].tiles.back().kind())) return;
            const Position view = view_of(seat);
            watch(view, hands_);
            const int draws = (static_cast<int>(wall_.size()) - dead_wall) / 4;
            const Tile tile = discards_[seat].riichi ? hands_[seat].tiles.back() : style_.discard(view, draws);
            discard(seat, tile);
            if (std::ranges::any_of(waits_, [&](TileSet waits) { return waits.contains(tile.kind()); })) return;
            seat = offer(seat, tile).value_or((seat + 1) % 4);
        }
    }

private:
    Tile draw() {
        const Tile tile = wall_.back();
        wall_.pop_back();
        return tile;
    }

    [[nodiscard]] Position view_of(int me) const {
        Position view{
            .hand = hands_[me], .seat = static_cast<Wind>(me), .indicators = {wall_[0]}, .discards = discards_[me]};
        for (int seat = 0; seat < 4; ++seat) {
            if (seat != me) view.opponents.push_back({static_cast<Wind>(seat), discards_[seat], hands_[seat].calls});
        }
        return view;
    }

    void discard(int seat, Tile tile) {
        Hand& hand = hands_[seat];
        Discards& mine = discards_[seat];
        hand = hand.without(tile);
        mine.river.push_back(tile);
        for (Discards& other : discards_) {
            if (&other != &mine && !kinds_in(other.passed).contains(tile.kind())) other.passed.push_back(tile);
        }
        if (mine.riichi) return;
        mine.passed.clear();
        if (!hand.is_closed() || shanten(hand) != 0 || !(accepted_tiles(hand) & kinds_in(mine.river)).empty()) return;
        mine.riichi = static_cast<int>(mine.river.size()) - 1;
        waits_[seat] = accepted_tiles(hand);
    }

    /// Returns who calls the tile, if anyone does.
    std::optional<int> offer(int from, Tile tile) {
        for (int step = 1; step < 4; ++step) {
            const int seat = (from + step) % 4;
            if (discards_[seat].riichi || random_.below(100) >= style_.call_percent) continue;
            if (!make_a_call(hands_[seat], tile, step == 1)) continue;
            discards_[from].called.push_back(static_cast<int>(discards_[from].river.size()) - 1);
            return seat;
        }
        return std::nullopt;
    }

    static bool make_a_call(Hand& hand, Tile tile, bool may_run) {
        for (int i = 0; i < hand.concealed(); ++i) {
            for (int j = 0; j < i; ++j) {
                const std::array tiles{hand.tiles[i], hand.tiles[j], tile};
                const auto call = make_call(tiles, false);
                if (!call || (call->type == CallType::run && !may_run)) continue;
                hand = hand.without(tiles[0]).without(tiles[1]);
                hand.calls.push_back(*call);
                return true;
            }
        }
        return false;
    }

    Random& random_;
    const GameStyle& style_;
    std::vector<Tile> wall_;
    std::array<Hand, 4> hands_;
    std::array<Discards, 4> discards_;
    /// Of the players in riichi.
    std::array<TileSet, 4> waits_;
};

}  // namespace

void play_hand(Random& random, const GameStyle& style, const GameWatcher& watch) {
    PlayedHand(random, style).play(watch);
}

Tile widest_discard(const Position& position, int /*draws*/) {
    return std::ranges::min(position.hand.tiles, {}, [&](Tile tile) {
        const ShantenCounter after(position.hand.without(tile), position.rules);
        return std::pair(after.shanten(), -after.accepted().size());
    });
}

}  // namespace haisai::testing
