#pragma once

// Weighs each legal move of a position: first at a glance, and then closely where it may be the best.

#include <memory>

#include "mahjong/engine/forecast.hpp"
#include "mahjong/game/moves.hpp"

namespace haisai::mahjong::engine {

/// How closely moves are looked at.
struct Thoroughness {
    /// Of a hand at tenpai, and one step from it.
    std::array<Depth, far_distance> near;
    /// A farther hand is followed for a turn if it trails the best by less than this share of what that is worth.
    std::optional<float> followed;
    /// Hands two steps away that are then this near are searched to the end, to put them in order.
    std::optional<float> searched;
};

inline constexpr Thoroughness full_effort{{2, 2}, 0.25F, 0.12F};
/// For self-play and the weaker computer players.
inline constexpr Thoroughness quick_effort{{1, 0}};

/// The most hands that one position may make. Past it the adviser starts again with less.
inline constexpr int hand_budget = 120'000;

/// One way to make a move: a chi or pon has one for each discard after it.
struct Line {
    Move move;
    std::optional<Tile> discard;
    /// A tile that an opponent may win on at once.
    std::optional<Tile> exposed;
    /// Of 3n+1 tiles. Absent if the move ends the round.
    std::optional<Hand> hand;
    Graph* graph = nullptr;
    Holding holding;
    Manner manner = silently;
    int distance = 0;
    /// Another discard would leave the hand nearer.
    bool steps_back = false;
    Depth depth = estimated;
    int node = 0;
    /// The share of the node's worth that counts; the rest is that of a hand that goes nowhere.
    float trust = 1;
    /// Where it was followed for a turn, if it has been searched since.
    std::optional<int> followed_node;
    /// The endings that the move itself brings, and their chance.
    Worth at_once;
    float ends = 0;
    float pay = 0;
};

class Adviser {
public:
    /// `position` outlives it, and has a whole hand. `moves` are its legal ones.
    Adviser(const Position& position, const Moves& moves, const Goal& goal, const Thoroughness& effort,
            const Model& model);

    /// The best line of each move, best first. Of equal moves a win stays first.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    [[nodiscard]] Forecast forecast_of(const Line& line);
    /// A gap between two lines that is less than this may be the adviser's own error.
    [[nodiscard]] float error_between(const Line& one, const Line& other) const;
    [[nodiscard]] Workshop& workshop() { return workshop_; }
    [[nodiscard]] const Scene& scene() const { return workshop_.scene; }

private:
    struct Search {
        Search(Workshop& workshop, const Setting& setting, const Holding& start) : graph(workshop, setting, start) {}

        Graph graph;
        std::optional<Forecaster> forecaster;
        /// The nodes of each line that was followed and then searched.
        std::vector<std::pair<int, int>> twins;
        /// What following found beyond searching, on average over those.
        std::optional<Worth> lift;
    };

    /// False if the budget ran out.
    [[nodiscard]] bool weigh(const Moves& moves, const Thoroughness& effort);
    void add_lines(const Move& move);
    void add_discard(const Move& move, const Hand& hand, Tile tile, Graph& graph);
    void add_claim(const Move& move);
    void add_replacement(const Move& move);
    void add_line(Line line);
    void glance(Line& line, const Thoroughness& effort);
    void follow_contenders(const Thoroughness& effort);
    void search_contenders(Search& search, float margin);
    [[nodiscard]] bool contends(const Line& line, float best, float margin) const;
    void look(Line& line, Depth depth);
    [[nodiscard]] const Worth& lift_of(Search& search);
    [[nodiscard]] Graph& graph_for(const Setting& setting, const Hand& start);
    [[nodiscard]] Setting after_own_discard() const;

    const Position& position_;
    Workshop workshop_;
    bool can_win_;
    std::vector<std::unique_ptr<Search>> searches_;
    std::vector<Line> lines_;
};

}  // namespace haisai::mahjong::engine
