#include "mahjong/logs/mjai_reader.hpp"

#include <algorithm>

#include "mahjong/logs/mjai_event.hpp"
#include "mahjong/logs/own_rules.hpp"
#include "mahjong/logs/sites.hpp"

namespace haisai::mahjong {
namespace {

/// What passes between a server and its bots, and is no part of the game.
bool is_chatter(std::string_view type) { return type == "none" || type == "hello" || type == "join"; }

/// The one player whose dealt tiles show, if there is just one.
std::optional<int> only_open_hand(const event::StartKyoku& start) {
    const auto shows = [](const auto& hand) { return hand.front().known.has_value(); };
    if (std::ranges::count_if(start.tehais, shows) != 1) return std::nullopt;
    return static_cast<int>(std::ranges::find_if(start.tehais, shows) - start.tehais.begin());
}

std::optional<GameLength> length_of(const Json& header) {
    // akochan counts the rounds as if every game ended with South 4.
    if (const auto first = header["kyoku_first"].integer(0, max_seats))
        return *first == max_seats ? GameLength::east : GameLength::hanchan;
    const std::string_view type = header["gametype"].text();
    if (type == "tonpu") return GameLength::east;
    return type == "tonnan" || type == "hanchan" ? std::optional(GameLength::hanchan) : std::nullopt;
}

std::optional<std::vector<event::Absence>> absences_of(const Json& header) {
    std::optional<std::vector<event::Absence>> absences;
    for (const Json& each : header["absences"].items()) {
        const auto player = each["player"].integer(0, max_seats - 1);
        const auto from = each["from"].integer(0, max_log_events);
        const auto until = each["until"].integer(0, max_log_events);
        if (player && from && until) (absences ? *absences : absences.emplace()).push_back({*player, *from, *until});
    }
    return absences;
}

/// Follows the scores through a round, for the dialects whose results give the new scores and not the payments.
class RunningScores {
public:
    void follow(const Event& event) {
        if (const auto* start = std::get_if<event::StartKyoku>(&event)) {
            if (start->scores) scores_ = start->scores;
            declarer_.reset();
        }
        if (const auto* riichi = std::get_if<event::Reach>(&event)) declarer_ = riichi->actor;
        const auto visit = [&]<class Each>(const Each& each) {
            if constexpr (requires { each.deltas; }) {
                if (!each.deltas) scores_.reset();
                if (scores_) std::ranges::transform(*scores_, *each.deltas, scores_->begin(), add_within_bounds);
            } else if constexpr (std::same_as<Each, event::Tsumo> || std::same_as<Each, event::ReachAccepted> ||
                                 requires { each.target; }) {
                pay_stick();
            }
        };
        std::visit(visit, event);
    }

    /// Nobody won on the riichi tile.
    void pay_stick() {
        if (declarer_ && scores_) (*scores_)[*declarer_] -= points_per_stick;
        declarer_.reset();
    }

    [[nodiscard]] std::optional<PlayerList<int>> changes_to(std::optional<PlayerList<int>> after) const {
        if (!after || !scores_) return std::nullopt;
        std::ranges::transform(*after, *scores_, after->begin(), std::minus());
        return after;
    }

private:
    static int add_within_bounds(int score, int change) { return std::clamp(score + change, -max_score, max_score); }

    std::optional<PlayerList<int>> scores_;
    std::optional<int> declarer_;
};

/// A win for each player that `win`'s payments favour, from the nearest to the discarder, who takes the sticks.
std::vector<event::Hora> winners_of(const event::Hora& win, const PlayerList<int>& deltas) {
    const auto players = static_cast<int>(deltas.size());
    std::vector<event::Hora> wins;
    for (int steps = 0; steps < players; ++steps) {
        const int player = (win.target + steps) % players;
        if (deltas[player] > 0) wins.emplace_back(win).actor = player;
    }
    for (std::size_t i = 1; i < wins.size(); ++i) {
        PlayerList<int>& own = wins[i].deltas.emplace(players);
        own[wins[i].actor] = deltas[wins[i].actor];
        own[win.target] = -deltas[wins[i].actor];
        std::ranges::transform(*wins.front().deltas, own, wins.front().deltas->begin(), std::minus());
    }
    return wins;
}

class MjaiReader {
public:
    /// An event, or an array of them.
    Checked<void> add(const Json& value, JsonDocument::End end) {
        for (const Json& json : value.is_array() ? value.items() : std::vector{value}) {
            if (!json.is_whole() || has_stopped() || (json.is_null() && end != JsonDocument::End::whole)) break;
            take(json);
            if (++seen_ > max_log_events * max_seats || draft_.events.size() > max_log_events) return refuse_long_log();
        }
        // Whatever follows the game's end harms nothing.
        if (!is_over_) draft_.stop_at(end);
        return {};
    }

    [[nodiscard]] bool has_stopped() const { return draft_.source.stop.has_value(); }
    Draft finish() { return std::move(draft_); }

private:
    void take(const Json& json) {
        const std::string_view type = json["type"].text();
        if (is_chatter(type)) return;
        if (type == event::StartGame::type) return take_header(json);
        if (type == event::StartKyoku::type && (draft_.events.empty() || is_over_)) players_ = players_dealt(json);
        auto event = read_mjai_event(json, players_, last_mover_);
        if (!event) return is_over_ ? void() : draft_.mark_damaged();
        if (const auto* start = std::get_if<event::StartKyoku>(&*event)) return take_deal(*start);
        if (is_over_) return;
        if (type == event::EndKyoku::type || type == event::EndGame::type) return take_end(*event);
        if (const auto* win = std::get_if<event::Hora>(&*event)) return take_win(*win, json);
        if (auto* draw = std::get_if<event::Ryukyoku>(&*event)) {
            if (draw->reason != draw_reason(Ending::triple_ron)) scores_.pay_stick();
            if (!draw->deltas) draw->deltas = scores_.changes_to(read_scores(json["scores"], players_));
        }
        if (auto* discard = std::get_if<event::Dahai>(&*event)) {
            if (json["tsumogiri"].is_null()) discard->tsumogiri = drawn_ == discard->pai;
            drawn_.reset();
        }
        if (const auto* draw = std::get_if<event::Tsumo>(&*event)) drawn_ = draw->pai.known;
        if (type != event::ReachAccepted::type)
            last_mover_ = json["actor"].integer(0, players_ - 1).value_or(last_mover_);
        push(*event);
    }

    void push(const Event& event) {
        scores_.follow(event);
        draft_.events.push_back(event);
    }

    /// A bot that was restarted hears `start_game` again, in the same game.
    void take_header(const Json& json) {
        if (!draft_.events.empty()) return;
        draft_.header = {read_names(json["names"]), json["id"].integer(0, max_seats - 1), absences_of(json)};
        draft_.rules = {read_own_rules(json), length_of(json), json["aka_flag"].flag(), json["kuitan"].flag()};
    }

    void take_deal(const event::StartKyoku& start) {
        const bool is_first_deal = start.bakaze == Wind::east && start.kyoku == 1 && start.honba == 0;
        if (is_over_ || (is_first_deal && !draft_.events.empty() && !draft_.deals_again(start))) {
            draft_.source.stop = LogStop::another_game;
            return;
        }
        // After a round without a result, only the deal can tell the scores.
        if (draft_.awaits_result() && !start.scores && !draft_.deals_again(start)) return draft_.mark_damaged();
        if (!draft_.header.id) draft_.header.id = only_open_hand(start);
        scores_.follow(start);
        draft_.open_round(start);
    }

    /// A round without a result stays open until the next deal, so a game that ends there is unfinished.
    void take_end(const Event& end) {
        is_over_ = std::holds_alternative<event::EndGame>(end) && !draft_.events.empty();
        if (draft_.awaits_result() || draft_.events.empty()) return;
        if (is_over_) draft_.close_round();
        push(end);
    }

    void take_win(event::Hora win, const Json& json) {
        if (!win.deltas) win.deltas = scores_.changes_to(read_scores(json["scores"], players_));
        if (!json["actor"].is_null()) return push(win);
        // Where nothing tells who won, the round has no result.
        if (!win.deltas) return;
        for (const event::Hora& each : winners_of(win, *win.deltas)) push(each);
    }

    Draft draft_{.source = {LogFormat::mjai}};
    int players_ = max_seats;
    int last_mover_ = 0;
    std::optional<Tile> drawn_;
    RunningScores scores_;
    bool is_over_ = false;
    /// With the bots' replies, of which each event may have four.
    int seen_ = 0;
};

}  // namespace

Checked<Draft> read_mjai(std::string_view text) {
    MjaiReader reader;
    while (!text.empty() && !reader.has_stopped()) {
        const JsonDocument line(text);
        if (auto added = reader.add(line.root(), line.end()); !added) return std::unexpected(added.error());
        if (line.end() != JsonDocument::End::whole) break;
        text.remove_prefix(line.length());
    }
    return reader.finish();
}

Checked<Draft> read_review_report(const JsonDocument& report) {
    const Json events = report.root()["mjai_log"];
    MjaiReader reader;
    if (auto added = reader.add(events, events.is_whole() ? JsonDocument::End::whole : report.end()); !added)
        return std::unexpected(added.error());
    Draft draft = reader.finish();
    if (const auto player = report.root()["player_id"].integer(0, max_seats - 1)) draft.header.id = player;
    take_game_id(report.root()["log_id"].text(), draft.source);
    return draft;
}

}  // namespace haisai::mahjong
