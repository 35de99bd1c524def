#pragma once

// Finds the hands of a list, whose lines have been split into cells. docs/tenhou.md gives the rules.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mahjong/deal/verdict.hpp"

namespace haisai::mahjong {

/// Room for the CSV of a million verdicts.
inline constexpr std::int64_t max_list_bytes = 64 << 20;
inline constexpr int max_list_lines = 1'000'000;

struct ListRow {
    /// From 1, counting blank lines too, as an editor does.
    int line;
    std::vector<std::string> cells;
};

/// Where the table being read has its hands.
struct HandColumn {
    int index;
    /// The cells of a row.
    int width;
    /// It is headed "hand", so it counts even where another column holds a hand too.
    bool named;
};

/// What the rows so far have shown. A long list is read in parts, and this carries over.
struct ListLayout {
    /// What stood between the cells.
    std::string separator = ",";
    bool past_titles = false;
    std::optional<HandColumn> column;
};

struct ListLine {
    int line;
    /// The hand's cell, or else the whole row.
    std::string text;
    Checked<Verdict> verdict;
};

/// A line for each row but blank ones, titles and headings.
[[nodiscard]] std::vector<ListLine> check_rows(std::span<const ListRow> rows, ListLayout& layout);

[[nodiscard]] Checked<void> require_list_size(std::int64_t bytes, std::int64_t lines);

}  // namespace haisai::mahjong
