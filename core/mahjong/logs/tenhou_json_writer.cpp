#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cmath>

#include "mahjong/logs/full_record.hpp"
#include "mahjong/logs/log.hpp"
#include "mahjong/logs/own_rules.hpp"
#include "mahjong/logs/tenhou_result.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

namespace json = boost::json;

template <class Tiles>
json::array numbers_of(const Tiles& tiles) {
    json::array numbers;
    for (const Tile tile : tiles) numbers.emplace_back(tenhou_number(tile));
    return numbers;
}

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
        for (std::size_t player = 0; player < start.tehais.size(); ++player) {
            std::vector<Tile> hand;
            for (const PrivatePai& tile : start.tehais[player]) hand.push_back(shown(tile));
            players_[player].hand = numbers_of(in_tenhou_order(hand));
        }
    }
    void operator()(const event::Tsumo& draw) {
        players_[draw.actor].takes.emplace_back(tenhou_number(shown(draw.pai)));
    }
    void operator()(const event::Reach& /*riichi*/) { is_declaring_ = true; }
    void operator()(const event::Dahai& discard) {
        const int number = discard.tsumogiri ? tenhou_tsumogiri : tenhou_number(discard.pai);
        give(discard.actor,
             std::exchange(is_declaring_, false) ? json::value("r" + std::to_string(number)) : json::value(number));
    }
    void operator()(const event::Chi& call) { players_[call.actor].takes.emplace_back(claim_text('c', call)); }
    void operator()(const event::Pon& call) {
        pons_[call.pai.kind()] = claim_text('p', call);
        players_[call.actor].takes.emplace_back(pons_[call.pai.kind()]);
    }
    void operator()(const event::Daiminkan& call) { players_[call.actor].takes.emplace_back(claim_text('m', call)); }
    void operator()(const event::Kakan& kan) {
        std::string text = pons_[kan.pai.kind()];
        give(kan.actor, json::value(text.replace(text.find('p'), 1, 'k' + digits_of(kan.pai))));
    }
    void operator()(const event::Ankan& kan) {
        auto others = in_tenhou_order(kan.consumed);
        const Tile last = others.back();
        others.pop_back();
        give(kan.actor, json::value(meld_text('a', last, others, others.size())));
    }
    void operator()(const event::Nukidora& pull) { give(pull.actor, json::value(tenhou_north)); }
    void operator()(const event::Dora& dora) { indicators_.emplace_back(tenhou_number(dora.dora_marker)); }
    void operator()(const event::Hora& win) {
        if (win.ura_markers && win.ura_markers->size() > ura_.size()) ura_ = numbers_of(*win.ura_markers);
    }
    template <class Other>
    void operator()(const Other& /*unsaid*/) {}

    [[nodiscard]] bool has_hidden_tiles() const { return has_hidden_tiles_; }

    json::array finish(const RoundRecord& round, const Rules& rules) {
        const Books& books = round.books;
        const int index = max_seats * index_of(books.wind()) + books.number() - 1;
        json::array entries;
        for (const json::array& entry :
             {json::array{index, books.honba, books.sticks}, for_four_seats(books.scores), indicators_, ura_})
            entries.push_back(entry);
        for (const Lists& lists : players_) {
            for (const json::array* list : {&lists.hand, &lists.takes, &lists.gives}) entries.push_back(*list);
        }
        entries.push_back(tenhou_result(round, rules));
        return entries;
    }

private:
    struct Lists {
        json::array hand;
        json::array takes;
        json::array gives;
    };

    Tile shown(const PrivatePai& tile) {
        has_hidden_tiles_ |= !tile.known;
        return tile.known.value_or(Tile());
    }

    /// It stands beside the last take; an open kan before that has a 0 beside it.
    void give(int player, json::value entry) {
        Lists& lists = players_[player];
        lists.gives.resize(lists.takes.size() - 1, 0);
        lists.gives.push_back(std::move(entry));
    }

    ByPlayer<Lists> players_;
    json::array indicators_;
    json::array ura_;
    std::array<std::string, kind_count> pons_;
    bool is_declaring_ = false;
    bool has_hidden_tiles_ = false;
};

/// `disp` is as Tenhou's open room would have it: the players, the length, open tanyao, and red fives.
json::object rule_of(const Rules& rules) {
    const std::string title = std::string(rules.is_for_three() ? "三" : "") +
                              (rules.length == GameLength::east ? "般東" : "般南") + (rules.open_tanyao ? "喰" : "") +
                              (rules.red_fives ? "赤" : "");
    json::object rule{{"disp", title}, {"aka", rules.red_fives ? 1 : 0}};
    write_own_rules(rules, rule);
    return rule;
}

json::array final_results(const PlayerList<int>& scores, const PlayerList<Standing>& standings) {
    json::array results;
    for (std::size_t player = 0; player < scores.size(); ++player) {
        results.emplace_back(scores[player]);
        results.emplace_back(std::round(standings[player].points * 10) / 10);
    }
    results.resize(std::size_t{2} * max_seats, 0);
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
    json::array rounds;
    for (std::size_t i = 0; i < lists.size(); ++i) rounds.push_back(lists[i].finish(referee.rounds()[i], game.rules));
    const auto& header = std::get<event::StartGame>(record->events.front());
    json::array names;
    for (const std::string& name : header.names.value_or(std::vector<std::string>())) names.emplace_back(name);
    names.resize(max_seats, "");
    json::object file;
    file["title"] = json::array{"Haisai", ""};
    file["name"] = std::move(names);
    file["rule"] = rule_of(game.rules);
    file["log"] = std::move(rounds);
    if (const auto standings = referee.standings()) file["sc"] = final_results(referee.scores(), *standings);
    if (header.id) file["_target_actor"] = *header.id;
    return json::serialize(file);
}

}  // namespace haisai::mahjong
