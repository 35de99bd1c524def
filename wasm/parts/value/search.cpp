#include <algorithm>

#include "mahjong.hpp"
#include "mahjong/value/explain.hpp"
#include "mahjong/value/searches.hpp"

namespace haisai::wasm {

/// A position, and the bytes that it came as: they tell whether it has been asked about before.
struct AskedPosition {
    Position position;
    std::string_view bytes;
};

template <>
struct Convert<AskedPosition> : Convert<Position> {
    static void read(Reader& in, AskedPosition& asked) {
        const std::size_t start = in.place();
        wasm::read(in, asked.position);
        asked.bytes = in.read_since(start);
    }
};

struct SearchOptions {
    std::optional<Whole<0, max_draws>> draws;
    bool detours = true;
    Goal goal = Goal::value;
};

struct ExplainOptions {
    SearchOptions search;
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
constexpr Layout layout<ExplanationView>{.inlined = "explanation"};

namespace {

using Rows = std::vector<ValueRowView>;

/// Each `load()` makes a module, and so has searches of its own.
ValueSearches searches;

ValueQuestion question_of(const AskedPosition& asked, const SearchOptions& options) {
    const int draws = options.draws ? static_cast<int>(options.draws->value) : turns_of(asked.position).left;
    return {asked.bytes, asked.position, {.draws = draws, .detours = options.detours, .goal = options.goal}};
}

Rows view_of(const std::vector<ValueRow>& rows) {
    return mapped(rows, [](const ValueRow& row) { return ValueRowView{row, row.left_out != LeftOut::nothing}; });
}

Checked<Rows> evaluate_position(const AskedPosition& asked, const SearchOptions& options) {
    return searches.afresh(question_of(asked, options)).transform([](const Evaluation& found) {
        return view_of(found.rows);
    });
}

Checked<std::optional<Rows>> evaluate_step(const AskedPosition& asked, const SearchOptions& options) {
    return searches.step(question_of(asked, options)).transform([](const auto& rows) {
        return rows.transform(view_of);
    });
}

template <class Item>
void sort_by_share(std::vector<Item>& items) {
    std::ranges::stable_sort(items, std::greater(), &Item::share);
}

Checked<ExplanationView> explain_value(const AskedPosition& asked, const ExplainOptions& options) {
    const ValueQuestion question = question_of(asked, options.search);
    const auto evaluation = searches.covering(question);
    if (!evaluation) return std::unexpected(evaluation.error());
    const auto row = std::ranges::find(evaluation->rows, options.discard, &ValueRow::discard);
    if (row == evaluation->rows.end()) return refuse(ErrorCode::contradiction, Reason::no_such_row, "discard");
    ExplanationView view{explain(*evaluation, *row, asked.position.hand, question.options.draws)};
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

HAISAI_BINDINGS(search, bind<evaluate_position>("evaluate", "position", "options"),
                bind<evaluate_step>("evaluateStep", "position", "options"),
                bind<explain_value>("explainValue", "position", "options"))

}  // namespace haisai::wasm
