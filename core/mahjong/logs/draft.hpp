#pragma once

#include "mahjong/logs/json.hpp"
#include "mahjong/logs/log.hpp"

namespace haisai::mahjong {

/// What a log says of its rules.
struct RuleHints {
    std::optional<Rules> preset;
    std::optional<GameLength> length;
    std::optional<bool> red_fives;
    std::optional<bool> open_tanyao;
};

/// A log as its reader leaves it, before the referee has seen it.
struct Draft {
    LogFormat format;
    event::StartGame header;
    /// Those after the header.
    std::vector<Event> events;
    RuleHints rules;
    std::optional<LogStop> stop;

    /// Adds the `end_kyoku` that a round's result still lacks.
    void close_round();
    /// Drops the round that is under way, and stops.
    void mark_damaged();
};

/// Settles the rules, and keeps the rounds that the referee accepts. A reader's refusal passes through.
[[nodiscard]] Checked<Log> finish_log(Checked<Draft> read);

/// The start of a round that Tenhou's formats number from 0 for East 1, without its tiles.
[[nodiscard]] event::StartKyoku tenhou_round(int index, int honba, int sticks, const PlayerList<int>& scores);

/// Four scores, or changes of score.
[[nodiscard]] std::optional<PlayerList<int>> read_scores(const Json& json);
/// Four names; one that is no text is empty.
[[nodiscard]] std::optional<std::vector<std::string>> read_names(const Json& json);
[[nodiscard]] std::string percent_decoded(std::string_view text);

[[nodiscard]] std::unexpected<InputError> refuse_log(Reason reason);
[[nodiscard]] std::unexpected<InputError> refuse_long_log();

}  // namespace haisai::mahjong
