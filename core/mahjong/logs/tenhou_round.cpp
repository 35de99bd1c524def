#include "mahjong/logs/tenhou_round.hpp"

#include <algorithm>

#include "mahjong/logs/tenhou_turns.hpp"
#include "mahjong/logs/tenhou_words.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

std::optional<Tile> read_tile(const Json& json) { return from_tenhou_number(json.integer(0, 99).value_or(0)); }

std::optional<Indicators> read_indicators(const Json& json) {
    Indicators indicators;
    for (const Json& item : json.items()) {
        const auto tile = read_tile(item);
        if (!tile || indicators.size() == indicators.capacity()) return std::nullopt;
        indicators.emplace_back(*tile);
    }
    return indicators;
}

std::optional<event::StartKyoku> read_start(const Json& round, int players) {
    const Json& counters = round.at(tenhou_entry::counters);
    const auto index = counters.at(0).integer(0, max_seats * max_seats - 1);
    const auto honba = counters.at(1).integer(0, max_counters);
    const auto sticks = counters.at(2).integer(0, max_counters);
    const auto scores = read_scores(round.at(tenhou_entry::scores), players);
    const auto indicator = read_tile(round.at(tenhou_entry::indicators).at(0));
    if (!index || !honba || !sticks || !scores || !indicator) return std::nullopt;
    auto start = tenhou_round(*index, *honba, *sticks, *scores);
    start.dora_marker = *indicator;
    for (int player = 0; player < players; ++player) {
        const Json& hand = round.at(tenhou_entry::hand(player));
        for (int i = 0; i < dealt_tiles; ++i) start.tehais[player][i].known = read_tile(hand.at(i));
        if (hand.size() != dealt_tiles || std::ranges::count(start.tehais[player], PrivatePai{}) > 0)
            return std::nullopt;
    }
    return start;
}

/// Neither wins nor a draw, if the round stops early.
struct Result {
    std::vector<event::Hora> wins;
    std::optional<event::Ryukyoku> draw;

    /// Whether the last tile on offer was claimed for a win.
    [[nodiscard]] bool is_claimed() const {
        return !wins.empty() || (draw && draw->reason == draw_reason(Ending::triple_ron));
    }
};

/// After the word, each winner has the changes of score and [winner, discarder, liable, texts...].
std::optional<Result> read_wins(const Json& json, int players) {
    const std::size_t size = json.size();
    if (size < 3 || size % 2 == 0 || size > 2 * max_seats) return std::nullopt;
    Result result;
    for (std::size_t i = 1; i < size; i += 2) {
        const auto deltas = read_scores(json.at(i), players);
        const auto winner = json.at(i + 1).at(0).integer(0, players - 1);
        const auto from = json.at(i + 1).at(1).integer(0, players - 1);
        if (!deltas || !winner || !from) return std::nullopt;
        result.wins.push_back({*winner, *from, std::nullopt, deltas});
    }
    return result;
}

std::optional<Result> read_result(const Json& json, int players) {
    const std::string_view word = json.at(0).text();
    if (!json.is_whole() || json.size() == 0 || word == tenhou_words::unknown) return Result{};
    if (word == tenhou_words::win || json.at(2).is_array()) return read_wins(json, players);
    event::Ryukyoku draw{.deltas = read_scores(json.at(1), players)};
    if (!draw.deltas && json.at(1).size() > 0) return std::nullopt;
    for (const auto& [text, ending] : tenhou_words::draws) {
        if (text == word) draw.reason = draw_reason(ending);
    }
    if (word == tenhou_words::all_tenpai || word == tenhou_words::all_noten) {
        draw.tenpais.emplace(players, word == tenhou_words::all_tenpai);
    }
    return Result{.draw = draw};
}

/// Lays turns out as events, with those that the format leaves unsaid: kan dora, and the acceptance of a riichi.
class RoundWriter {
public:
    RoundWriter(const event::StartKyoku& start, Indicators indicators)
        : events_{start}, indicators_(std::move(indicators)) {}

    void add(const LoggedTurn& turn) {
        accept_riichi();
        // A pulled north has passed by now, which turns the indicator of an earlier open kan.
        if (std::holds_alternative<event::Nukidora>(events_.back())) turn_indicators();
        // A kan stands once its replacement is due, and that turns the indicator of any earlier open kan.
        if (unsettled_kan_ != nullptr) {
            turn_indicators();
            ++kans_;
            if (std::holds_alternative<event::Ankan>(*unsettled_kan_)) turn_indicators();
            unsettled_kan_ = nullptr;
        }
        events_.push_back(turn.take);
        if (std::holds_alternative<event::Daiminkan>(turn.take)) unsettled_kan_ = &turn.take;
        if (!turn.give) return;
        if (std::holds_alternative<event::Nukidora>(*turn.give)) return events_.push_back(*turn.give);
        const auto* discard = std::get_if<event::Dahai>(&*turn.give);
        if (discard == nullptr) unsettled_kan_ = &*turn.give;
        if (discard != nullptr && turn.declares_riichi) {
            events_.emplace_back(event::Reach{discard->actor});
            declarer_ = discard->actor;
        }
        // An added kan may yet be robbed, and then turns nothing.
        if (!std::holds_alternative<event::Kakan>(*turn.give)) turn_indicators();
        events_.push_back(*turn.give);
    }

    std::vector<Event> finish(const Result& result, const Indicators& ura) {
        if (result.wins.empty() && !result.draw) return std::move(events_);
        // Under rules that turn it at once, a win on the replacement tile has its kan's indicator.
        turn_indicators();
        if (!result.is_claimed()) accept_riichi();
        for (event::Hora win : result.wins) {
            if (in_riichi_[win.actor] && !ura.empty()) win.ura_markers = ura;
            events_.emplace_back(win);
        }
        if (result.draw) events_.emplace_back(*result.draw);
        events_.emplace_back(event::EndKyoku{});
        return std::move(events_);
    }

private:
    void accept_riichi() {
        if (!declarer_) return;
        events_.emplace_back(event::ReachAccepted{*declarer_});
        in_riichi_[*declarer_] = true;
        declarer_.reset();
    }

    /// One for each kan that stands, as far as the log has them.
    void turn_indicators() {
        for (; turned_ <= kans_ && turned_ < indicators_.size(); ++turned_)
            events_.emplace_back(event::Dora{indicators_[turned_]});
    }

    std::vector<Event> events_;
    Indicators indicators_;
    std::size_t turned_ = 1;
    std::size_t kans_ = 0;
    const Event* unsettled_kan_ = nullptr;
    std::optional<int> declarer_;
    ByPlayer<bool> in_riichi_{};
};

}  // namespace

int players_in(const Json& round) {
    return round.at(tenhou_entry::hand(max_seats - 1)).at(0).number() ? max_seats : max_seats - 1;
}

std::optional<std::vector<Event>> read_tenhou_round(const Json& round) {
    const int players = players_in(round);
    // Some exporters leave the empty seat's lists out.
    const bool ends_early = round.at(tenhou_entry::hand(players)).at(0).is_text();
    const auto start = read_start(round, players);
    const auto indicators = read_indicators(round.at(tenhou_entry::indicators));
    const auto ura = read_indicators(round.at(tenhou_entry::ura));
    const auto result = read_result(round.at(ends_early ? tenhou_entry::hand(players) : tenhou_entry::result), players);
    if (!start || !indicators || !ura || !result) return std::nullopt;
    PlayerList<LoggedTurns> turns(players);
    for (int player = 0; player < players; ++player) {
        auto own = read_turns(player, round.at(tenhou_entry::takes(player)), round.at(tenhou_entry::gives(player)));
        if (!own) return std::nullopt;
        turns[player] = std::move(*own);
    }
    if (start->oya >= players) return std::nullopt;
    const auto last_player = result->wins.empty() ? std::nullopt : std::optional(result->wins.front().target);
    const auto order = order_turns(turns, start->oya.value_or(0), last_player);
    if (!order) return std::nullopt;
    RoundWriter writer(*start, *indicators);
    for (const LoggedTurn* turn : *order) writer.add(*turn);
    return writer.finish(*result, *ura);
}

}  // namespace haisai::mahjong
