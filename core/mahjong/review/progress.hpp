#pragma once

// What many games say of one player: how much is given away, on which habit, and whether that is fading.

#include "mahjong/review/estimate.hpp"
#include "mahjong/review/game_record.hpp"

namespace haisai::mahjong {

/// The games from `first` to `last`, by their places among the records.
struct Period {
    int first;
    int last;
    Estimate error_rate;
};

struct HabitProgress {
    Habit habit;
    int mistakes;
    /// In the goal's pay.
    double pay_per_game;
    Trend trend;
};

/// Rates are shares of the rounds. A win and a loss are means, with honba and sticks.
struct UsualFigures {
    std::optional<double> mean_place;
    double win_rate;
    double deal_in_rate;
    double riichi_rate;
    double call_rate;
    std::optional<double> mean_win;
    std::optional<double> mean_loss;
};

/// Means over the games that are over.
struct MeanSplit {
    int games;
    Estimate result;
    Estimate errors;
    Estimate rest;
};

/// Of Play's computer players, against strong ones.
struct LevelRates {
    double casual;
    double regular;
    double strong;
};

struct PlayerProgress {
    int players;
    /// The games had goals of unlike stakes, so every pay is converted to that of the rules' final points.
    bool is_converted;
    ReviewSummary summary;
    /// The pay given away in 100 decisions.
    Estimate error_rate;
    Trend trend;
    /// None while there are too few games for a trend.
    std::vector<Period> periods;
    LevelRates levels;
    /// The costliest first, but those seen only once or twice after the others.
    std::vector<HabitProgress> habits;
    UsualFigures figures;
    /// Of four players, Mortal's in its own documentation; of three, those of Tenhou's top room.
    UsualFigures published;
    std::optional<MeanSplit> split;
};

/// `records` are in the order played. Nothing without one. Refuses games of three players among those of four.
[[nodiscard]] Checked<std::optional<PlayerProgress>> progress_of(std::span<const GameRecord> records);

}  // namespace haisai::mahjong
