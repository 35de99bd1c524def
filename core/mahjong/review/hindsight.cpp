#include "mahjong/review/hindsight.hpp"

#include <algorithm>

#include "mahjong/game/referee.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/furiten.hpp"

namespace haisai::mahjong {
namespace {

std::vector<TileChance> most_feared(const OpponentThreat& threat) {
    std::vector<TileChance> tiles(threat.tiles.begin(), threat.tiles.end());
    std::ranges::stable_sort(tiles, std::greater(), &TileChance::chance);
    tiles.resize(feared_shown);
    std::erase_if(tiles, [](const TileChance& each) { return each.chance <= 0; });
    return tiles;
}

Hindsight compare(const OpponentThreat& threat, int player, const Round& round) {
    Hindsight seen{player, threat.seat, threat.tenpai, most_feared(threat)};
    const Player& truth = round.player(threat.seat);
    if (truth.hidden > 0) return seen;
    // After a chi or pon no tile is the drawn one, and the hand has no waits until it has discarded.
    const bool has_called = round.current() == threat.seat && round.turn().just_called;
    const Hand hand = truth.hand.has_drawn() && !has_called ? truth.hand.without(truth.hand.tiles.back()) : truth.hand;
    seen.shanten = std::max(shanten(hand, round.rules()), 0);
    if (has_called) return seen;
    const TileSet waits = waits_of(hand, round.rules());
    for (const Kind kind : waits) seen.waits.push_back(threat.tiles[kind]);
    seen.furiten = furiten_of(waits, truth.discards).any();
    return seen;
}

}  // namespace

Checked<std::vector<Hindsight>> hindsight_of(const Game& game, int player) {
    const auto referee = replay(game);
    if (!referee) return std::unexpected(referee.error());
    const auto position = referee->position(player);
    if (!position) return std::unexpected(position.error());
    const std::vector<OpponentThreat> threats = threats_of(*position);
    std::vector<Hindsight> opponents;
    for (int steps = 1; steps < game.rules.players; ++steps) {
        const auto threat =
            std::ranges::find(threats, seat_after(position->seat, game.rules, steps), &OpponentThreat::seat);
        opponents.push_back(compare(*threat, (player + steps) % game.rules.players, referee->round()));
    }
    return opponents;
}

}  // namespace haisai::mahjong
