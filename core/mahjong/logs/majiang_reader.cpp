// Majiang's record. In a round, `l` counts the seats from its dealer. Whoever deals first, `qijia`, is our player 0.
#include "mahjong/logs/majiang_reader.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace haisai::mahjong {
namespace {

/// Its rules are for four.
constexpr int majiang_seats = max_seats;

/// "m405z11": a suit's letter and then its ranks, with 0 for a red five. Other marks may stand between them.
struct WrittenTiles {
    SmallVector<Pai, full_hand> tiles;
    /// Of a call: the steps from the caller to the discarder, and the place of the tile that it took.
    int steps = 0;
    std::size_t called = 0;

    /// All but the one at `place`.
    [[nodiscard]] SmallVector<Pai, 4> without(std::size_t place) const {
        SmallVector<Pai, 4> others;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (i != place) others.push_back(tiles[i]);
        }
        return others;
    }
};

std::optional<WrittenTiles> read_tiles(std::string_view text) {
    constexpr std::string_view suits = "mpsz";
    constexpr std::string_view sources = "+=-";
    WrittenTiles read;
    std::optional<int> suit;
    for (const char c : text) {
        if (suits.contains(c)) {
            suit = static_cast<int>(suits.find(c));
        } else if (sources.contains(c) && !read.tiles.empty()) {
            read.steps = static_cast<int>(sources.find(c)) + 1;
            read.called = read.tiles.size() - 1;
        } else if (is_digit(c)) {
            const bool is_red = c == '0';
            if (!suit || c - '0' > ranks_in(*suit) || (is_red && suit == honour_suit) || read.tiles.size() == full_hand)
                return std::nullopt;
            read.tiles.emplace_back(Tile(kind_of(*suit, is_red ? 5 : c - '0'), is_red));
        } else if (c != '_' && c != '*') {
            return std::nullopt;
        }
    }
    return read;
}

class MajiangReader {
public:
    Checked<Draft> read(const Json& record, JsonDocument::End end) {
        for (const Json& round : record["log"].items()) {
            for (const Json& json : round.items()) {
                if (!json.is_whole()) break;
                take(json);
                if (is_damaged_) {
                    draft_.mark_damaged();
                    return finish(record);
                }
                if (draft_.events.size() > max_log_events) return refuse_long_log();
            }
            if (round.is_whole()) draft_.close_round();
        }
        if (!record["log"].is_whole()) draft_.stop_at(end);
        return finish(record);
    }

private:
    /// Names and final results are in the order in which the players joined.
    Draft finish(const Json& record) {
        const int first = record["qijia"].integer(0, majiang_seats - 1).value_or(0);
        FinalResults results;
        draft_.header.names.emplace();
        for (int player = 0; player < majiang_seats; ++player) {
            const int joined = (first + player) % majiang_seats;
            // A converted game has the rank on a second line.
            const std::string_view name = record["player"].at(joined).text();
            draft_.header.names->emplace_back(name.substr(0, name.find('\n')));
            const Json point = record["point"].at(joined);
            const auto points = point.is_text() ? decimal_of(point.text()) : point.number();
            const auto score = record["defen"].at(joined).integer(-max_score, max_score);
            if (!points || !score) continue;
            results.scores.push_back(*score);
            results.points.push_back(*points);
        }
        if (results.scores.size() == majiang_seats && !draft_.source.stop && !draft_.awaits_result()) {
            draft_.rules.results = results;
            if (!draft_.events.empty()) draft_.events.emplace_back(event::EndGame{});
        }
        return std::move(draft_);
    }

    template <class T>
    T needed(const std::optional<T>& value) {
        is_damaged_ |= !value;
        return value.value_or(T{});
    }

    int player(const Json& seat) { return (dealer_ + needed(seat.integer(0, majiang_seats - 1))) % majiang_seats; }

    /// There are `least` to `most` of them, even after a fault.
    WrittenTiles tiles(const Json& json, std::size_t least, std::size_t most) {
        WrittenTiles read = needed(read_tiles(json.text()));
        if (read.tiles.size() >= least && read.tiles.size() <= most) return read;
        is_damaged_ = true;
        return {SmallVector<Pai, full_hand>(least)};
    }

    Tile tile(const Json& json) { return tiles(json, 1, 1).tiles.front(); }

    PlayerList<int> by_player(const Json& by_seat) {
        PlayerList<int> scores = needed(read_scores(by_seat, majiang_seats));
        scores.resize(majiang_seats);
        std::ranges::rotate(scores, scores.end() - dealer_);
        return scores;
    }

    void take(const Json& json) {
        if (const Json deal = json["qipai"]; !deal.is_null()) return take_deal(deal);
        for (const std::string_view key : {"zimo", "gangzimo"}) {
            if (const Json draw = json[key]; !draw.is_null()) return take_draw(draw);
        }
        if (const Json discard = json["dapai"]; !discard.is_null()) return take_discard(discard);
        if (const Json call = json["fulou"]; !call.is_null()) return take_call(call);
        if (const Json kan = json["gang"]; !kan.is_null()) return take_kan(kan);
        if (const Json dora = json["kaigang"]; !dora.is_null()) return add(event::Dora{tile(dora["baopai"])});
        if (const Json win = json["hule"]; !win.is_null()) return take_win(win);
        if (const Json draw = json["pingju"]; !draw.is_null()) return take_drawn_round(draw);
        is_damaged_ = true;
    }

    void add(const Event& event) { draft_.events.push_back(event); }

    void take_deal(const Json& json) {
        dealer_ = needed(json["jushu"].integer(0, majiang_seats - 1));
        auto start = tenhou_round(majiang_seats * needed(json["zhuangfeng"].integer(0, majiang_seats - 1)) + dealer_,
                                  needed(json["changbang"].integer(0, max_counters)),
                                  needed(json["lizhibang"].integer(0, max_counters)), by_player(json["defen"]));
        start.dora_marker = tile(json["baopai"]);
        for (int seat = 0; seat < majiang_seats; ++seat) {
            const auto hand = tiles(json["shoupai"].at(seat), 0, dealt_tiles).tiles;
            is_damaged_ |= !hand.empty() && hand.size() != dealt_tiles;
            for (std::size_t i = 0; i < hand.size(); ++i)
                start.tehais[(dealer_ + seat) % majiang_seats][i].known = hand[i];
        }
        draft_.open_round(start);
    }

    void take_draw(const Json& json) {
        const auto drawn = tiles(json["p"], 0, 1).tiles;
        add(event::Tsumo{player(json["l"]), drawn.empty() ? PrivatePai{} : PrivatePai{drawn.front()}});
    }

    /// "_" marks the drawn tile, and "*" a riichi.
    void take_discard(const Json& json) {
        const int actor = player(json["l"]);
        if (json["p"].text().contains('*')) add(event::Reach{actor});
        add(event::Dahai{actor, tile(json["p"]), json["p"].text().contains('_')});
    }

    void take_call(const Json& json) {
        const int actor = player(json["l"]);
        const WrittenTiles call = tiles(json["m"], 3, 4);
        const int target = (actor + call.steps) % majiang_seats;
        const Pai called = call.tiles[call.called];
        if (call.tiles.size() == 4) return add(event::Daiminkan{actor, target, called, call.without(call.called)});
        if (call.tiles[0].kind() == call.tiles[1].kind())
            return add(event::Pon{actor, target, called, call.without(call.called)});
        add(event::Chi{actor, target, called, call.without(call.called)});
    }

    /// An added kan keeps its pon's mark, and the added tile comes last.
    void take_kan(const Json& json) {
        const int actor = player(json["l"]);
        const WrittenTiles kan = tiles(json["m"], 4, 4);
        if (kan.steps != 0) return add(event::Kakan{actor, kan.tiles.back(), kan.without(3)});
        add(event::Ankan{actor, {kan.tiles.begin(), kan.tiles.end()}});
    }

    void take_win(const Json& json) {
        const int actor = player(json["l"]);
        event::Hora win{
            actor, json["baojia"].is_null() ? actor : player(json["baojia"]), {}, by_player(json["fenpei"])};
        is_damaged_ |= json["fubaopai"].size() > max_kans + 1;
        if (json["fubaopai"].is_array() && !is_damaged_) {
            win.ura_markers.emplace();
            for (const Json& ura : json["fubaopai"].items()) win.ura_markers->emplace_back(tile(ura));
        }
        add(win);
    }

    /// A player who shows its hand at an exhaustive draw is tenpai.
    void take_drawn_round(const Json& json) {
        event::Ryukyoku draw{.deltas = by_player(json["fenpei"])};
        const std::string_view name = json["name"].text();
        if (name.starts_with("三家和")) draw.reason = draw_reason(Ending::triple_ron);
        if (name == "荒牌平局" || name == "流局") {
            draw.tenpais.emplace(majiang_seats);
            for (int seat = 0; seat < majiang_seats; ++seat)
                (*draw.tenpais)[(dealer_ + seat) % majiang_seats] = !json["shoupai"].at(seat).text().empty();
        }
        add(draw);
    }

    Draft draft_{.source = {LogFormat::majiang}};
    int dealer_ = 0;
    bool is_damaged_ = false;
};

}  // namespace

Checked<Draft> read_majiang(const JsonDocument& document) {
    const Json root = document.root();
    auto draft = MajiangReader().read(root.is_array() ? root.at(0) : root, document.end());
    if (draft && root.size() > 1 && !draft->source.stop) draft->source.stop = LogStop::another_game;
    return draft;
}

}  // namespace haisai::mahjong
