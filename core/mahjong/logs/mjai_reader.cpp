#include "mahjong/logs/mjai_reader.hpp"

#include <algorithm>

#include "mahjong/logs/rule_names.hpp"
#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

/// Reads the fields of one event, and remembers whether any was bad.
class EventReader {
public:
    explicit EventReader(const Json& json) : json_(json) {}

    /// Any event of a round; none if it is damaged or of no known type.
    std::optional<Event> read() {
        auto event = read_by_type(json_["type"].text());
        return is_sound_ ? std::move(event) : std::nullopt;
    }

private:
    template <class T>
    T needed(const std::optional<T>& value) {
        is_sound_ &= value.has_value();
        return value.value_or(T{});
    }

    /// Dialects name some fields differently.
    [[nodiscard]] const Json& either(std::string_view key, std::string_view other) const {
        return json_[key].is_null() ? json_[other] : json_[key];
    }

    std::optional<int> number_if_given(const Json& json, int min, int max) {
        return json.is_null() ? std::nullopt : std::optional(needed(json.integer(min, max)));
    }

    std::optional<PlayerList<int>> scores_if_given(const Json& json) {
        return json.is_null() ? std::nullopt : std::optional(needed(read_scores(json)));
    }

    int player(std::string_view key) { return needed(json_[key].integer(0, max_seats - 1)); }
    Tile tile(const Json& json) { return needed(from_mjai_name(json.text())); }
    PrivatePai private_tile(const Json& json) {
        return json.text() == mjai_hidden ? PrivatePai{} : PrivatePai{tile(json)};
    }

    template <class Tiles>
    Tiles tiles(const Json& json) {
        Tiles read;
        is_sound_ &= json.is_array() && json.items().size() <= read.capacity();
        if (!is_sound_) return read;
        for (const Json& item : json.items()) read.emplace_back(tile(item));
        return read;
    }

    SmallVector<Pai, 4> consumed() { return tiles<SmallVector<Pai, 4>>(json_["consumed"]); }

    template <class Claim>
    Claim claim() {
        return {player("actor"), player("target"), tile(json_["pai"]), consumed()};
    }

    event::StartKyoku start_kyoku() {
        event::StartKyoku start{
            .kyoku = number_if_given(json_["kyoku"], 1, max_seats),
            .honba = number_if_given(json_["honba"], 0, max_counters),
            .kyotaku = number_if_given(either("kyotaku", "kyoutaku"), 0, max_counters),
            .oya = number_if_given(json_["oya"], 0, max_seats - 1),
            .scores = scores_if_given(json_["scores"]),
            .dora_marker = tile(json_["dora_marker"]),
        };
        if (!json_["bakaze"].is_null()) {
            const Kind wind = tile(json_["bakaze"]).kind();
            is_sound_ &= is_honour(wind) && !is_dragon(wind);
            if (is_sound_) start.bakaze = static_cast<Wind>(wind - first_wind);
        }
        start.tehais.resize(max_seats);
        for (int seat = 0; seat < max_seats; ++seat) {
            const Json& hand = json_["tehais"].at(seat);
            is_sound_ &= hand.items().size() == dealt_tiles;
            for (int i = 0; i < dealt_tiles; ++i) start.tehais[seat][i] = private_tile(hand.at(i));
        }
        return start;
    }

    event::Hora hora() {
        event::Hora win{player("actor"), player("target")};
        const Json& ura = either("ura_markers", "uradora_markers");
        if (!ura.is_null()) win.ura_markers = tiles<Indicators>(ura);
        win.deltas = scores_if_given(either("deltas", "delta"));
        return win;
    }

    event::Ryukyoku ryukyoku() {
        event::Ryukyoku draw{.deltas = scores_if_given(either("deltas", "delta"))};
        if (json_["reason"].is_text()) draw.reason = json_["reason"].text();
        if (json_["tenpais"].is_null()) return draw;
        draw.tenpais.emplace(max_seats);
        for (int seat = 0; seat < max_seats; ++seat) (*draw.tenpais)[seat] = needed(json_["tenpais"].at(seat).flag());
        return draw;
    }

    std::optional<Event> read_by_type(std::string_view type) {
        using namespace event;
        if (type == Tsumo::type) return Tsumo{player("actor"), private_tile(json_["pai"])};
        if (type == Dahai::type) return Dahai{player("actor"), tile(json_["pai"]), json_["tsumogiri"].flag() == true};
        if (type == Chi::type) return claim<Chi>();
        if (type == Pon::type) return claim<Pon>();
        if (type == Daiminkan::type || type == "kan") return claim<Daiminkan>();
        if (type == Kakan::type) return Kakan{player("actor"), tile(json_["pai"]), consumed()};
        if (type == Ankan::type) return Ankan{player("actor"), consumed()};
        if (type == Reach::type) return Reach{player("actor")};
        if (type == ReachAccepted::type) return ReachAccepted{player("actor")};
        if (type == Dora::type) return Dora{tile(json_["dora_marker"])};
        if (type == StartKyoku::type) return start_kyoku();
        if (type == Hora::type) return hora();
        if (type == Ryukyoku::type) return ryukyoku();
        if (type == EndKyoku::type) return EndKyoku{};
        if (type == EndGame::type) return EndGame{};
        return std::nullopt;
    }

    const Json& json_;
    bool is_sound_ = true;
};

/// What passes between a server and its bots, and is no part of the game.
bool is_chatter(std::string_view type) { return type == "none" || type == "hello" || type == "join"; }

bool has_three_players(const Json& json) {
    return json["type"].text() == "kita" || json["names"].items().size() == 3 || json["tehais"].items().size() == 3;
}

/// The one player whose dealt tiles show, if there is just one.
std::optional<int> only_open_hand(const event::StartKyoku& start) {
    const auto shows = [](const auto& hand) { return hand.front().known.has_value(); };
    if (std::ranges::count_if(start.tehais, shows) != 1) return std::nullopt;
    return static_cast<int>(std::ranges::find_if(start.tehais, shows) - start.tehais.begin());
}

class MjaiReader {
public:
    Checked<Draft> read(std::string_view text) {
        while (!text.empty() && !draft_.stop) {
            const ParsedJson parsed = parse_json(text);
            if (parsed.end == ParsedJson::End::too_large) return refuse_long_log();
            for (const Json& json : parsed.value.is_array() ? parsed.value.items() : std::span(&parsed.value, 1)) {
                if (!json.is_whole() || draft_.stop || (json.is_null() && parsed.end != ParsedJson::End::whole)) break;
                if (has_three_players(json)) return refuse_log(Reason::log_of_three_players);
                take(json);
                if (++seen_ > max_log_events * max_seats || draft_.events.size() > max_log_events)
                    return refuse_long_log();
            }
            if (parsed.end != ParsedJson::End::whole) {
                stop_at_fault(parsed.end == ParsedJson::End::cut_short);
                break;
            }
            text.remove_prefix(parsed.length);
        }
        return std::move(draft_);
    }

private:
    [[nodiscard]] bool is_over() const {
        return !draft_.events.empty() && std::holds_alternative<event::EndGame>(draft_.events.back());
    }

    /// Whatever follows the game's end harms nothing.
    void stop_at_fault(bool is_cut_short) {
        if (is_over() || draft_.stop) return;
        if (is_cut_short) {
            draft_.stop = LogStop::cut_short;
        } else {
            draft_.mark_damaged();
        }
    }

    void take(const Json& json) {
        const std::string_view type = json["type"].text();
        if (is_chatter(type)) return;
        if (type == event::StartGame::type) return take_header(json);
        auto event = EventReader(json).read();
        if (!event) return stop_at_fault(false);
        if (const auto* start = std::get_if<event::StartKyoku>(&*event)) {
            const bool is_first_deal = start->bakaze == Wind::east && start->kyoku == 1 && start->honba == 0;
            if (is_over() || (is_first_deal && !draft_.events.empty())) {
                draft_.stop = LogStop::another_game;
                return;
            }
            if (!draft_.header.id) draft_.header.id = only_open_hand(*start);
        }
        if (is_over()) return;
        if (type == event::StartKyoku::type || type == event::EndGame::type) draft_.close_round();
        if (auto* discard = std::get_if<event::Dahai>(&*event); discard != nullptr && json["tsumogiri"].is_null()) {
            discard->tsumogiri = drawn_ == discard->pai;
        }
        if (type == event::Dahai::type) drawn_.reset();
        if (const auto* draw = std::get_if<event::Tsumo>(&*event)) drawn_ = draw->pai.known;
        draft_.events.push_back(std::move(*event));
    }

    /// A bot that was restarted hears `start_game` again, in the same game.
    void take_header(const Json& json) {
        if (!draft_.events.empty()) return;
        draft_.header = {read_names(json["names"]), json["id"].integer(0, max_seats - 1)};
        draft_.rules = {.preset = preset_named(json["preset"].text()),
                        .red_fives = json["aka_flag"].flag(),
                        .open_tanyao = json["kuitan"].flag()};
        // akochan counts the rounds as if every game ended with South 4.
        if (const auto first = json["kyoku_first"].integer(0, max_seats)) {
            draft_.rules.length = *first == max_seats ? GameLength::east : GameLength::hanchan;
        }
    }

    Draft draft_{.format = LogFormat::mjai};
    std::optional<Tile> drawn_;
    /// With the bots' replies, of which each event may have four.
    int seen_ = 0;
};

}  // namespace

Checked<Draft> read_mjai(std::string_view text) { return MjaiReader().read(text); }

}  // namespace haisai::mahjong
