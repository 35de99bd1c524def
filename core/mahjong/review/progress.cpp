#include "mahjong/review/progress.hpp"

#include "mahjong/engine/strength.hpp"

namespace haisai::mahjong {
namespace {

using Records = std::span<const GameRecord>;

constexpr int most_periods = 12;
constexpr int least_games_in_period = 5;
/// One slip, however dear, is no habit.
constexpr int mistakes_in_a_habit = 3;

/// mortal3-b24c512-t22122709 in 39,456 games beside akochan: Equim-chan/Mortal, docs/src/perf/strength.md.
constexpr UsualFigures published_for_four{2.477, 0.212, 0.113, 0.189, 0.294, 6510, 5285};
/// 3,000 hanchan of January 2026, from the test data of Mateces/mortal-sanma.
constexpr UsualFigures published_for_three{2, 0.282, 0.138, 0.253, 0.232, 9049, {}};

template <class Of>
std::vector<Sample> samples_of(Records records, const Of& of) {
    std::vector<Sample> samples;
    for (const GameRecord& record : records) samples.push_back(of(record));
    return samples;
}

Sample per_hundred(double cost, const GameRecord& record) { return {cost / 1000, record.summary.decisions / 100.0}; }

GameRecord converted(GameRecord record) {
    const double factor = 1 / std::exchange(record.scale, 1);
    record.summary.cost = 0;
    for (KindTotal& kind : record.summary.kinds) {
        kind.cost = static_cast<int>(std::lround(std::clamp(kind.cost * factor, 0.0, 1e8)));
        record.summary.cost += kind.cost;
    }
    for (HabitTotal& habit : record.habits) habit.cost *= factor;
    if (auto& split = record.split) *split = {split->result * factor, split->errors * factor, split->rest * factor};
    return record;
}

std::vector<Period> periods_of(std::span<const Sample> games) {
    const auto count = static_cast<int>(games.size());
    if (count < games_for_trend) return {};
    const int parts = std::min(count / least_games_in_period, most_periods);
    std::vector<Period> periods;
    for (int part = 0; part < parts; ++part) {
        const int first = part * count / parts;
        const int end = (part + 1) * count / parts;
        periods.push_back({first, end - 1, estimate_of(games.subspan(first, end - first))});
    }
    return periods;
}

std::vector<HabitProgress> habits_of(Records records) {
    std::vector<HabitProgress> habits;
    for (int number = 0; number < static_cast<int>(Habit::other); ++number) {
        HabitProgress each{static_cast<Habit>(number)};
        const auto samples = samples_of(records, [&](const GameRecord& record) {
            const auto total = std::ranges::find(record.habits, each.habit, &HabitTotal::habit);
            if (total == record.habits.end()) return per_hundred(0, record);
            each.mistakes += std::clamp(total->mistakes, 0, record.summary.decisions);
            each.pay_per_game += total->cost / 1000 / static_cast<double>(records.size());
            return per_hundred(total->cost, record);
        });
        each.trend = trend_of(samples);
        if (each.mistakes > 0) habits.push_back(each);
    }
    std::ranges::stable_sort(habits, std::greater(), [](const HabitProgress& each) {
        return std::pair(each.mistakes >= mistakes_in_a_habit, each.pay_per_game);
    });
    return habits;
}

UsualFigures figures_of(Records records) {
    const auto ratio = [&](const auto& part, const auto& whole) -> std::optional<double> {
        Sample sum{};
        for (const GameRecord& each : records) sum = {sum.amount + part(each), sum.size + whole(each)};
        return sum.size > 0 ? std::optional(sum.amount / sum.size) : std::nullopt;
    };
    const auto count = [](int RoundCounts::* what) {
        return [what](const GameRecord& each) { return each.counts.*what; };
    };
    const auto rate = [&](int RoundCounts::* what) {
        return ratio(count(what), count(&RoundCounts::rounds)).value_or(0);
    };
    return {ratio([](const GameRecord& each) { return each.place.value_or(0); },
                  [](const GameRecord& each) { return each.place ? 1 : 0; }),
            rate(&RoundCounts::wins),
            rate(&RoundCounts::deal_ins),
            rate(&RoundCounts::riichi),
            rate(&RoundCounts::calls),
            ratio(std::mem_fn(&GameRecord::points_won), count(&RoundCounts::wins)),
            ratio(std::mem_fn(&GameRecord::points_lost), count(&RoundCounts::deal_ins))};
}

std::optional<MeanSplit> split_of(Records records) {
    const auto mean = [&](double ResultSplit::* part) {
        std::vector<Sample> games;
        for (const GameRecord& record : records) {
            if (record.split) games.push_back({*record.split.*part, 1});
        }
        return estimate_of(games);
    };
    const auto games = std::ranges::count_if(records, [](const GameRecord& each) { return each.split.has_value(); });
    if (games == 0) return {};
    return MeanSplit{static_cast<int>(games), mean(&ResultSplit::result), mean(&ResultSplit::errors),
                     mean(&ResultSplit::rest)};
}

}  // namespace

Checked<std::optional<PlayerProgress>> progress_of(Records records) {
    if (records.empty()) return std::nullopt;
    const GameRecord& first = records.front();
    if (std::ranges::any_of(records, [&](const GameRecord& each) { return each.players != first.players; }))
        return refuse(ErrorCode::contradiction, Reason::records_mix_players, "records");
    for (const GameRecord& each : records) {
        if (auto sound = whole_number(std::ceil(each.scale), 1, 1'000'000, "scale"); !sound)
            return std::unexpected(sound.error());
    }
    const bool is_converted =
        std::ranges::any_of(records, [&](const GameRecord& each) { return each.scale != first.scale; });
    std::vector<GameRecord> games;
    std::vector<ReviewSummary> summaries;
    for (const GameRecord& record : records)
        summaries.push_back(games.emplace_back(is_converted ? converted(record) : record).summary);
    const auto summary = sum_of(summaries);
    if (!summary) return std::unexpected(summary.error());

    const auto errors = samples_of(games, [](const GameRecord& each) { return per_hundred(each.summary.cost, each); });
    const bool is_for_three = first.players == 3;
    const LevelErrors levels = is_for_three ? level_errors_of_three : level_errors_of_four;
    const double scale = games.front().scale;
    return PlayerProgress{.players = first.players,
                          .is_converted = is_converted,
                          .summary = *summary,
                          .error_rate = estimate_of(errors),
                          .trend = trend_of(errors),
                          .periods = periods_of(errors),
                          .levels = {scale * levels.casual, scale * levels.regular, 0},
                          .habits = habits_of(games),
                          .figures = figures_of(games),
                          .published = is_for_three ? published_for_three : published_for_four,
                          .split = split_of(games)};
}

}  // namespace haisai::mahjong
