#pragma once

// What Tenhou and Mahjong Soul say of a game besides its moves: its id, its room, and the players' ranks.

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {

/// The first in `text`, as in "2031010100gm-00a9-0000-0123abcd". One that ends in "-x" and twelve digits is decoded,
/// since Tenhou serves a log only under its plain id.
[[nodiscard]] std::optional<std::string> tenhou_id_in(std::string_view text);
/// A date and a UUID: "310101-01234567-89ab-cdef-0123-456789abcdef".
[[nodiscard]] std::optional<std::string> mahjong_soul_id_in(std::string_view text);
/// The seat of a link's "tw=2", which Tenhou also puts in the names of the files that it saves.
[[nodiscard]] std::optional<int> viewpoint_in(std::string_view text);

/// Takes the site, the id and the time from an id in `text`.
void take_game_id(std::string_view text, LogSource& source);
/// Takes what a file's name or a link tells, unless it is of another game than the log's own words are.
void take_name(std::string_view name, Draft& draft);

[[nodiscard]] Rules rules_of_site(LogSite site, int players);

/// Of a rank as either site's logs word it: "八段", "雀豪★2". Empty if it is none.
[[nodiscard]] std::string rank_named(std::string_view text);
/// Of a rank as Tenhou's XML numbers it, from 0 for a newcomer to 20.
[[nodiscard]] std::string tenhou_rank(int number);
/// Of a title such as "玉の間南喰赤".
[[nodiscard]] std::optional<std::string> mahjong_soul_room(std::string_view title);

/// From the lowest, as `LogSource::room` names them, and as titles do.
inline constexpr auto tenhou_rooms = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"ippan", "般"}, {"joukyuu", "上"}, {"tokujou", "特"}, {"houou", "鳳"}});

}  // namespace haisai::mahjong
