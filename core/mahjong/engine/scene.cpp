#include "mahjong/engine/scene.hpp"

#include "mahjong/danger/threats.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong::engine {

Scene::Scene(const Position& at, const ProfileWeights& weights)
    : position(at),
      rules(at.rules),
      tiles_left(assumed_tiles_left(at)),
      unseen(unseen_tiles(at)),
      unseen_total(std::max(unseen.total(), 1)),
      dora(dora_counts(at)),
      profiles(profiles_of(at, unseen, tiles_left, weights)),
      dora_premium(weights.dora_premium) {
    for (const Kind kind : {first_dragon, first_dragon + 1, first_dragon + 2, kind_of(at.round), kind_of(at.seat)})
        ++honour_han[kind];
    value_honours = kinds_with(honour_han, 1);
    std::ranges::copy(deal_in_to_any(profiles), risk.begin());
    for (const Profile& profile : profiles) {
        opponents_in_riichi += profile.riichi ? 1 : 0;
        for (const Kind kind : all_kinds) {
            if (profile.riichi && profile.waits[kind] > 0) safe_from_riichi = safe_from_riichi - TileSet{kind};
        }
    }
}

}  // namespace haisai::mahjong::engine
