#pragma once

// Which discard is worth most, drawing alone from the unseen tiles.

#include <memory>
#include <optional>
#include <vector>

#include "mahjong/table/position.hpp"
#include "mahjong/value/figures.hpp"
#include "mahjong/value/state.hpp"

namespace haisai::mahjong {

namespace value {
class Graph;
}

/// The most hands that one search holds. It bounds the memory, and roughly the time.
inline constexpr int search_budget = 700'000;

struct ValueOptions {
    /// 0 to 18, and no more than the unseen tiles.
    int draws = 0;
    /// Allows one exchange beyond the shortest way. A discard that steps back is that exchange.
    bool detours = true;
    Goal goal = Goal::value;
    /// A smaller one leaves out more, sooner.
    int budget = search_budget;
};

/// What the budget kept out of a row.
enum class LeftOut : std::uint8_t {
    nothing,
    detours,
    /// Detours, and most draws and discards far from tenpai: the figures are an estimate.
    most_draws
};

struct ValueRow {
    /// Absent for a hand of 3n+1 tiles.
    std::optional<Tile> discard;
    /// Within the draws asked for.
    Figures figures;
    /// The same for 0 draws and up, as far as a third of the unseen tiles; empty if more than that were asked for.
    std::vector<Figures> by_draws;
    /// "most-draws": detours too, and the figures are estimated from a sample of the draws.
    LeftOut left_out = LeftOut::nothing;
    /// Of a tenpai hand not yet in riichi: the waits that have no yaku by ron unless it declares.
    TileSet no_yaku_by_ron;
    /// Where the row's strategy starts in the graph.
    value::State start;
};

/// The rows, and the graph that holds their strategies.
struct Evaluation {
    /// Best first. In riichi only the drawn tile has a row.
    std::vector<ValueRow> rows;
    std::shared_ptr<value::Graph> graph;
};

/// Fills a table as widely as the budget allows, a part at a time, so that a caller can drop it between two parts.
/// Rows of one shanten are searched alike, or those searched further would look better than they are.
class ValueSearch {
public:
    /// Refuses a short hand, a riichi without tenpai, and too many draws.
    [[nodiscard]] static Checked<ValueSearch> begin(const Position& position, const ValueOptions& options);

    /// Searches about this many more `hands`. Returns whether the evaluation is whole; how the work was
    /// divided makes no difference to it.
    bool advance(int hands);
    [[nodiscard]] bool is_whole() const { return stage_ == Stage::done; }
    [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }

private:
    /// Which rows are being searched, and how. A step back is a discard that raises the shanten.
    enum class Stage : std::uint8_t {
        locked,
        plain,
        detours,
        plain_again,
        steps_back,
        sketched_steps_back,
        sketch,
        steps_back_of_sketch,
        done
    };
    struct Candidate {
        std::optional<Tile> discard;
        Hand hand;
        int shanten;
    };
    /// The rows that one stage searches, and the most hands that the graph may then hold.
    struct Batch {
        int shanten;
        value::Breadth breadth;
        int most_hands;
    };
    enum class Progress : std::uint8_t { paused, finished, overflowed };

    ValueSearch(const Position& position, const ValueOptions& options);
    void start_over();
    [[nodiscard]] Batch batch_of(Stage stage) const;
    /// Pauses after this many more `hands`.
    [[nodiscard]] Progress search_batch(const Batch& batch, int hands);
    void add_rows(const Batch& batch);
    void rank_by_draws();
    [[nodiscard]] Stage stage_after_finishing();
    [[nodiscard]] Stage stage_after_overflow();
    [[nodiscard]] Stage stage_for_steps_back() const;
    /// Whether a search that is `growth` times the plain one stays within the budget.
    [[nodiscard]] bool may_fit(int growth) const { return plain_hands_ * growth <= in_full_; }

    Position position_;
    ValueOptions options_;
    /// In tile order.
    SmallVector<Candidate, full_hand> candidates_;
    int least_shanten_ = 0;
    /// The part of the budget for rows searched in full. The rest is kept for sketches, whose own limits make them fit.
    int in_full_;
    int plain_hands_ = 0;
    Stage stage_;
    Evaluation evaluation_;
};

/// A whole search at once.
[[nodiscard]] Checked<Evaluation> evaluate(const Position& position, const ValueOptions& options);

struct Turns {
    /// The seat's draws in a round without calls, and those of them still to come.
    int total;
    int left;
    /// The most draws that one search covers together with every smaller number.
    int most;
};

/// By the seat and the longest river. `left` is at most `most`.
[[nodiscard]] Turns turns_of(const Position& position);

}  // namespace haisai::mahjong
