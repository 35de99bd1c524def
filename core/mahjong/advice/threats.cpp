#include "mahjong/advice/threats.hpp"

#include "mahjong/advice/adviser.hpp"

namespace haisai::mahjong {

std::vector<OpponentThreat> threats_of(const Position& position) {
    const Scene scene(position, assumed_tiles_left(position), fitted_profile());
    std::vector<OpponentThreat> threats;
    for (const Profile& profile : scene.profiles) {
        OpponentThreat threat{profile.seat, profile.riichi, profile.tenpai, 0, static_cast<NumberSuit>(profile.suit),
                              profile.flush};
        double all_waits = 0;
        double dora_waits = 0;
        for (const Kind kind : all_kinds) {
            threat.tiles[kind] = {Tile(kind), profile.deal_in(kind)};
            all_waits += profile.waits[kind];
            dora_waits += scene.dora[kind] > 0 ? profile.waits[kind] : 0;
        }
        const double on_dora = all_waits > 0 ? dora_waits / all_waits : 0;
        threat.points = profile.ron_points * (1 + on_dora * (fitted_profile().dora_premium - 1)) +
                        position.honba * points_per_honba(position.rules);
        threats.push_back(threat);
    }
    std::ranges::sort(threats, {}, &OpponentThreat::seat);
    return threats;
}

}  // namespace haisai::mahjong
