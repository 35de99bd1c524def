#include <algorithm>

#include "mahjong.hpp"
#include "mahjong/value/explain.hpp"
#include "mahjong/value/searches.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<Figures>{.name = "ValueFigures"};

struct ValueOptionsView {
    std::optional<Whole<0, max_draws>> draws;
    bool detours = true;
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
    bool partial;
};
template <>
constexpr Layout layout<ValueRowView>{.inlined = "row"};

template <>
constexpr Layout layout<UsefulDraw>{.renamed = "is_swap:swap"};
template <>
constexpr Layout layout<FinalWait>{.renamed = "waits:tiles"};
template <>
constexpr Layout layout<Explanation>{.hidden = "yaku"};

struct YakuShare {
    Yaku key;
    double share;
};

struct ExplanationView {
    Explanation explanation;
    std::vector<YakuShare> yaku;
};
template <>
constexpr Layout layout<ExplanationView>{.name = "ValueExplanation", .inlined = "explanation"};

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

Rows view_of(const std::vector<ValueRow>& rows) {
    return mapped(rows, [](const ValueRow& row) { return ValueRowView{row, row.left_out != LeftOut::nothing}; });
}

Checked<Rows> evaluate_position(const Position& position, const ValueOptionsView& options) {
    return searches.afresh({fingerprint_of(position), position, options_at(position, options)})
        .transform([](const Evaluation& found) { return view_of(found.rows); });
}

Checked<std::optional<Rows>> evaluate_step(const Position& position, const ValueOptionsView& options) {
    return searches.step({fingerprint_of(position), position, options_at(position, options)})
        .transform([](const auto& rows) { return rows.transform(view_of); });
}

template <class Item>
void sort_by_share(std::vector<Item>& items) {
    std::ranges::stable_sort(items, std::greater(), &Item::share);
}

Checked<ExplanationView> explain_value(const Position& position, const ExplainOptions& options) {
    const ValueOptions wanted = options_at(position, options.search);
    const auto evaluation = searches.covering({fingerprint_of(position), position, wanted});
    if (!evaluation) return std::unexpected(evaluation.error());
    const auto row = std::ranges::find(evaluation->rows, options.discard, &ValueRow::discard);
    if (row == evaluation->rows.end()) return refuse(ErrorCode::contradiction, Reason::no_such_row, "discard");
    ExplanationView view{explain(*evaluation, *row, position.hand, wanted.draws)};
    for (int index = 0; index < yaku_count; ++index) {
        if (const double share = view.explanation.yaku[index]; share > 0)
            view.yaku.push_back({static_cast<Yaku>(index), share});
    }
    sort_by_share(view.explanation.draws);
    sort_by_share(view.explanation.waits);
    sort_by_share(view.yaku);
    return view;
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
