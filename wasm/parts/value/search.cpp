#include <algorithm>

#include "mahjong.hpp"
#include "mahjong/value/explain.hpp"
#include "mahjong/value/searches.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<Figures>{.name = "ValueFigures"};

struct ValueOptionsView {
    /// 0 to 18, and no more than the unseen tiles. Default: the `drawsLeft` of `valueLimits`.
    std::optional<Whole<0, max_draws>> draws;
    /// One exchange beyond the shortest way: a swap at equal shanten, or a discard that steps back. Default: true.
    bool detours = true;
    /// Default: "value".
    Goal goal = Goal::value;
};

struct ExplainOptions {
    ValueOptionsView search;
    std::optional<Tile> discard;
};
template <>
constexpr Layout layout<ExplainOptions>{.inlined = "search"};

template <>
constexpr Layout layout<LeftOut>{.first_is_null = true};
template <>
constexpr Layout layout<ValueRow>{.inlined = "figures", .hidden = "start", .renamed = "discard:tile"};

struct ValueRowView {
    ValueRow row;
    /// The search's budget cut the row short, by `leftOut`.
    bool partial;
};
template <>
constexpr Layout layout<ValueRowView>{.inlined = "row"};

template <>
constexpr Layout layout<UsefulDraw>{.renamed = "is_swap:swap"};
template <>
constexpr Layout layout<FinalWait>{.renamed = "waits:tiles"};
template <>
constexpr Layout layout<Explanation>{.name = "ValueExplanation"};

namespace {

using Rows = std::vector<ValueRowView>;

/// Each `load()` makes a module, and so has searches of its own.
ValueSearches searches;

/// Tells whether a position has been asked about before.
std::string fingerprint_of(const Position& position) {
    return val::global("JSON").call<std::string>("stringify", write(position));
}

ValueOptions options_at(const Position& position, const ValueOptionsView& options) {
    const int draws = options.draws ? static_cast<int>(options.draws->value) : turns_of(position).left;
    return {.draws = draws, .detours = options.detours, .goal = options.goal};
}

Rows rows_of(const std::vector<ValueRow>& rows) {
    return mapped(rows, [](const ValueRow& row) { return ValueRowView{row, row.left_out != LeftOut::nothing}; });
}

Checked<Rows> evaluate_position(const Position& position, const ValueOptionsView& options) {
    return searches.afresh({fingerprint_of(position), position, options_at(position, options)})
        .transform([](const Evaluation& found) { return rows_of(found.rows); });
}

Checked<std::optional<Rows>> evaluate_step(const Position& position, const ValueOptionsView& options) {
    return searches.step({fingerprint_of(position), position, options_at(position, options)})
        .transform([](const auto& rows) { return rows.transform(rows_of); });
}

Checked<Explanation> explain_value(const Position& position, const ExplainOptions& options) {
    const ValueOptions wanted = options_at(position, options.search);
    const auto evaluation = searches.covering({fingerprint_of(position), position, wanted});
    if (!evaluation) return std::unexpected(evaluation.error());
    const auto row = std::ranges::find(evaluation->rows, options.discard, &ValueRow::discard);
    if (row == evaluation->rows.end()) return refuse(ErrorCode::contradiction, Reason::no_such_row, "discard");
    return explain(*evaluation, *row, position.hand, wanted.draws);
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
    /// For each discard, best first: the chances of tenpai and of a win, and the expected points, drawing alone.
    bind<evaluate_position>("evaluate", "position", "options");
    /// Some 20 ms of `evaluate`, for a caller that may lose interest: null until a call with the same arguments ends
    /// it.
    bind<evaluate_step>("evaluateStep", "position", "options");
    /// Why the row of `discard` is worth what it is. After `evaluate` of the same position it needs no new search.
    bind<explain_value>("explainValue", "position", "options");
}

}  // namespace haisai::wasm
