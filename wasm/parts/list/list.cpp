// What the package's checkHands asks of the core, once it has split a list into rows.

#include "mahjong/deal/hand_list.hpp"
#include "mahjong/deal/simulation.hpp"
#include "parts/deal/win_forms.hpp"

namespace haisai::wasm {

struct CheckedHand {
    /// From 1, counting blank lines too.
    int line;
    Verdict verdict;
};
template <>
constexpr Layout layout<CheckedHand>{.inlined = "verdict"};

struct UnreadLine {
    int line;
    /// The line, or its cell of a table. The refusal's `at` is a place in this.
    std::string text;
    InputError refusal;
};

using CheckedLine = std::variant<CheckedHand, UnreadLine>;
template <>
constexpr Layout layout<CheckedLine>{.name = "CheckedLine"};

template <>
constexpr Layout layout<ListLayout>{.omits_absent = true};

struct CheckedRows {
    std::vector<CheckedLine> lines;
    ListLayout layout;
};

namespace {

CheckedRows check(const std::vector<ListRow>& rows, ListLayout so_far) {
    auto lines = mapped(check_rows(rows, so_far), [](const ListLine& found) -> CheckedLine {
        if (found.verdict) return CheckedHand{found.line, *found.verdict};
        return UnreadLine{found.line, found.text, found.verdict.error()};
    });
    return {std::move(lines), so_far};
}

using Size = Whole<0, max_deal_number>;

Checked<void> require_size(Size bytes, Size lines) { return require_list_size(bytes.value, lines.value); }

}  // namespace

EMSCRIPTEN_BINDINGS(list) {
    bind<check>("checkHands", "rows", "layout");
    bind<require_size>("requireSize", "bytes", "lines");
}

}  // namespace haisai::wasm
