#include "mahjong/deal/hand_list.hpp"

#include <utility>
#include <vector>

#include "common/text.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {
namespace {

constexpr std::string_view separators = ",;\t";
constexpr std::size_t max_row_bytes = 1 << 16;
constexpr int max_lines_in_cell = 20;

bool has_odd_quotes(std::string_view line) { return std::ranges::count(line, '"') % 2 != 0; }

/// A line's cells. A cell in double quotes may hold separators, and doubles the quotes inside it.
std::vector<std::string> cells_of(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        std::string& cell = cells.back();
        if (quoted && line.substr(i).starts_with("\"\"")) {
            cell += line[i++];
        } else if (line[i] == '"' && (quoted || cell.find_first_not_of(' ') == std::string::npos)) {
            quoted = !quoted;
        } else if (line[i] == separator && !quoted) {
            cells.emplace_back();
        } else {
            cell += line[i];
        }
    }
    return cells;
}

/// In lower case, without spaces or the punctuation of an empty row.
std::u32string letters_of(std::string_view text) {
    const auto folded = fold_text(text);
    if (!folded) return U"?";
    std::u32string letters;
    for (const char32_t c : folded->chars) {
        // U+001A ends some files from DOS.
        if (!std::u32string_view(U" ,;\"\x1A").contains(c)) letters += to_lower(c);
    }
    return letters;
}

bool is_heading(std::string_view cell) {
    const std::u32string word = letters_of(cell);
    return word == U"hand" || word == U"hands" || word == U"手牌" || word == U"配牌";
}

}  // namespace

Checked<Verdict> judge_hand(std::string_view text) {
    const auto notation = parse_notation(text);
    if (!notation) return in_field(notation.error(), "hand");
    auto hand = to_hand(*notation);
    if (!hand) return in_field(hand.error(), "hand");
    if (auto full = require_full(*hand); !full) return std::unexpected(full.error());
    std::ranges::sort(hand->tiles);
    const int least = shanten(*hand);
    return Verdict{*hand, least, least < 0 ? win_forms(hand->counts()) : WinForms{}};
}

std::optional<ListReader::Column> ListReader::find_heading(std::string_view line) {
    // Spares nearly every line the splitting.
    const std::u32string letters = letters_of(line);
    if (!letters.contains(U"hand") && !letters.contains(U'牌')) return std::nullopt;
    std::optional<Column> best;
    std::size_t most_cells = 0;
    for (const char separator : separators) {
        const auto cells = cells_of(line, separator);
        const auto heading = std::ranges::find_if(cells, is_heading);
        if (heading == cells.end() || cells.size() <= most_cells) continue;
        most_cells = cells.size();
        // Under a lone heading the commas are the hand's own: m1, m2, m3.
        best = Column{cells.size() == 1 ? '\n' : separator, static_cast<std::size_t>(heading - cells.begin())};
    }
    return best;
}

std::string ListReader::hand_in(std::string_view line) const {
    // Far too long for a hand and its notes, and refused as such. Splitting it could take all the memory.
    if (line.size() > max_row_bytes) return std::string(line);
    if (column_ && column_->separator != '\n') {
        auto cells = cells_of(line, column_->separator);
        // A row cut short, or a plain list pasted below the table, is read whole.
        if (column_->index < cells.size()) {
            std::string& cell = cells[column_->index];
            // The apostrophe that keeps a spreadsheet from running the text.
            return cell.starts_with('\'') ? cell.substr(1) : cell;
        }
    }
    // A spreadsheet adds empty cells to a list of one column, and quotes a hand that has commas.
    line = line.substr(0, line.find_last_not_of(",;\t ") + 1);
    const bool is_quoted = line.size() > 1 && line.front() == '"' && line.back() == '"';
    return is_quoted ? cells_of(line, '\n').front() : std::string(line);
}

bool ListReader::holds_hand(std::string_view line) const { return judge_hand(hand_in(line)).has_value(); }

bool ListReader::is_row(std::string_view line) const {
    return column_ && (std::ranges::any_of(line, is_digit) || holds_hand(line));
}

std::string_view ListReader::take_line() {
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    ++lines_read_;
    return line;
}

std::string_view ListReader::take_row() {
    const std::string_view from_row = rest_;
    const std::string_view first = take_line();
    if (!column_ || !has_odd_quotes(first)) return first;
    // A quoted note may span lines. One that runs into a hand was never closed, and must not swallow it.
    ListReader ahead = *this;
    for (int lines = 0; lines < max_lines_in_cell && !ahead.rest_.empty(); ++lines) {
        const std::string_view line = ahead.take_line();
        // Both ends holding a hand are two rows, each with a stray quote such as 5".
        const bool closes = has_odd_quotes(line);
        if (holds_hand(line) && (!closes || holds_hand(first))) break;
        if (!closes) continue;
        *this = ahead;
        return from_row.substr(0, line.data() + line.size() - from_row.data());
    }
    return first;
}

std::optional<ListLine> ListReader::next() {
    while (!rest_.empty()) {
        const int number = lines_read_ + 1;
        const std::string_view row = take_row();
        // Excel takes the separator from a first line "sep=;".
        if (row.empty() || letters_of(row).empty() || (number == 1 && letters_of(row) == U"sep=")) continue;
        const auto heading = find_heading(row);
        if (!heading || is_row(row)) return ListLine{number, hand_in(row)};
        column_ = heading;
    }
    return std::nullopt;
}

Checked<void> require_list_size(std::int64_t bytes) {
    if (bytes <= max_list_bytes) return {};
    return refuse(ErrorCode::too_long, Reason::list_too_large, "list", {{"megabytes", max_list_bytes >> 20}});
}

Checked<void> require_list_length(std::string_view utf8) {
    int lines = 0;
    bool in_line = false;
    for (const char c : utf8) {
        const bool was_in_line = std::exchange(in_line, c != '\r' && c != '\n');
        if (in_line && !was_in_line) ++lines;
    }
    if (lines <= max_list_lines) return {};
    return refuse(ErrorCode::too_long, Reason::list_too_many_lines, "list", {{"max", max_list_lines}});
}

}  // namespace haisai::mahjong
