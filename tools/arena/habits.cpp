#include "arena/habits.hpp"

namespace haisai::arena {

float Habits::liking(const Appraisal& move, const Scene& scene) const {
    // About what dealing in costs.
    constexpr float final_points_of_ron = 10;
    const bool is_claim = move.move.type == MoveType::chi || move.move.type == MoveType::pon;
    float liking = is_claim && scene.position.hand.is_closed() ? -reluctance : 0;
    if (!move.discard) return liking;
    const auto is_tenpai = [&] {
        const Hand& hand = scene.position.hand;
        return hand.has_drawn() && shanten(hand, scene.position.rules) <= 0;
    };
    for (const Profile& each : scene.profiles) {
        const float cost = final_points_of_ron * each.deal_in(move.discard->kind());
        if (!each.riichi) {
            liking += is_claim ? 0 : blindness * cost / 2;
        } else if (!is_tenpai()) {
            liking -= fear_of_riichi * cost;
        }
    }
    return liking;
}

Habits any_habits(Random& random) {
    if (random.below(3) == 0) return {};
    const auto up_to = [&](float most) { return most * static_cast<float>(random.below(101)) / 100; };
    return {.fear_of_riichi = up_to(2), .blindness = up_to(1), .reluctance = up_to(0.4F)};
}

}  // namespace haisai::arena
