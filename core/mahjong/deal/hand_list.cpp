#include "mahjong/deal/hand_list.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "common/text.hpp"
#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {
namespace {

/// How far below a title or a heading its hands may start.
constexpr int most_rows_to_hands = 50;
constexpr std::size_t longest_title = 300;

/// In lower case, without spaces, the punctuation of an empty row, or the rules and fences of Markdown.
std::u32string letters_of(std::string_view text) {
    const auto folded = fold_text(text);
    if (!folded) return U"?";
    std::u32string letters;
    for (const char32_t c : folded->chars) {
        // U+001A ends some files from DOS.
        if (!std::u32string_view(U" ,;\"|-:=`\x1A").contains(c)) letters += to_lower(c);
    }
    return letters;
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

// A digit spares most cells the folding.
bool is_blank(std::string_view cell) { return !has_digit(cell) && letters_of(cell).empty(); }

bool is_heading(std::string_view cell) {
    if (has_digit(cell)) return false;
    const std::u32string word = letters_of(cell);
    return word == U"hand" || word == U"hands" || word == U"手牌" || word == U"配牌";
}

/// A typed list may mix its separators, so a line that came in one piece is tried with them all.
std::vector<std::string_view> split_loosely(std::string_view line) {
    constexpr std::array<std::string_view, 6> separators{",", ";", "\t", "|", "、", "，"};
    std::vector<std::string_view> cells;
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.size() && line.size() <= max_text_length; ++at) {
        if (is_digit(line[at])) continue;
        for (const std::string_view separator : separators) {
            if (!line.substr(at).starts_with(separator)) continue;
            cells.push_back(line.substr(start, at - start));
            start = at + separator.size();
        }
    }
    cells.push_back(line.substr(start));
    return cells;
}

/// A row, with the cells that hold a hand picked out.
struct Row {
    int line;
    std::vector<std::string_view> cells;
    /// The filled cells, with their separators.
    std::string whole;
    /// Some cell past the first is filled. A spreadsheet pads a list of one column with empty ones.
    bool is_tabular = false;
    /// Of a tabular row.
    std::vector<int> holders;

    Row(const ListRow& given, std::string_view separator)
        : line(given.line), cells(given.cells.begin(), given.cells.end()) {
        const auto filled = std::ranges::find_if_not(cells.rbegin(), cells.rend(), is_blank).base() - cells.begin();
        for (int i = 0; i < filled; ++i) whole.append(i > 0 ? separator : "").append(cells[i]);
        if (const auto loose = split_loosely(filled == 1 ? cells.front() : ""); loose.size() > 1) cells = loose;
        is_tabular = cells.size() > 1 && !std::ranges::all_of(cells.begin() + 1, cells.end(), is_blank);
        for (int i = 0; is_tabular && i < width(); ++i) {
            if (holds_hand(cells[i])) holders.push_back(i);
        }
    }

    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
    /// For a hand with commas of its own (m1, m2, m3), which a spreadsheet may have saved as semicolons.
    [[nodiscard]] std::string with_commas() const {
        std::string text = whole;
        std::ranges::replace(text, ';', ',');
        return text;
    }
    [[nodiscard]] bool has_hand() const { return !holders.empty() || holds_hand(with_commas()); }
    [[nodiscard]] bool has_heading() const { return holders.empty() && std::ranges::any_of(cells, is_heading); }
    [[nodiscard]] bool has_hand_in(int index) const { return std::ranges::count(holders, index) > 0; }
};

bool is_letter(char32_t c) { return (to_lower(c) >= U'a' && to_lower(c) <= U'z') || c >= U'ぁ'; }

/// Four tiles on end. Capitals alone don't count, though they are mjai's honours: "TILES,SEAT".
bool has_run_of_tiles(std::u32string_view text) {
    constexpr std::size_t run = 4;
    for (std::size_t from = 0; from < text.size(); ++from) {
        for (std::size_t length = run; length <= 4 * run; ++length) {
            const std::u32string_view part = text.substr(from, length);
            if (std::ranges::none_of(part, [](char32_t c) { return is_digit(c) || c > U'z'; })) continue;
            const auto notation = parse_notation(to_utf8(part));
            if (notation && notation->tiles.size() >= run) return true;
        }
    }
    return false;
}

/// A word that is all tiles, or a line that starts with two: "123m foo", "1m2mfoo".
bool has_word_of_tiles(std::u32string_view text) {
    const auto are_tiles = [](std::u32string_view part, std::size_t least) {
        const auto notation = parse_notation(to_utf8(part));
        return std::ranges::any_of(part, is_digit) && notation && notation->tiles.size() >= least;
    };
    for (std::size_t from = 0; from < text.size();) {
        const std::u32string_view word = text.substr(from, text.find_first_of(U" ,;", from) - from);
        if (are_tiles(word, 1)) return true;
        for (std::size_t length = 1; from == 0 && length < word.size(); ++length) {
            if (are_tiles(word.substr(0, length), 2)) return true;
        }
        from += word.size() + 1;
    }
    return false;
}

/// Has a word, and neither a number in front nor tiles, which would make it a row with a mistyped hand.
bool is_title(const Row& row) {
    const bool is_numbered = row.is_tabular && !row.cells[0].empty() && std::ranges::all_of(row.cells[0], is_digit);
    const auto folded = fold_text(row.whole);
    if (is_numbered || !folded || folded->chars.size() > longest_title) return false;
    const auto are_letters = [](char32_t one, char32_t next) { return is_letter(one) && is_letter(next); };
    return std::ranges::adjacent_find(folded->chars, are_letters) != folded->chars.end() &&
           !has_run_of_tiles(folded->chars) && !has_word_of_tiles(folded->chars);
}

/// The column that alone is headed "hand". "Hands, Monday" is a title if the hands below aren't in its first column.
std::optional<HandColumn> named_column(const Row& headings, std::span<const Row> below) {
    if (!headings.is_tabular || std::ranges::count_if(headings.cells, is_heading) != 1) return std::nullopt;
    const auto index = static_cast<int>(std::ranges::find_if(headings.cells, is_heading) - headings.cells.begin());
    below = below.first(std::min<std::size_t>(below.size(), most_rows_to_hands));
    const bool is_borne_out = std::ranges::none_of(below, &Row::has_hand) ||
                              std::ranges::any_of(below, [&](const Row& row) { return row.has_hand_in(index); });
    return is_borne_out ? std::optional(HandColumn{index, headings.width(), true}) : std::nullopt;
}

/// Undoes what keeps a spreadsheet from running a cell ('=A1) or taking it for a date (="2-3").
std::string_view unguarded(std::string_view cell) {
    if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"')) return cell.substr(2, cell.size() - 3);
    return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

ListLine check_row(const Row& row, std::optional<HandColumn>& column) {
    const auto judge_cell = [&](int index) {
        const std::string_view text = unguarded(row.cells[index]);
        return ListLine{row.line, std::string(text), judge_hand(text)};
    };
    const bool reaches_column = column && column->index < row.width();
    if (reaches_column && column->named && (row.width() == column->width || row.has_hand_in(column->index))) {
        return judge_cell(column->index);
    }
    if (row.holders.size() > 1) {
        return {row.line, row.whole,
                refuse(ErrorCode::contradiction, Reason::two_hands_in_row, "hand",
                       {{"first", row.holders[0] + 1}, {"second", row.holders[1] + 1}})};
    }
    if (row.holders.size() == 1) {
        if (!column || !column->named) column = HandColumn{row.holders[0], row.width(), false};
        return judge_cell(row.holders[0]);
    }
    // No cell is a hand: either the hand has commas of its own, or the column's cell is bad.
    const auto fits_table = [&] { return row.width() == column->width; };
    const bool is_bad_cell =
        reaches_column && (row.has_hand() ? fits_table() && row.is_tabular : fits_table() || row.is_tabular);
    return is_bad_cell ? judge_cell(column->index) : ListLine{row.line, row.whole, judge_hand(row.with_commas())};
}

}  // namespace

std::vector<ListLine> check_rows(std::span<const ListRow> given, ListLayout& layout) {
    assert(!layout.column || (layout.column->index >= 0 && layout.column->index < layout.column->width));
    std::vector<Row> rows;
    for (const ListRow& row : given) rows.emplace_back(row, layout.separator);
    std::erase_if(rows, [](const Row& row) { return row.whole.empty(); });

    // Titles stand above the first hand or heading. With neither, each line gets its refusal.
    auto start = layout.past_titles ? rows.end() : std::ranges::find_if(rows, &Row::has_hand);
    if (start != rows.end() && !start->holders.empty()) {
        layout.column = HandColumn{start->holders[0], start->width(), false};
    }
    if (start == rows.end()) start = std::ranges::find_if(rows, &Row::has_heading);

    std::vector<ListLine> lines;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (start == rows.end() || row > start) layout.past_titles = true;
        // Further down, a row with a number in it may well have a cell such as 配牌.
        if (row->has_heading() && !(layout.past_titles && has_digit(row->whole))) {
            if (const auto column = named_column(*row, {row + 1, rows.end()}))
                layout = {layout.separator, true, column};
            continue;
        }
        if (!layout.past_titles && row < start && start - row <= most_rows_to_hands && is_title(*row)) continue;
        lines.push_back(check_row(*row, layout.column));
    }
    layout.past_titles = layout.past_titles || !rows.empty();
    return lines;
}

Checked<void> require_list_size(std::int64_t bytes, std::int64_t lines) {
    if (bytes > max_list_bytes) {
        return refuse(ErrorCode::too_long, Reason::list_too_large, "list", {{"megabytes", max_list_bytes >> 20}});
    }
    if (lines <= max_list_lines) return {};
    return refuse(ErrorCode::too_long, Reason::list_too_many_lines, "list", {{"max", max_list_lines}});
}

}  // namespace haisai::mahjong
