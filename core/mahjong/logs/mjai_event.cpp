#include "mahjong/logs/mjai_event.hpp"

#include <numeric>

#include "mahjong/logs/tile_names.hpp"

namespace haisai::mahjong {
namespace {

/// Reads the fields of one event, and remembers whether any was bad.
class EventReader {
public:
    EventReader(const Json& json, int players, int last_mover)
        : json_(json), players_(players), last_mover_(last_mover) {}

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
    [[nodiscard]] Json either(std::string_view key, std::string_view other) const {
        return json_[key].is_null() ? json_[other] : json_[key];
    }

    std::optional<int> number_if_given(const Json& json, int min, int max) {
        return json.is_null() ? std::nullopt : std::optional(needed(json.integer(min, max)));
    }

    std::optional<PlayerList<int>> scores_if_given(const Json& json) {
        return json.is_null() ? std::nullopt : std::optional(needed(read_scores(json, players_)));
    }

    int player(std::string_view key) { return needed(json_[key].integer(0, players_ - 1)); }
    int player_or_mover(std::string_view key) { return json_[key].is_null() ? last_mover_ : player(key); }
    Tile tile(const Json& json) { return needed(from_mjai_name(json.text())); }
    PrivatePai private_tile(const Json& json) {
        return json.text() == mjai_hidden ? PrivatePai{} : PrivatePai{tile(json)};
    }

    template <class Tiles>
    Tiles tiles(const Json& json) {
        Tiles read;
        is_sound_ &= json.is_array() && json.size() <= read.capacity();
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
            .kyoku = number_if_given(json_["kyoku"], 1, players_),
            .honba = number_if_given(json_["honba"], 0, max_counters),
            .kyotaku = number_if_given(either("kyotaku", "kyoutaku"), 0, max_counters),
            .oya = number_if_given(json_["oya"], 0, players_ - 1),
            .scores = scores_if_given(json_["scores"]),
            .dora_marker = tile(json_["dora_marker"]),
        };
        if (!json_["bakaze"].is_null()) {
            const Kind wind = tile(json_["bakaze"]).kind();
            is_sound_ &= is_honour(wind) && !is_dragon(wind);
            if (is_sound_) start.bakaze = static_cast<Wind>(wind - first_wind);
        }
        start.tehais.resize(players_);
        for (int seat = 0; seat < players_; ++seat) {
            const Json& hand = json_["tehais"].at(seat);
            is_sound_ &= hand.size() == dealt_tiles;
            for (int i = 0; i < dealt_tiles; ++i) start.tehais[seat][i] = private_tile(hand.at(i));
        }
        return start;
    }

    event::Nukidora pull() {
        event::Nukidora north{player("actor")};
        if (!json_["pai"].is_null()) north.pai = tile(json_["pai"]);
        return north;
    }

    event::Hora hora() {
        event::Hora win{player_or_mover("actor"), player_or_mover("target")};
        const Json ura =
            json_["ura_markers"].is_null() ? either("uradora_markers", "uradora_marker") : json_["ura_markers"];
        if (!ura.is_null()) win.ura_markers = tiles<Indicators>(ura);
        win.deltas = scores_if_given(either("deltas", "delta"));
        return win;
    }

    event::Ryukyoku ryukyoku() {
        event::Ryukyoku draw{.deltas = scores_if_given(either("deltas", "delta"))};
        if (json_["reason"].is_text()) draw.reason = json_["reason"].text();
        if (json_["tenpais"].is_null()) return draw;
        draw.tenpais.emplace(players_);
        for (int seat = 0; seat < players_; ++seat) (*draw.tenpais)[seat] = needed(json_["tenpais"].at(seat).flag());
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
        if (type == Nukidora::type || type == "kita") return pull();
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

    Json json_;
    int players_;
    int last_mover_;
    bool is_sound_ = true;
};

}  // namespace

int players_dealt(const Json& start) {
    constexpr int three = max_seats - 1;
    const Json fourth = start["tehais"].at(three);
    if (fourth.size() == 0) return three;
    const auto scores = read_scores(start["scores"], max_seats);
    if (fourth.at(0).text() != mjai_hidden || !scores || scores->back() != 0) return max_seats;
    // A hidden hand with no points may be a player's too, and then the points on the table divide by four.
    const int sticks = start[start["kyotaku"].is_null() ? "kyoutaku" : "kyotaku"].integer(0, max_counters).value_or(0);
    const int total = std::reduce(scores->begin(), scores->end(), sticks * points_per_stick);
    return total % (max_seats * points_per_stick) == 0 ? max_seats : three;
}

std::optional<Event> read_mjai_event(const Json& json, int players, int last_mover) {
    return EventReader(json, players, last_mover).read();
}

}  // namespace haisai::mahjong
