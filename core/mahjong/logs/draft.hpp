#pragma once

#include "mahjong/logs/json.hpp"
#include "mahjong/logs/log.hpp"

namespace haisai::mahjong {

/// The scores at a game's end, and the points that its site made of them.
struct FinalResults {
    PlayerList<int> scores;
    PlayerList<double> points;
};

/// What a log says of its rules.
struct RuleHints {
    /// Those of its site or lobby, or those that Haisai wrote into it.
    std::optional<Rules> named;
    std::optional<GameLength> length;
    std::optional<bool> red_fives;
    std::optional<bool> open_tanyao;
    std::optional<FinalResults> results;
};

/// A log as its reader leaves it, before the referee has seen it.
struct Draft {
    LogSource source;
    event::StartGame header;
    /// Those after the header.
    std::vector<Event> events;
    RuleHints rules;
    /// The `GO type` of a game on Tenhou.
    std::optional<int> tenhou_type;
    /// In the round that `mark_damaged` dropped.
    int discards_before_damage = 0;

    /// Whether a round has been dealt, and has no result yet.
    [[nodiscard]] bool awaits_result() const;
    /// Whether `start` deals the round that is under way once more, as a server does to a client that comes back.
    [[nodiscard]] bool deals_again(const event::StartKyoku& start) const;
    /// Ends the last round, with or without a result, and begins the next.
    void open_round(const event::StartKyoku& start);
    /// Adds the `end_kyoku` that a round's result still lacks.
    void close_round();
    /// Drops the round that is under way, and stops.
    void mark_damaged();
    /// Stops where a JSON text did, unless that is its proper end.
    void stop_at(JsonDocument::End end);
};

/// Settles the rules, and keeps the rounds that the referee accepts. A reader's refusal passes through.
[[nodiscard]] Checked<Log> finish_log(Checked<Draft> read, std::string_view name);

/// The start of a round that Tenhou's formats number from 0 for East 1, four to a wind, without its tiles.
[[nodiscard]] event::StartKyoku tenhou_round(int index, int honba, int sticks, const PlayerList<int>& scores);

/// Scores, or changes of score. Three players' may have a fourth, of the empty seat.
[[nodiscard]] std::optional<PlayerList<int>> read_scores(const Json& json, int players);
/// Three or four; one that is no text is empty.
[[nodiscard]] std::optional<std::vector<std::string>> read_names(const Json& json);
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// The items of a list with commas.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view list);
/// If all of `text` is a whole number from `min` to `max`.
[[nodiscard]] std::optional<int> number_of(std::string_view text, int min, int max, int base = 10);
/// If all of `text` is a number such as "-18.7".
[[nodiscard]] std::optional<double> decimal_of(std::string_view text);

[[nodiscard]] std::unexpected<InputError> refuse_log(Reason reason, std::vector<ErrorParam> params = {});
[[nodiscard]] std::unexpected<InputError> refuse_long_log();

}  // namespace haisai::mahjong
