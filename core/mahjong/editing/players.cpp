#include "mahjong/editing/players.hpp"

#include <algorithm>

namespace haisai::mahjong {

PlayerTiles player_at(Position& position, Wind seat) {
    if (seat == position.seat) return {&position.discards, &position.hand.calls};
    auto found = std::ranges::find(position.opponents, seat, &Opponent::seat);
    Opponent& opponent = found == position.opponents.end() ? position.opponents.emplace_back(Opponent{seat}) : *found;
    return {&opponent.discards, &opponent.calls};
}

std::vector<Opponent> everyone_in(const Position& position) {
    std::vector<Opponent> players = position.opponents;
    players.insert(players.begin(), {position.seat, position.discards, position.hand.calls});
    return players;
}

std::vector<Tile> tiles_in_sight(const Position& position) {
    std::vector<Tile> tiles = position.indicators;
    const auto see = [&](Tile tile) { tiles.push_back(tile); };
    std::ranges::for_each(position.hand.tiles, see);
    std::ranges::for_each(position.seen, see);
    for (const Opponent& player : everyone_in(position)) {
        for (const Call& call : player.calls) std::ranges::for_each(call.tiles, see);
        for (int place = 0; place < std::ssize(player.discards.river); ++place) {
            if (!std::ranges::binary_search(player.discards.called, place)) see(player.discards.river[place]);
        }
    }
    return tiles;
}

}  // namespace haisai::mahjong
