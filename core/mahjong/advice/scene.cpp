#include "mahjong/advice/scene.hpp"

namespace haisai::mahjong {

Scene::Scene(const Position& at, int left, const ProfileWeights& weights)
    : position(at),
      tiles_left(left),
      unseen(unseen_tiles(at)),
      copy_weight(100.0F / static_cast<float>(std::max(unseen.total(), 40))),
      dora(dora_counts(at)),
      profiles(profiles_of(at, unseen, left, weights)) {
    for (const Kind kind : {first_dragon, first_dragon + 1, first_dragon + 2, kind_of(at.round), kind_of(at.seat)})
        ++honour_han[kind];
    for (const Profile& profile : profiles) {
        for (const Kind kind : all_kinds) {
            risk[kind] += (1 - risk[kind]) * profile.deal_in(kind);
            later_risk[kind] += profile.waits[kind] / static_cast<float>(profiles.size());
        }
    }
}

int Scene::dora_in(const Hand& hand) const {
    int han = 0;
    for (const Tile tile : hand.tiles) han += dora_in(tile);
    for (const Call& call : hand.calls) {
        for (const Tile tile : call.tiles) han += dora_in(tile);
    }
    return han;
}

}  // namespace haisai::mahjong
