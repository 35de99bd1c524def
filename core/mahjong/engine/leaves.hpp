#pragma once

// A hand too far from tenpai to search is taken for a mix of model hands: each needs so many useful tiles, is closed or
// open, and wins so much. The search values the models like any other hand, so a leaf knows the goal and the danger,
// and the network only says which models the tiles are like. It learns that from the search itself.

#include "mahjong/engine/aims.hpp"
#include "mahjong/engine/reach.hpp"
#include "mahjong/scoring/scorer.hpp"

namespace haisai::mahjong::engine {

enum Route : std::uint8_t { closed_route, open_route, route_count };

/// The chance that a turn brings a model hand nearer, by the steps that it has yet to take to tenpai, from one.
inline constexpr std::array step_chances{0.27F, 0.22F, 0.3F, 0.38F, 0.45F, 0.45F};
inline constexpr int step_count = step_chances.size();
inline constexpr int size_count = 4;

/// What a model hand's wait wins with, at each opponent's discard or own draw.
inline constexpr float model_ron_silently = 0.042F;
inline constexpr float model_ron_in_riichi = 0.024F;
inline constexpr float model_tsumo = 0.072F;

/// Without riichi and by ron.
[[nodiscard]] HandScore model_score(Route route, int size);

/// The last model is a hand that goes nowhere.
inline constexpr int model_count = route_count * step_count * size_count + 1;
[[nodiscard]] constexpr int model_of(Route route, int step, int size) {
    return (route * step_count + step) * size_count + size;
}

/// The share of each model.
using Mix = std::array<float, model_count>;

/// The outputs are logarithms of shares: the routes and going nowhere, and then for each route its steps and sizes.
[[nodiscard]] Mix mix_from(const LeafNetwork::Output& output, bool is_closed);

struct LeafFacts {
    const Holding& holding;
    const Aim& aim;
    const Reach& reach;
    int dora;
    int draws;
};

[[nodiscard]] LeafNetwork::Input leaf_input(const Scene& scene, const Supply& supply, const LeafFacts& facts);

}  // namespace haisai::mahjong::engine
