#include "mahjong/engine/pace.hpp"

namespace haisai::mahjong::engine {
namespace {

constexpr int inputs_of_now = 15;

float urge_to_declare(const Profile& profile) {
    return profile.riichi || profile.is_open ? 0 : profile.wins_round + 0.01F;
}

}  // namespace

Portrait::Portrait(const Scene& scene, const Profile& profile) : tiles_left_(scene.tiles_left) {
    float all_urges = 1e-9F;
    float others_ready = -profile.can_ron;
    for (const Profile& each : scene.profiles) {
        all_urges += urge_to_declare(each);
        others_ready += each.can_ron;
    }
    share_of_riichi_ = urge_to_declare(profile) / all_urges;
    const float usual_points = profile_points * (profile.seat == Wind::east ? 1.5F : 1);
    InputWriter out(now_);
    out.add(profile.riichi, profile.is_open, profile.calls / 2.0, profile.seat == Wind::east, profile.tenpai,
            profile.can_ron, std::sqrt(profile.tenpai), 3 * profile.wins_round, profile.tenpai_at_draw,
            std::log(profile.ron_points / usual_points), std::log(profile.win_points / usual_points));
    out.add(scene.opponents_in_riichi - (profile.riichi ? 1 : 0), others_ready,
            scene.position.discards.riichi.has_value(), scene.position.seat == Wind::east);
}

PaceNetwork::Input Portrait::input_at(Later later) const {
    PaceNetwork::Input input = now_;
    InputWriter out(std::span(input).subspan(inputs_of_now));
    const auto gone = static_cast<float>(std::max(tiles_left_ - later.tiles_left, 0));
    const bool is_alarmed = later.mood == alarmed;
    out.add(later.tiles_left / 35.0, std::max(later.tiles_left - 50, 0) / 10.0,
            std::max(12 - later.tiles_left, 0) / 8.0, gone / 30, 8 / (8 + gone));
    out.add(is_alarmed, is_alarmed ? 2 * share_of_riichi_ : 0, later.own_riichi);
    return input;
}

}  // namespace haisai::mahjong::engine
