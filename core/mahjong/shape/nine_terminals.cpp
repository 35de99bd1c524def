#include "mahjong/shape/nine_terminals.hpp"

#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {

bool may_be_first_draw(const Position& position) {
    const auto has_played_on = [&](const Opponent& opponent) {
        const int turns = opponent.seat < position.seat ? 1 : 0;
        return !opponent.calls.empty() || !opponent.discards.called.empty() || opponent.discards.norths > 0 ||
               std::ssize(opponent.discards.river) > turns;
    };
    return position.hand.calls.empty() && position.discards.river.empty() && position.discards.norths == 0 &&
           std::ranges::none_of(position.opponents, has_played_on);
}

std::optional<NineTerminals> nine_terminals(const Position& position) {
    const Hand& hand = position.hand;
    if (!has_nine_terminals(hand) || !may_be_first_draw(position)) return {};
    const TileSet kinds = kinds_in(hand.tiles) & orphans;
    return NineTerminals{kinds, *ShantenCounter(hand, position.rules).by_form().thirteen_orphans,
                         position.rules.abortive_draws};
}

}  // namespace haisai::mahjong
