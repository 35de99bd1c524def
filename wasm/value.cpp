#include <emscripten/bind.h>

#include <limits>

#include "mahjong/tiles/notation.hpp"
#include "mahjong/value/explain.hpp"
#include "packer.hpp"
#include "position.hpp"

namespace haisai::wasm {
namespace {

using namespace mahjong;

/// Some 20 ms of work.
constexpr int hands_in_a_step = 15'000;

/// The last search, so that it can go on, and its rows unfold without another. The wrapper's `question` names all
/// that went into it but the draws.
struct Kept {
    std::string question;
    int draws = 0;
    std::optional<ValueSearch> search;

    [[nodiscard]] bool covers(int wanted) const {
        return search->is_whole() && wanted < std::ssize(search->evaluation().rows.front().by_draws);
    }
};

enum class Work : std::uint8_t { afresh, one_step, explanation };

/// `convert(position, evaluation, options, draws)`, or null after a step that was not the last.
val with_search(const val& given, const val& options, Work work,
                val (*convert)(const Position&, const Evaluation&, const val&, int)) {
    static Kept kept;
    const auto position = read_position(given);
    if (!position) return refusal(position.error());
    const auto checked_draws = whole_number(options["draws"].as<double>(), 0, max_draws, "draws");
    if (!checked_draws) return refusal(checked_draws.error());
    const auto draws = static_cast<int>(*checked_draws);
    const auto question = options["question"].as<std::string>();
    const bool is_kept = work != Work::afresh && kept.question == question &&
                         (kept.draws == draws || (work == Work::explanation && kept.covers(draws)));
    if (!is_kept) {
        // The old graph goes first: two large ones would not fit in memory.
        kept = {};
        auto search = ValueSearch::begin(*position, {.draws = draws,
                                                     .detours = read_flag(options["detours"]),
                                                     .goal = static_cast<Goal>(options["goal"].as<int>())});
        if (!search) return refusal(search.error());
        kept = {question, draws, std::move(*search)};
    }
    if (!kept.search->advance(work == Work::one_step ? hands_in_a_step : std::numeric_limits<int>::max()))
        return val::null();
    return convert(*position, kept.search->evaluation(), options, draws);
}

void pack_tile(Packer& packer, std::optional<Tile> tile) {
    packer.number(tile ? 1 : 0);
    if (tile) packer.tile(*tile);
}

val pack_rows(const Position&, const Evaluation& evaluation, const val&, int) {
    Packer packer;
    const auto pack_figures = [&](const Figures& figures) {
        for (const double figure : {figures.tenpai, figures.win, figures.value, figures.riichi ? 1.0 : 0.0})
            packer.number(figure);
    };
    packer.list(evaluation.rows, [&](const ValueRow& row) {
        packer.number(static_cast<int>(row.left_out));
        pack_tile(packer, row.discard);
        pack_figures(row.figures);
        packer.tiles(row.no_yaku_by_ron);
        packer.list(row.by_draws, pack_figures);
    });
    return packer.finish();
}

val pack_explanation(const Position& position, const Evaluation& evaluation, const val& options, int draws) {
    std::optional<Tile> discard;
    if (const std::string text = read_text(options["discard"]); !text.empty()) {
        const auto tile = parse_tile(text);
        if (!tile) return refusal(in_field(tile.error(), "discard").error());
        discard = *tile;
    }
    const auto row = std::ranges::find(evaluation.rows, discard, &ValueRow::discard);
    if (row == evaluation.rows.end())
        return refusal(refuse(ErrorCode::contradiction, Reason::no_such_row, "discard").error());
    const Explanation found = explain(evaluation, *row, position.hand, draws);
    Packer packer;
    packer.list(found.draws, [&](const UsefulDraw& draw) {
        packer.tile(draw.tile);
        packer.number(draw.left);
        pack_tile(packer, draw.discard);
        for (const double figure : {draw.is_swap ? 1.0 : 0.0, draw.value, draw.share}) packer.number(figure);
    });
    packer.list(found.waits, [&](const FinalWait& wait) {
        packer.tiles(wait.waits);
        packer.number(wait.share);
    });
    val yaku = val::array();
    for (int index = 0; index < yaku_count; ++index) {
        if (found.yaku[index] > 0)
            append(yaku, object({{"key", yaku_key(static_cast<Yaku>(index))}, {"share", found.yaku[index]}}));
    }
    return object({{"tables", packer.finish()}, {"yaku", yaku}});
}

val evaluate_position(const val& given, const val& options) {
    return with_search(given, options, Work::afresh, pack_rows);
}
val evaluate_step(const val& given, const val& options) {
    return with_search(given, options, Work::one_step, pack_rows);
}
val explain_value(const val& given, const val& options) {
    return with_search(given, options, Work::explanation, pack_explanation);
}

val value_limits(const val& given) {
    return answer(read_position(given), [](const Position& position) {
        const Turns turns = turns_of(position);
        return object({{"drawsInRound", turns.total},
                       {"drawsLeft", turns.left},
                       {"mostDraws", turns.most},
                       {"budget", search_budget}});
    });
}

EMSCRIPTEN_BINDINGS(value) {
    emscripten::function("evaluate", evaluate_position);
    emscripten::function("evaluateStep", evaluate_step);
    emscripten::function("explainValue", explain_value);
    emscripten::function("valueLimits", value_limits);
}

}  // namespace
}  // namespace haisai::wasm
