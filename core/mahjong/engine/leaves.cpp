#include "mahjong/engine/leaves.hpp"

#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong::engine {
namespace {

/// A sum's logarithm, near 0 for a usual far hand.
float magnitude(float sum, float floor) { return (std::log(sum + floor) + 7) / 3; }

/// Near 1 for a hand that holds a straight, and a third as much for each tile that it lacks.
float nearness_to_straights(const Holding& holding, std::span<const TileSet> kinds) {
    static constexpr std::array<float, 10> by_held{0, 0, 0, 0, 0.004F, 0.012F, 0.04F, 0.11F, 0.33F, 1};
    const TileSet owned = value::kinds_beyond(holding.owned(), {});
    float sum = 0;
    for (const TileSet straight : kinds) sum += by_held[(straight & owned).size()];
    return std::sqrt(sum);
}

void describe_reach(InputWriter& out, const Reach& reach, const Rules& rules, bool is_closed) {
    const float floor = 1e-4F * reach.open + 1e-12F;
    const float all_simples = rules.open_tanyao ? reach.all_simples : 0;
    const float with_yaku = all_simples + reach.value_honour + reach.flush + reach.all_triplets + reach.outside;
    const float closed = reach.wide + reach.seven_pairs + 1e-20F;
    out.add(magnitude(reach.near, 1e-16F) + 2, magnitude(closed, 0), magnitude(reach.open, 1e-12F),
            magnitude(with_yaku, floor), is_closed ? magnitude(closed + 0.3F * with_yaku, 0) : 0);
    out.add(std::log((reach.with_dora + reach.seven_pairs_with_dora) / closed + 1e-3F), reach.pinfu / closed,
            reach.seven_pairs / closed, std::sqrt(reach.seven_pairs / closed));
    for (const float sum : {reach.all_simples, reach.value_honour, reach.flush, reach.all_triplets, reach.outside}) {
        const float share = std::min(sum / (reach.open + 1e-20F), 1.0F);
        out.add(std::sqrt(share), sum / (with_yaku + reach.all_simples - all_simples + floor));
    }
}

}  // namespace

HandScore model_score(Route route, int size) {
    constexpr std::array<std::array<int, size_count - 1>, route_count> han{{{0, 2, 5}, {1, 3, 6}}};
    if (size == size_count - 1) return {.yakuman = 1};
    return {.han = han[route][size], .fu = route == closed_route && size == 0 ? 40 : 30};
}

Mix mix_from(const LeafNetwork::Output& output, bool is_closed) {
    std::array logarithms{is_closed ? output[closed_route] : -100.0F, output[open_route], output[route_count]};
    const auto routes = softmax<route_count + 1>(logarithms.data());
    Mix mix{};
    mix.back() = routes.back();
    for (const Route route : {closed_route, open_route}) {
        const float* own = &output[route_count + 1 + route * (step_count + size_count)];
        const auto steps = softmax<step_count>(own);
        const auto sizes = softmax<size_count>(own + step_count);
        for (int step = 0; step < step_count; ++step) {
            for (int size = 0; size < size_count; ++size)
                mix[model_of(route, step, size)] = routes[route] * steps[step] * sizes[size];
        }
    }
    return mix;
}

LeafNetwork::Input leaf_input(const Scene& scene, const Supply& supply, const LeafFacts& facts) {
    const Holding& holding = facts.holding;
    const Concealed& tiles = holding.concealed();
    LeafNetwork::Input input;
    InputWriter out(input);
    describe_reach(out, facts.reach, scene.rules, holding.is_closed());

    float accepted = 0;
    for (const Kind kind : facts.aim.accepted) accepted += supply.draw[kind] * scene.unseen.counts[kind];
    float honour_han = 0;
    float honour_han_in_pairs = 0;
    for (Kind kind = first_wind; kind < kind_count; ++kind) {
        const int owned = value::count_in(holding.owned(), kind);
        if (owned >= 3) honour_han += scene.honour_han[kind];
        if (owned == 2) honour_han_in_pairs += scene.honour_han[kind] * scene.unseen.counts[kind] / 2.0F;
    }
    const int to_orphans = holding.melds().empty() ? thirteen_orphans_shanten((tiles.held() & orphans).size(),
                                                                              (tiles.paired() & orphans).size())
                                                   : out_of_sight;
    // Many terminals and honours make thirteen orphans the nearest form without making the hand any better.
    const int distance = facts.aim.distance + (facts.aim.distance == to_orphans ? 1 : 0);
    out.add(distance <= 2, distance <= 3, std::min(distance, 6) / 3.0 - 1, 2 * accepted);
    out.add(holding.is_closed(), holding.melds().size() / 2.0, facts.dora / 2.0, facts.dora >= 1, facts.dora >= 3,
            honour_han, honour_han_in_pairs);
    out.add(nearness_to_straights(holding, straights().first(three_colour_straights)),
            nearness_to_straights(holding, straights().subspan(three_colour_straights)));
    out.add(to_orphans <= 4, distance <= 1, distance <= 1 ? 6 * accepted - 1 : 0);
    out.add(facts.draws / 6.0 - 2, std::max(6 - facts.draws, 0) / 3.0, scene.rules.open_tanyao,
            scene.unseen.red[0] + scene.unseen.red[1] + scene.unseen.red[2] - 2, scene.opponents_in_riichi > 0);
    int dora_concealed = std::popcount(holding.concealed_reds());
    int triplets = 0;
    for (const Kind kind : tiles.held()) {
        dora_concealed += scene.dora[kind] * tiles.count(kind);
        triplets += tiles.count(kind) >= 3 ? 1 : 0;
    }
    // No count of honours: the leaves would learn to like them for the company they keep, and hoard lone ones.
    out.add((facts.dora - dora_concealed) / 2.0, tiles.paired().size() / 2.0 - 1, triplets,
            scene.position.seat == Wind::east);
    return input;
}

}  // namespace haisai::mahjong::engine
