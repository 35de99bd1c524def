#include <algorithm>
#include <cmath>

#include "mahjong/logs/full_record.hpp"
#include "mahjong/logs/log.hpp"
#include "mahjong/logs/rule_names.hpp"
#include "mahjong/logs/tenhou_result.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

/// Tenhou puts a red five after the plain ones.
template <class Tiles>
Tiles in_tenhou_order(Tiles tiles) {
    std::ranges::sort(tiles, {}, [](Tile tile) { return std::pair(tile.kind(), tile.is_red()); });
    return tiles;
}

std::string digits_of(Tile tile) { return std::to_string(tenhou_number(tile)); }

/// `marked` follows `letter`, with `place` of the other tiles before it.
std::string meld_text(char letter, Tile marked, const SmallVector<Pai, 4>& others, std::size_t place) {
    std::string text;
    for (const Tile tile : in_tenhou_order(others)) text += digits_of(tile);
    return text.insert(2 * place, letter + digits_of(marked));
}

/// The called tile stands first if it came from the left, second from across, and last from the right.
template <CallType Made>
std::string claim_text(char letter, const event::Claiming<Made>& call) {
    const std::size_t from_left = (call.actor + max_seats - 1 - call.target) % max_seats;
    return meld_text(letter, call.pai, call.consumed, from_left == 2 ? call.consumed.size() : from_left);
}

/// Sorts the events of one round into each player's lists.
class RoundLists {
public:
    void operator()(const event::StartKyoku& start) {
        indicators_.emplace_back(tenhou_number(start.dora_marker));
        for (int player = 0; player < std::ssize(start.tehais); ++player) {
            std::vector<Tile> hand;
            for (const PrivatePai& tile : start.tehais[player]) hand.push_back(shown(tile));
            players_[player].hand = json_array(in_tenhou_order(hand), tenhou_number);
        }
    }
    void operator()(const event::Tsumo& draw) {
        players_[draw.actor].takes.emplace_back(tenhou_number(shown(draw.pai)));
    }
    void operator()(const event::Reach& /*riichi*/) { is_declaring_ = true; }
    void operator()(const event::Dahai& discard) {
        const int number = discard.tsumogiri ? tenhou_tsumogiri : tenhou_number(discard.pai);
        give(discard.actor, std::exchange(is_declaring_, false) ? Json("r" + std::to_string(number)) : Json(number));
    }
    void operator()(const event::Chi& call) { players_[call.actor].takes.emplace_back(claim_text('c', call)); }
    void operator()(const event::Pon& call) {
        pons_[call.pai.kind()] = claim_text('p', call);
        players_[call.actor].takes.emplace_back(pons_[call.pai.kind()]);
    }
    void operator()(const event::Daiminkan& call) { players_[call.actor].takes.emplace_back(claim_text('m', call)); }
    void operator()(const event::Kakan& kan) {
        std::string text = pons_[kan.pai.kind()];
        give(kan.actor, text.replace(text.find('p'), 1, 'k' + digits_of(kan.pai)));
    }
    void operator()(const event::Ankan& kan) {
        auto others = in_tenhou_order(kan.consumed);
        const Tile last = others.back();
        others.pop_back();
        give(kan.actor, meld_text('a', last, others, others.size()));
    }
    void operator()(const event::Dora& dora) { indicators_.emplace_back(tenhou_number(dora.dora_marker)); }
    void operator()(const event::Hora& win) {
        if (win.ura_markers && win.ura_markers->size() > ura_.size())
            ura_ = json_array(*win.ura_markers, tenhou_number);
    }
    template <class Other>
    void operator()(const Other& /*unsaid*/) {}

    [[nodiscard]] bool has_hidden_tiles() const { return has_hidden_tiles_; }

    Json finish(const RoundRecord& round, const Rules& rules) {
        const Books& books = round.books;
        Json::Array entries{Json::Array{books.round_index, books.honba, books.sticks}, json_array(books.scores),
                            indicators_, ura_};
        for (const Lists& lists : players_) entries.insert(entries.end(), {lists.hand, lists.takes, lists.gives});
        entries.push_back(tenhou_result(round, rules));
        return entries;
    }

private:
    struct Lists {
        Json::Array hand;
        Json::Array takes;
        Json::Array gives;
    };

    Tile shown(const PrivatePai& tile) {
        has_hidden_tiles_ |= !tile.known;
        return tile.known.value_or(Tile());
    }

    /// It stands beside the last take; an open kan before that has a 0 beside it.
    void give(int player, Json json) {
        Lists& lists = players_[player];
        lists.gives.resize(lists.takes.size() - 1, 0);
        lists.gives.push_back(std::move(json));
    }

    ByPlayer<Lists> players_;
    Json::Array indicators_;
    Json::Array ura_;
    std::array<std::string, kind_count> pons_;
    bool is_declaring_ = false;
    bool has_hidden_tiles_ = false;
};

/// `disp` is as Tenhou's open room would have it: the length, open tanyao, and red fives.
Json rule_of(const Rules& rules) {
    const std::string title = std::string(rules.length == GameLength::east ? "般東" : "般南") +
                              (rules.open_tanyao ? "喰" : "") + (rules.red_fives ? "赤" : "");
    Json::Object rule{{"disp", title}, {"aka", rules.red_fives ? 1 : 0}};
    if (const std::string_view key = preset_key_of(rules); !key.empty()) rule.push_back({"preset", key});
    return rule;
}

Json::Array final_results(const PlayerList<int>& scores, const PlayerList<Standing>& standings) {
    Json::Array results;
    for (int player = 0; player < std::ssize(scores); ++player) {
        results.insert(results.end(), {scores[player], std::round(standings[player].points * 10) / 10});
    }
    return results;
}

}  // namespace

Checked<std::string> write_tenhou_json(const Game& game) {
    const auto record = full_record(game);
    if (!record) return std::unexpected(record.error());
    std::vector<RoundLists> lists;
    for (const Event& event : record->events) {
        if (std::holds_alternative<event::StartKyoku>(event)) lists.emplace_back();
        if (!lists.empty()) std::visit(lists.back(), event);
    }
    if (std::ranges::any_of(lists, &RoundLists::has_hidden_tiles))
        return refuse(ErrorCode::contradiction, Reason::log_needs_all_tiles, "events");

    const Referee& referee = record->referee;
    Json::Array rounds;
    for (std::size_t i = 0; i < lists.size(); ++i) rounds.push_back(lists[i].finish(referee.rounds()[i], game.rules));
    const auto& names = std::get<event::StartGame>(record->events.front()).names;
    Json::Object file{{"title", Json::Array{"Haisai", ""}},
                      {"name", json_array(names.value_or(std::vector<std::string>()))},
                      {"rule", rule_of(game.rules)},
                      {"log", std::move(rounds)}};
    if (const auto standings = referee.standings()) file.push_back({"sc", final_results(referee.scores(), *standings)});
    return write_json(std::move(file));
}

}  // namespace haisai::mahjong
