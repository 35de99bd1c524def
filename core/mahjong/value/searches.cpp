#include "mahjong/value/searches.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>

#include "mahjong/value/graph.hpp"

namespace haisai::mahjong {

bool ValueSearches::Entry::differs_at_most_in_draws(const ValueQuestion& question) const {
    return position_key == question.position_key && options.detours == question.options.detours &&
           options.goal == question.options.goal && options.budget == question.options.budget;
}

Checked<std::optional<std::vector<ValueRow>>> ValueSearches::step(const ValueQuestion& question) {
    const bool is_known = bring_to_front(question);
    Entry& asked = entries_.front();
    if (asked.rows) return asked.rows;
    const auto first_in_line = std::ranges::find(entries_, true, &Entry::has_priority);
    if (first_in_line != entries_.end() && !asked.has_priority && is_known) {
        advance(*first_in_line);
        return std::nullopt;
    }
    if (!asked.search) {
        if (auto started = start_front(question); !started) return std::unexpected(started.error());
        asked.has_priority = is_known;
    }
    advance(asked);
    return asked.rows;
}

Checked<Evaluation> ValueSearches::afresh(const ValueQuestion& question) {
    bring_to_front(question);
    if (auto started = start_front(question); !started) return std::unexpected(started.error());
    return finish_front();
}

Checked<Evaluation> ValueSearches::covering(const ValueQuestion& question) {
    for (const Entry& entry : entries_) {
        if (!entry.search || !entry.rows || !entry.differs_at_most_in_draws(question)) continue;
        if (question.options.draws < std::ssize(entry.rows->front().by_draws)) return entry.search->evaluation();
    }
    bring_to_front(question);
    return entries_.front().search ? finish_front() : afresh(question);
}

int ValueSearches::hands() const {
    int hands = 0;
    for (const Entry& entry : entries_) hands += entry.search ? entry.search->evaluation().graph->hands() : 0;
    return hands;
}

bool ValueSearches::bring_to_front(const ValueQuestion& question) {
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.differs_at_most_in_draws(question) && entry.options.draws == question.options.draws;
    });
    if (known != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, known);
        return true;
    }
    if (entries_.size() == most_searches) entries_.pop_back();
    entries_.push_front({std::string(question.position_key), question.options});
    return false;
}

Checked<void> ValueSearches::start_front(const ValueQuestion& question) {
    Entry& entry = entries_.front();
    entry.search.reset();
    entry.rows.reset();
    // The new graph takes the memory of the whole ones, which is still in the cache.
    for (Entry& other : entries_) {
        if (other.rows) other.search.reset();
    }
    auto search = ValueSearch::begin(question.position, question.options);
    if (!search) {
        entries_.pop_front();
        return std::unexpected(search.error());
    }
    entry.search = std::move(*search);
    return {};
}

Evaluation ValueSearches::finish_front() {
    Entry& entry = entries_.front();
    while (!entry.rows) advance(entry);
    return entry.search->evaluation();
}

void ValueSearches::advance(Entry& entry) {
    assert(entry.search && !entry.rows);
    make_room_for(entry);
    if (!entry.search->advance(hands_in_a_step)) return;
    entry.rows = entry.search->evaluation().rows;
    entry.has_priority = false;
}

void ValueSearches::make_room_for(const Entry& growing) {
    auto graphs = std::ranges::count_if(entries_, [](const Entry& entry) { return entry.search.has_value(); });
    for (Entry& entry : std::views::reverse(entries_)) {
        if (!entry.search || entry.has_priority || &entry == &growing) continue;
        if (graphs <= most_graphs && hands() + hands_in_a_step <= growing.options.budget) return;
        entry.search.reset();
        --graphs;
    }
}

}  // namespace haisai::mahjong
