#include "mahjong/danger/threats.hpp"

#include "mahjong/scoring/points.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {

Profiles profiles_of(const Position& position) {
    return profiles_of(position, unseen_tiles(position), assumed_tiles_left(position));
}

const Profile& profile_at(const Profiles& profiles, Wind seat) {
    return *std::ranges::find(profiles, seat, &Profile::seat);
}

Chances deal_in_to_any(const Profiles& profiles) {
    Chances chances{};
    for (const Profile& profile : profiles) {
        for (const Kind kind : all_kinds) chances[kind] += (1 - chances[kind]) * profile.deal_in(kind);
    }
    return chances;
}

double ron_cost(const Profile& profile, Tile tile, const Position& position) {
    const bool is_dora = tile.is_red() || dora_counts(position)[tile.kind()] > 0;
    return profile.ron_points * (is_dora ? fitted_profile(position.rules).dora_premium : 1) +
           position.honba * points_per_honba(position.rules);
}

std::vector<Wind> threatening_seats(const Position& position) {
    std::vector<Wind> seats;
    for (const Profile& profile : profiles_of(position)) {
        if (profile.is_likely_waiting()) seats.push_back(profile.seat);
    }
    std::ranges::sort(seats);
    return seats;
}

std::vector<OpponentThreat> threats_of(const Position& position) {
    std::vector<OpponentThreat> threats;
    for (const Profile& profile : profiles_of(position)) {
        OpponentThreat threat{profile.seat, profile.riichi, profile.tenpai, 0, static_cast<NumberSuit>(profile.suit),
                              profile.flush};
        double all_waits = 0;
        double all_costs = 0;
        for (const Kind kind : all_kinds) {
            threat.tiles[kind] = {Tile(kind), profile.deal_in(kind)};
            all_waits += profile.waits[kind];
            all_costs += profile.waits[kind] * ron_cost(profile, Tile(kind), position);
        }
        threat.points = all_waits > 0 ? all_costs / all_waits : profile.ron_points;
        threats.push_back(threat);
    }
    std::ranges::sort(threats, {}, &OpponentThreat::seat);
    return threats;
}

}  // namespace haisai::mahjong
