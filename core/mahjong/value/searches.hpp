#pragma once

// Several searches under way at once, in little more memory than the largest takes alone.

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/value/evaluate.hpp"

namespace haisai::mahjong {

struct ValueQuestion {
    /// Any text that is equal only for equal positions.
    std::string_view position_key;
    const Position& position;
    ValueOptions options;
};

/// Owns searches that are asked for a step at a time, by callers who never say that they have lost interest.
///
/// A whole search keeps its graph until another starts. When the graphs outgrow the budget, that of the search asked
/// for longest ago is dropped. A search that is asked for again after that starts over with priority: it is not dropped
/// again, and the steps of the others go to it until it is whole. So every search that is still wanted ends, and one
/// that is not costs nothing more.
class ValueSearches {
public:
    /// Some 20 ms of work.
    static constexpr int hands_in_a_step = 15'000;
    /// Even an empty graph takes some megabytes.
    static constexpr int most_graphs = 4;
    /// Those without a graph included; of more, the one asked for longest ago is forgotten.
    static constexpr std::size_t most_searches = 1024;

    /// The rows, once the search is whole.
    [[nodiscard]] Checked<std::optional<std::vector<ValueRow>>> step(const ValueQuestion& question);
    /// A whole new search, which is then kept.
    [[nodiscard]] Checked<Evaluation> afresh(const ValueQuestion& question);
    /// An evaluation whose graph covers the draws asked for, from a kept search if there is one.
    [[nodiscard]] Checked<Evaluation> covering(const ValueQuestion& question);

    /// In all the graphs.
    [[nodiscard]] int hands() const;

private:
    struct Entry {
        std::string position_key;
        ValueOptions options;
        /// Absent once its graph is dropped.
        std::optional<ValueSearch> search;
        /// Present once it is whole. They outlast the graph.
        std::optional<std::vector<ValueRow>> rows;
        bool has_priority = false;

        [[nodiscard]] bool differs_at_most_in_draws(const ValueQuestion& question) const;
    };

    /// Moves the question's entry to the front, and returns whether it had one.
    bool bring_to_front(const ValueQuestion& question);
    [[nodiscard]] Checked<void> start_front(const ValueQuestion& question);
    [[nodiscard]] Evaluation finish_front();
    void advance(Entry& entry);
    void make_room_for(const Entry& growing);

    /// The one asked for last comes first.
    std::list<Entry> entries_;
};

}  // namespace haisai::mahjong
