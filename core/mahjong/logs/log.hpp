#pragma once

// Logs of whole games, to and from events. docs/logs.md has the formats.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// Packed or unpacked. A long game takes 30 KB, or 1 MB with a program's comments.
inline constexpr int max_log_bytes = 8 << 20;
/// A long game has 3,000.
inline constexpr int max_log_events = 30'000;

enum class LogFormat : std::uint8_t { mjai, tenhou_json, tenhou_xml, majiang };

enum class LogSite : std::uint8_t { tenhou, mahjong_soul };

/// Why a log gives less than one whole game, or less than it holds.
enum class LogStop : std::uint8_t {
    /// The file is sound, and ends before the game does.
    unfinished,
    /// The file breaks off in mid-text.
    cut_short,
    /// The round after those given can't be read, or breaks the rules.
    damaged,
    /// Another game follows, and is left out.
    another_game,
};

struct LogSource {
    LogFormat format;
    std::optional<LogStop> stop;
    /// What the referee refused, if that is the damage.
    std::optional<InputError> fault;
    std::optional<LogSite> site;
    /// The site's id of the game.
    std::optional<std::string> game_id;
    /// In milliseconds since 1970: the hour in which a game on Tenhou began, or when one on Mahjong Soul ended, or noon
    /// in China of its day.
    std::optional<double> played_at;
    /// Of a ranked game: "ippan", "joukyuu", "tokujou", "houou"; "bronze", "silver", "gold", "jade", "throne".
    std::optional<std::string> room;
    /// By player, and empty where unknown: "newcomer", "kyu-1", "dan-8", "tenhou"; "master-2", "celestial".
    std::optional<std::vector<std::string>> ranks;
    /// The game was played under some rule that `Rules` has no switch for, such as chips or no ura dora.
    std::optional<bool> has_other_rules;
};

struct Log {
    /// The referee accepts every event.
    Game game;
    LogSource source;
};

/// An element of Tenhou's XML, which nests nothing below its root.
struct XmlElement {
    std::string name;
    /// Names and values by turns.
    std::vector<std::string> attributes;
};

/// Refuses a file over the limit. `unpacked` says that the size is of what a gzip file has given so far.
[[nodiscard]] Checked<void> require_log_size(double bytes, bool unpacked);

/// Whether `text` has Tenhou's XML in it, from "<mjloggm" on. An XML parser then feeds `read_tenhou_xml`.
[[nodiscard]] bool is_tenhou_xml(std::string_view text);

/// `stop` says why the parser didn't read the whole text, if it didn't. `name` is the file's, or the link that it came
/// from: these may hold the game's id and the point of view.
[[nodiscard]] Checked<Log> read_tenhou_xml(std::span<const XmlElement> elements, std::optional<LogStop> stop,
                                           std::string_view name = {});

/// mjai, Majiang's record, or tenhou.net/6 as a file or links. Any other text is refused as what it seems to be.
[[nodiscard]] Checked<Log> read_json_log(std::string_view text, std::string_view name = {});

/// One event a line, with all that the referee works out filled in.
[[nodiscard]] Checked<std::string> write_mjai(const Game& game);

/// Refuses a game with hidden tiles, for which the format has no place.
[[nodiscard]] Checked<std::string> write_tenhou_json(const Game& game);

}  // namespace haisai::mahjong
