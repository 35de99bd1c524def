#include "arena/leaf_lessons.hpp"

namespace haisai::arena {
namespace {

using namespace mahjong;
using namespace mahjong::engine;

/// Every move contends.
constexpr Thoroughness teacher{{0, full_effort.near[1]}, 1e9F};

/// The gain over going nowhere: now, under a new riichi, and some turns later; and the chance of winning.
using Figures = std::array<float, 4>;
constexpr int turns_later = 4;

class Ruler {
public:
    explicit Ruler(Graph& graph) : graph_(graph), forecaster_(graph), nowhere_(graph.models().back()) {
        const float good_hand = graph.pay_of(graph.models()[model_of(open_route, 0, 1)], silently);
        unit_ = std::max(good_hand - graph.pay_without_hand(), graph.workshop().tariff.scale);
        for (const int model : graph.models()) models_.push_back(figures_of(model, {}));
    }

    [[nodiscard]] const Graph& graph() const { return graph_; }
    [[nodiscard]] const std::vector<Figures>& models() const { return models_; }

    /// Without what the safe tiles `beyond` the models' are worth.
    [[nodiscard]] Figures figures_of(int node, const Exposure& beyond) {
        const auto gain = [&](int draws) {
            const Planner& planner = graph_.planner();
            return (graph_.node(node).pay[draws] - graph_.node(nowhere_).pay[draws] -
                    planner.weight_of_safe_tiles(draws) * planner.folding().added_by(beyond, draws)) /
                   unit_;
        };
        const int draws = graph_.horizon().draws();
        return {gain(draws)[calm], gain(draws)[alarmed], gain(std::max(draws - turns_later, 0))[calm],
                forecaster_.of(node, silently).worth[wins]};
    }

private:
    Graph& graph_;
    Forecaster forecaster_;
    int nowhere_;
    float unit_;
    std::vector<Figures> models_;
};

}  // namespace

void add_leaf_lessons(Samples& samples, const Position& position, const Model& model) {
    Adviser adviser(position, legal_moves(situation_of(position)), NamedGoal::placement, teacher, model);
    std::optional<Ruler> ruler;
    bool is_first = true;
    for (const Line& line : adviser.lines()) {
        if (line.depth != (line.distance < far_distance ? teacher.near[1] : one_turn) || line.distance == 0) continue;
        Graph& graph = *line.graph;
        const int draws = graph.horizon().draws();
        if (graph.node(line.node).is_tenpai || draws < line.distance) continue;
        if (!ruler || &ruler->graph() != &graph) ruler.emplace(graph);
        samples.add("leaves", std::exchange(is_first, false),
                    graph.input_of(line.holding, adviser.workshop().aims.of(line.holding), draws),
                    ruler->figures_of(line.node, graph.beyond_models(graph.exposure_of(line.holding))),
                    ruler->models());
    }
}

}  // namespace haisai::arena
