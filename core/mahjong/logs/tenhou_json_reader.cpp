#include "mahjong/logs/tenhou_json_reader.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "mahjong/logs/own_rules.hpp"
#include "mahjong/logs/sites.hpp"
#include "mahjong/logs/tenhou_lobby.hpp"
#include "mahjong/logs/tenhou_round.hpp"
#include "mahjong/scoring/points.hpp"

namespace haisai::mahjong {
namespace {

bool has_any(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.contains(word); });
}

/// Its exporters put the game's UUID in `ref`, and name the room in `disp`.
bool is_mahjong_soul(const Json& file) {
    return std::ranges::count(file["ref"].text(), '-') >= 4 ||
           has_any(file["rule"]["disp"].text(), {"の間", "之间", "之間", "友人戦", "大会戦", "Room", "Friendly"});
}

/// Tenhou's title has 三 for three players, the room, the length and then 喰 for open tanyao.
void take_tenhou_title(std::string_view title, const Json& file, Draft& draft) {
    if (title.starts_with("三")) title.remove_prefix(std::string_view("三").size());
    for (const auto& [room, letter] : tenhou_rooms) {
        if (!title.starts_with(letter)) continue;
        draft.rules.open_tanyao = title.contains("喰");
        // Other programs borrow the title for its rules, and have no lobby.
        const auto lobby = file["lobby"].number();
        if (lobby) draft.source.site = LogSite::tenhou;
        if (lobby == 0) draft.source.room = room;
    }
}

void take_rules(const Json& file, Draft& draft) {
    const Json rule = file["rule"];
    // A tournament lobby's is a list, whose third item is the `GO type`.
    if (const auto type = number_of(rule.at(2).text(), 0, 0xFFFF, 16)) {
        std::vector<std::string_view> csrule;
        for (const Json& item : file["csrule"].items()) csrule.push_back(item.text());
        return take_tenhou_rules(*type, csrule, false, draft);
    }
    const std::string_view title = rule["disp"].text();
    RuleHints& hints = draft.rules = {.named = read_own_rules(rule)};
    if (has_any(title, {"東", "东", "East"})) hints.length = GameLength::east;
    if (has_any(title, {"南", "South"})) hints.length = GameLength::hanchan;
    for (const std::string_view key : {"aka", "aka51", "aka52", "aka53"}) {
        const auto copies = rule[key].integer(0, copies_per_kind);
        if (copies) hints.red_fives = hints.red_fives == true || *copies > 0;
        if (copies > 1 && key != "aka") draft.source.has_other_rules = true;
    }
    if (!is_mahjong_soul(file)) return take_tenhou_title(title, file, draft);
    draft.source.site = LogSite::mahjong_soul;
    draft.source.room = mahjong_soul_room(title);
    constexpr int start_of_2018 = 1'514'764'800;
    if (const auto seconds = file["title"].at(1).integer(start_of_2018, std::numeric_limits<int>::max()))
        draft.source.played_at = 1000.0 * *seconds;
}

/// All that a file says besides its rounds.
void take_heading(const Json& file, Draft& draft) {
    draft.header.names = read_names(file["name"]);
    if (!draft.header.id) draft.header.id = file["_target_actor"].integer(0, max_seats - 1);
    take_rules(file, draft);
    take_game_id(file["ref"].text(), draft.source);
    auto ranks = read_names(file["dan"]).value_or(std::vector<std::string>());
    for (std::string& rank : ranks) rank = rank_named(rank);
    if (!std::ranges::all_of(ranks, &std::string::empty)) draft.source.ranks = std::move(ranks);
}

/// `sc` has each player's score and then its points.
std::optional<FinalResults> read_results(const Json& sc, int players) {
    FinalResults results;
    for (std::size_t player = 0; std::cmp_less(player, players); ++player) {
        const auto score = sc.at(2 * player).integer(-max_score, max_score);
        if (!score) return std::nullopt;
        results.scores.push_back(*score);
        results.points.push_back(sc.at(2 * player + 1).number().value_or(0));
    }
    return results;
}

struct LoggedRound {
    std::pair<int, int> index_and_honba;
    std::vector<Event> events;
};

/// The scores after a finished round.
PlayerList<int> scores_after(const std::vector<Event>& events) {
    PlayerList<int> scores = std::get<event::StartKyoku>(events.front()).scores.value_or(PlayerList<int>{});
    const auto add = [&](const std::optional<PlayerList<int>>& deltas) {
        if (deltas) std::ranges::transform(scores, *deltas, scores.begin(), std::plus());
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
    /// Returns the bytes that the value took, or 0 if there is no going on after it.
    Checked<std::size_t> add(std::string_view text) {
        const JsonDocument document(text);
        const Json root = document.root();
        for (const Json& each : root.is_array() ? root.items() : std::vector{root}) {
            // tensoul-py-ng wraps the object.
            const Json file = each["log"]["log"].is_array() ? each["log"] : each;
            if (auto added = add_file(file); !added) return std::unexpected(added.error());
            if (draft_.source.stop) return 0;
        }
        if (document.end() == JsonDocument::End::whole) return document.length();
        draft_.source.stop = document.end() == JsonDocument::End::cut_short ? LogStop::cut_short : LogStop::damaged;
        return 0;
    }

    void set_point_of_view(int player) { draft_.header.id = draft_.header.id.value_or(player); }

    /// Links may have been gathered in any order.
    Draft finish() {
        std::ranges::stable_sort(rounds_, {}, &LoggedRound::index_and_honba);
        for (const LoggedRound& round : rounds_) {
            draft_.open_round(std::get<event::StartKyoku>(round.events.front()));
            draft_.events.insert(draft_.events.end(), round.events.begin() + 1, round.events.end());
        }
        if (!rounds_.empty() && ends_game(rounds_.back())) draft_.events.emplace_back(event::EndGame{});
        draft_.rules.results = results_;
        return std::move(draft_);
    }

private:
    Checked<void> add_file(const Json& file) {
        const auto names = read_names(file["name"]);
        if (rounds_.empty()) {
            take_heading(file, draft_);
        } else if (names && draft_.header.names && names != draft_.header.names && file.is_whole()) {
            draft_.source.stop = LogStop::another_game;
        }
        for (const Json& round : file["log"].items()) {
            if (draft_.source.stop) break;
            if (auto added = add_round(round); !added) return added;
        }
        if (file.is_whole() && !file["log"].is_array()) draft_.source.stop = LogStop::damaged;
        if (draft_.source.stop) return {};
        if (auto results = read_results(file["sc"], players_in(file["log"].at(0))); results && file["sc"].is_whole())
            results_ = std::move(results);
        return {};
    }

    Checked<void> add_round(const Json& json) {
        // Without every player's lists there is no order of turns.
        if (!json.is_whole() && json.size() <= tenhou_entry::result) return {};
        auto events = read_tenhou_round(json);
        if (!events) {
            draft_.source.stop = LogStop::damaged;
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
            draft_.source.stop = LogStop::another_game;
        }
        return {};
    }

    /// A file of chosen rounds may keep the whole game's `sc`. Only the leftover sticks part it from the last round's
    /// scores.
    [[nodiscard]] bool ends_game(const LoggedRound& last) const {
        if (!results_ || !std::holds_alternative<event::EndKyoku>(last.events.back())) return false;
        const PlayerList<int> scores = scores_after(last.events);
        if (scores.size() != results_->scores.size()) return false;
        return std::transform_reduce(scores.begin(), scores.end(), results_->scores.begin(), 0, std::plus(),
                                     std::not_equal_to()) <= 1;
    }

    Draft draft_{.source = {LogFormat::tenhou_json}};
    std::vector<LoggedRound> rounds_;
    std::size_t event_count_ = 0;
    std::optional<FinalResults> results_;
};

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
    while (text.starts_with('{') || text.starts_with('[')) {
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
        const std::string_view before = text.substr(0, mark);
        if (const auto player = viewpoint_in(before.substr(before.find_last_of("/ \n") + 1)))
            reader.set_point_of_view(*player);
        text.remove_prefix(mark + tenhou_link_mark.size());
        mark = text.find(tenhou_link_mark);
        const auto length = reader.add(json_of_link(text.substr(0, mark)));
        if (!length) return std::unexpected(length.error());
        if (*length == 0) break;
    }
    return reader.finish();
}

}  // namespace haisai::mahjong
