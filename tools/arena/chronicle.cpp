#include "arena/chronicle.hpp"

#include "mahjong/danger/profile.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/furiten.hpp"

namespace haisai::arena {
namespace {

bool is_near_flush(const Hand& hand, int suit) {
    const auto strays = [&](Tile tile) { return !is_honour(tile.kind()) && suit_of(tile.kind()) != suit; };
    return std::ranges::count_if(hand.tiles, strays) <= 1 &&
           std::ranges::none_of(hand.calls, [&](const Call& call) { return strays(call.tiles.front()); });
}

}  // namespace

const WinRecord* Chronicle::win_of(Wind seat) const {
    const auto win = std::ranges::find(record.wins, record.books.player_at(seat), &WinRecord::player);
    return win == record.wins.end() ? nullptr : &*win;
}

float size_of(const WinValue& value, const Rules& rules) {
    // A yakuman is too rare to learn from, and would drown the rest.
    constexpr float largest = 24'000;
    const int points = points_of(value.han, value.score.fu, value.score.yakuman, false, false, rules);
    return std::min(static_cast<float>(points), largest) / profile_points;
}

TrueHand true_hand(const Round& round, Wind seat, Tile ura) {
    const Player& player = round.player(seat);
    const TileSet waits = waits_of(player.hand, round.rules());
    TrueHand hand{.riichi = player.discards.riichi.has_value(), .is_tenpai = !waits.empty()};
    for (int suit = 0; suit < honour_suit; ++suit) hand.is_flush[suit] = is_near_flush(player.hand, suit);
    if (furiten_of(waits, player.discards).any()) return hand;
    const std::vector<Tile> hidden(hand.riichi ? round.indicators().size() : 0, ura);
    const auto is_dora = [&](Kind kind) {
        return std::ranges::any_of(round.indicators(),
                                   [&](Tile shown) { return dora_of(shown.kind(), round.rules()) == kind; });
    };
    float sizes = 0;
    float plain_waits = 0;
    for (const Kind wait : waits) {
        Hand won = player.hand;
        won.tiles.emplace_back(wait);
        Situation situation = round.situation(seat);
        situation.offer = Offer{Tile(wait), seat_after(seat, round.rules())};
        const int dora = count_dora(won, round.indicators(), hidden, round.rules(), player.discards.norths).total();
        const WinValue value = *value_of_win(situation, dora);
        if (value.points == 0) continue;
        hand.ron_waits.insert(wait);
        if (is_dora(wait)) continue;
        sizes += size_of(value, round.rules());
        ++plain_waits;
        const int as_dora = dora + won.counts()[wait] + won.called_counts()[wait];
        hand.dora_premium = size_of(*value_of_win(situation, as_dora), round.rules()) / size_of(value, round.rules());
    }
    if (plain_waits > 0) hand.size = sizes / plain_waits;
    return hand;
}

}  // namespace haisai::arena
