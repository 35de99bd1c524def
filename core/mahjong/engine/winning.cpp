#include "mahjong/engine/winning.hpp"

namespace haisai::mahjong::engine {
namespace {

/// The chance of each number of han from the ura, the last standing for that many or more.
using UraChances = std::array<float, 9>;

/// Each indicator is taken on its own from the unseen tiles.
UraChances ura_chances(const Scene& scene, const Hand& hand) {
    const Position& position = scene.position;
    UraChances chances{1};
    if (!position.discards.riichi || scene.unseen.total() == 0) return chances;
    UraChances by_indicator{};
    for (const Kind kind : kinds_with(scene.unseen.counts, 1)) {
        const std::array indicator{Tile(kind)};
        by_indicator[count_dora(hand, {}, indicator, scene.rules, position.discards.norths).ura] +=
            static_cast<float>(scene.unseen.counts[kind]) / static_cast<float>(scene.unseen_total);
    }
    // A table has an indicator even where the player left it out.
    for (int turned = 0; turned < std::max<int>(std::ssize(position.indicators), 1); ++turned) {
        UraChances sum{};
        for (std::size_t han = 0; han < chances.size(); ++han) {
            for (std::size_t more = 0; more < chances.size(); ++more)
                sum[std::min(han + more, sum.size() - 1)] += chances[han] * by_indicator[more];
        }
        chances = sum;
    }
    return chances;
}

}  // namespace

Worth worth_of_winning(const Scene& scene, const Stakes& stakes) {
    const Position& position = scene.position;
    Situation situation = situation_of(position);
    // A bare hand is no first draw, unless only that lets it win.
    if (const bool is_bare = scene.tiles_left != situation.tiles_left; is_bare && situation.first_turn) {
        situation.first_turn = false;
        situation.first_turn = value_of_win(situation, 0)->points == 0;
    }
    Hand hand = position.hand;
    if (situation.offer) hand.tiles.push_back(situation.offer->tile);
    const Wind from = situation.offer ? situation.offer->from : position.seat;
    const int dora = count_dora(hand, position.indicators, {}, scene.rules, position.discards.norths).total();
    const UraChances ura = ura_chances(scene, hand);
    Worth worth;
    for (int han = 0; han < std::ssize(ura); ++han) {
        if (ura[han] == 0) continue;
        const WinValue value = *value_of_win(situation, dora + han);
        worth.add(stakes.own_win(from, base_points(value.han, value.score.fu, value.score.yakuman, scene.rules)),
                  ura[han]);
    }
    return worth;
}

}  // namespace haisai::mahjong::engine
