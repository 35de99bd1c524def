#pragma once

// Follows the best play forwards from one hand, and counts where it ends. The search knows only the pay; this gives
// every other figure, by the same decisions.

#include <optional>

#include "mahjong/engine/graph.hpp"

namespace haisai::mahjong::engine {

struct Forecast {
    Worth worth;
    /// The chance that the hand is given up; and that a hand which is kept ends in a draw without tenpai, and with it.
    float folds = 0;
    std::array<float, 2> draws{};
    /// The chance of a win that the search followed to its last tile, and of one with each yaku and on each tile.
    float wins_seen = 0;
    std::array<float, yaku_count> yaku{};
    ByKind winning_tiles{};
    /// The chance of a win beyond the leaves. Of these only the riichi is among `yaku`.
    std::array<float, route_count> far_wins{};
};

class Forecaster {
public:
    explicit Forecaster(Graph& graph);

    /// Of a node that is reached with the move itself.
    [[nodiscard]] Forecast of(int node, Manner manner) {
        return value::remembered(known_, manner_count * node + manner, [&] { return make(node, manner); });
    }

private:
    /// The chance of passing each point at which something can be lost.
    struct Traffic {
        Losses losses;
        FoldCosts folding;
        float wins_with_stick = 0;
    };
    /// The chance that one node wins in each manner and way.
    using Won = std::array<std::array<float, way_count>, manner_count>;
    struct Visit {
        const Graph::Node& node;
        const Prospects& prospects;
        const Plan& plan;
        Won won{};
    };

    [[nodiscard]] Forecast make(int node, Manner manner);
    [[nodiscard]] Curve& arrivals_at(int node);
    /// `manner` is forced on the first lap, if given.
    void follow(const Graph::Node& node, Curve arrivals, std::optional<Manner> manner);
    void follow_leaf(const Graph::Node& leaf, const Curve& arrivals);
    /// These return what goes on.
    [[nodiscard]] Both through_lap(Visit& visit, Manner manner, int draws, Both chance);
    [[nodiscard]] Both through_silent_turn(Visit& visit, int draws, Both chance);
    [[nodiscard]] Both through_riichi_turn(Visit& visit, Manner manner, int draws, Both chance);
    void win(Visit& visit, Manner manner, Way way, Both chance);
    void discard(int choice, int draws, Both chance);
    void count_wins(const Visit& visit);
    [[nodiscard]] float total_of(Figure figure) const;

    Graph& graph_;
    const Horizon& horizon_;
    const Planner& planner_;
    std::vector<Losses> losses_;
    std::vector<FoldCosts> fold_costs_;
    /// For each node, its place in `arrivals_`, or -1.
    std::vector<int> places_;
    std::vector<Curve> arrivals_;
    value::Memo<Forecast> known_;
    Traffic traffic_;
    Forecast forecast_;
};

}  // namespace haisai::mahjong::engine
