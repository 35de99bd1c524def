#include "mahjong/logs/tenhou_json_reader.hpp"

#include <algorithm>

#include "mahjong/logs/rule_names.hpp"
#include "mahjong/logs/tenhou_round.hpp"
#include "mahjong/scoring/points.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::mahjong {
namespace {

bool has_any(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.contains(word); });
}

bool is_for_three(const Json& file) {
    const Json& round = file["log"].at(0);
    const bool lacks_fourth = round.is_whole() && round.at(tenhou_entry::hand(2)).items().size() == dealt_tiles &&
                              round.at(tenhou_entry::hand(3)).is_array() &&
                              round.at(tenhou_entry::hand(3)).items().empty();
    const std::string_view title = file["rule"]["disp"].text();
    return lacks_fourth || title.starts_with("三") || title.contains("3-Player") || file["ratingc"].text() == "PF3";
}

/// Its exporters put the game's UUID in `ref`, and name the room in `disp`.
bool is_mahjong_soul(const Json& file) {
    return std::ranges::count(file["ref"].text(), '-') >= 4 ||
           has_any(file["rule"]["disp"].text(), {"の間", "之间", "之間", "友人戦", "大会戦", "Room", "Friendly"});
}

RuleHints read_rules(const Json& file) {
    const Json& rule = file["rule"];
    const std::string_view title = rule["disp"].text();
    RuleHints hints{.preset = preset_named(rule["preset"].text())};
    if (!hints.preset && is_mahjong_soul(file)) hints.preset = presets::mahjong_soul;
    if (has_any(title, {"東", "East"})) hints.length = GameLength::east;
    if (has_any(title, {"南", "South"})) hints.length = GameLength::hanchan;
    // Tenhou writes the room, the length and then 喰 for open tanyao.
    for (const std::string_view room : {"般", "上", "特", "鳳"}) {
        if (title.starts_with(room)) hints.open_tanyao = title.contains("喰");
    }
    for (const std::string_view key : {"aka", "aka51", "aka52", "aka53"}) {
        if (const auto copies = rule[key].integer(0, copies_per_kind))
            hints.red_fives = hints.red_fives == true || *copies > 0;
    }
    return hints;
}

struct LoggedRound {
    std::pair<int, int> index_and_honba;
    std::vector<Event> events;
};

/// The scores after a finished round.
PlayerList<int> scores_after(const std::vector<Event>& events) {
    PlayerList<int> scores = std::get<event::StartKyoku>(events.front()).scores.value_or(PlayerList<int>(max_seats));
    const auto add = [&](const std::optional<PlayerList<int>>& deltas) {
        for (int player = 0; deltas && player < max_seats; ++player) scores[player] += (*deltas)[player];
    };
    for (const Event& event : events) {
        if (const auto* riichi = std::get_if<event::ReachAccepted>(&event)) scores[riichi->actor] -= points_per_stick;
        if (const auto* win = std::get_if<event::Hora>(&event)) add(win->deltas);
        if (const auto* draw = std::get_if<event::Ryukyoku>(&event)) add(draw->deltas);
    }
    return scores;
}

/// Gathers the rounds of one game from any number of objects.
class TenhouReader {
public:
    /// Returns the bytes that the object took, or 0 if there is no going on after it.
    Checked<std::size_t> add(std::string_view text) {
        const ParsedJson parsed = parse_json(text);
        if (parsed.end == ParsedJson::End::too_large) return refuse_long_log();
        const Json& file = parsed.value;
        if (is_for_three(file)) return refuse_log(Reason::log_of_three_players);
        const auto names = read_names(file["name"]);
        if (rounds_.empty()) {
            draft_.header.names = names;
            draft_.rules = read_rules(file);
        } else if (names && draft_.header.names && names != draft_.header.names && file.is_whole()) {
            draft_.stop = LogStop::another_game;
            return 0;
        }
        for (const Json& round : file["log"].items()) {
            if (auto added = add_round(round); !added) return std::unexpected(added.error());
            if (draft_.stop) return 0;
        }
        if (file["sc"].items().size() >= 2 * max_seats) final_scores_ = file["sc"];
        if (parsed.end == ParsedJson::End::whole && file["log"].is_array()) return parsed.length;
        draft_.stop = parsed.end == ParsedJson::End::cut_short ? LogStop::cut_short : LogStop::damaged;
        return 0;
    }

    void set_point_of_view(int player) { draft_.header.id = draft_.header.id.value_or(player); }

    /// Links may have been gathered in any order.
    Draft finish() {
        std::ranges::stable_sort(rounds_, {}, &LoggedRound::index_and_honba);
        for (const LoggedRound& round : rounds_)
            draft_.events.insert(draft_.events.end(), round.events.begin(), round.events.end());
        if (!rounds_.empty() && ends_game(rounds_.back())) draft_.events.emplace_back(event::EndGame{});
        return std::move(draft_);
    }

private:
    Checked<void> add_round(const Json& json) {
        // Without every player's lists there is no order of turns.
        if (!json.is_whole() && json.items().size() <= tenhou_entry::result) return {};
        auto events = read_tenhou_round(json);
        if (!events) {
            draft_.stop = LogStop::damaged;
            return {};
        }
        event_count_ += events->size();
        if (event_count_ > max_log_events) return refuse_long_log();
        const auto& start = std::get<event::StartKyoku>(events->front());
        const int index = json.at(tenhou_entry::counters).at(0).integer(0, max_counters).value_or(0);
        LoggedRound round{{index, start.honba.value_or(0)}, std::move(*events)};
        const auto same = std::ranges::find(rounds_, round.index_and_honba, &LoggedRound::index_and_honba);
        if (same == rounds_.end()) {
            rounds_.push_back(std::move(round));
        } else if (std::get<event::StartKyoku>(same->events.front()).tehais !=
                   std::get<event::StartKyoku>(round.events.front()).tehais) {
            draft_.stop = LogStop::another_game;
        }
        return {};
    }

    /// A file of chosen rounds may keep the whole game's `sc`. Only the leftover sticks part it from the last round's
    /// scores.
    [[nodiscard]] bool ends_game(const LoggedRound& last) const {
        if (final_scores_.is_null() || !std::holds_alternative<event::EndKyoku>(last.events.back())) return false;
        const PlayerList<int> scores = scores_after(last.events);
        int same = 0;
        for (std::size_t player = 0; player < max_seats; ++player) {
            if (final_scores_.at(2 * player).integer(scores[player], scores[player])) ++same;
        }
        return same >= max_seats - 1;
    }

    Draft draft_{.format = LogFormat::tenhou_json};
    std::vector<LoggedRound> rounds_;
    std::size_t event_count_ = 0;
    Json final_scores_;
};

/// The "tw=2" before a link's mark is the seat that it is seen from.
std::optional<int> point_of_view(std::string_view before_mark) {
    const std::string_view link = before_mark.substr(before_mark.find_last_of("/ \n") + 1);
    const std::size_t key = link.find("tw=");
    if (key == std::string_view::npos || key + 3 >= link.size()) return std::nullopt;
    const int player = link[key + 3] - '0';
    return player >= 0 && player < max_seats ? std::optional(player) : std::nullopt;
}

/// `data` is what follows a link's mark. One that was cut short may end in white space, or in half an escape.
std::string json_of_link(std::string_view data) {
    data = data.substr(0, data.find_last_not_of(" \t\r\n") + 1);
    // In a raw link a "%" is part of a name.
    if (data.starts_with("{\"")) return std::string(data);
    const std::size_t escape = data.rfind('%');
    return percent_decoded(escape != std::string_view::npos && escape + 3 > data.size() ? data.substr(0, escape)
                                                                                        : data);
}

}  // namespace

Checked<Draft> read_tenhou_json(std::string_view text) {
    TenhouReader reader;
    while (text.starts_with('{')) {
        const auto length = reader.add(text);
        if (!length) return std::unexpected(length.error());
        if (*length == 0) break;
        text.remove_prefix(*length);
    }
    return reader.finish();
}

Checked<Draft> read_tenhou_links(std::string_view text) {
    TenhouReader reader;
    for (std::size_t mark = text.find(tenhou_link_mark); mark != std::string_view::npos;) {
        if (const auto player = point_of_view(text.substr(0, mark))) reader.set_point_of_view(*player);
        text.remove_prefix(mark + tenhou_link_mark.size());
        mark = text.find(tenhou_link_mark);
        const auto length = reader.add(json_of_link(text.substr(0, mark)));
        if (!length) return std::unexpected(length.error());
        if (*length == 0) break;
    }
    return reader.finish();
}

}  // namespace haisai::mahjong
