#include "mahjong/practice/progress.hpp"

#include <algorithm>
#include <set>

namespace haisai::mahjong::practice {
namespace {

DrillProgress progress_in(Drill drill, std::span<const Answer> answers) {
    // How many were right among the first n.
    std::vector<int> right_by{0};
    for (const Answer& answer : answers) {
        if (answer.drill == drill) right_by.push_back(right_by.back() + (answer.right ? 1 : 0));
    }
    DrillProgress progress{drill, static_cast<int>(right_by.size()) - 1, right_by.back()};
    for (int count = std::max(progress.answered - trend_answers, 0) + 1; count <= progress.answered; ++count) {
        const int recent = std::min(count, form_answers);
        progress.trend.push_back(static_cast<double>(right_by[count] - right_by[count - recent]) / recent);
    }
    return progress;
}

int streak_of(std::span<const Answer> answers, int today) {
    std::set<std::int64_t> days;
    for (const Answer& answer : answers) days.insert(answer.day);
    const std::int64_t last = std::int64_t{today} - (days.contains(today) ? 0 : 1);
    int streak = 0;
    while (days.contains(last - streak)) ++streak;
    return streak;
}

}  // namespace

Progress progress_of(std::span<const Answer> answers, int today) {
    Progress progress{.streak = streak_of(answers, today)};
    for (const Drill drill : all_drills) progress.drills.push_back(progress_in(drill, answers));
    return progress;
}

}  // namespace haisai::mahjong::practice
