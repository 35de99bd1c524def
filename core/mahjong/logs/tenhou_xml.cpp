// Tenhou's mjlog. Tiles are numbered 0 to 135, four to a kind, and scores are in hundreds.
#include <algorithm>
#include <charconv>

#include "mahjong/logs/draft.hpp"

namespace haisai::mahjong {
namespace {

constexpr int last_tile_id = kind_count * copies_per_kind - 1;
constexpr int hundreds = 100;

/// The bits of `GO type`.
enum GameType : std::uint8_t { no_red_fives = 0x02, no_open_tanyao = 0x04, hanchan = 0x08, three_players = 0x10 };
/// The bits of `N m`, in the order in which they are tested.
enum CallBit : std::uint8_t { chi = 0x04, pon = 0x08, added_kan = 0x10, north = 0x20 };

std::optional<std::string_view> attribute(const XmlElement& element, std::string_view name) {
    for (std::size_t i = 0; i + 1 < element.attributes.size(); i += 2) {
        if (element.attributes[i] == name) return element.attributes[i + 1];
    }
    return std::nullopt;
}

/// Without its first `skip` items.
std::string_view list_from(std::string_view list, int skip) {
    for (; skip > 0; --skip) list.remove_prefix(list.contains(',') ? list.find(',') + 1 : list.size());
    return list;
}

/// Item `index` of a list with commas, if it is a whole number from `min` to `max`.
std::optional<int> number_in(std::string_view list, int index, int min, int max) {
    const std::string_view rest = list_from(list, index);
    std::string_view item = rest.substr(0, rest.find(','));
    // Converters write a gain as "+30".
    if (item.starts_with('+')) item.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(item.data(), item.data() + item.size(), number);
    const bool is_read = error == std::errc{} && end == item.data() + item.size();
    return is_read && number >= min && number <= max ? std::optional(number) : std::nullopt;
}

int length_of(std::string_view list) { return list.empty() ? 0 : static_cast<int>(std::ranges::count(list, ',')) + 1; }

/// A private lobby's `csrule` lists, among much else, the score to return to and the uma of second to fourth place.
void take_lobby_rules(std::string_view list, Rules& rules) {
    const auto points = number_in(list, 6, 0, 100'000);
    const auto second = number_in(list, 21, 0, 100);
    const auto third = number_in(list, 22, -100, 0);
    const auto fourth = number_in(list, 23, -100, 0);
    rules.return_points = points.value_or(rules.return_points);
    if (!second || !third || !fourth || *second != -*third) return;
    rules.first_uma = -*fourth;
    rules.second_uma = *second;
}

class XmlReader {
public:
    Checked<Draft> read(std::span<const XmlElement> elements, std::optional<LogStop> stop) {
        for (const XmlElement& element : elements) {
            element_ = &element;
            read_element();
            if (has_three_players_) return refuse_log(Reason::log_of_three_players);
            if (is_damaged_) {
                draft_.mark_damaged();
                return std::move(draft_);
            }
        }
        // After a cut, a second winner may be what is lost.
        if (stop != LogStop::cut_short || is_over_) draft_.close_round();
        if (is_over_) draft_.events.emplace_back(event::EndGame{});
        if (!is_over_ && stop == LogStop::damaged) draft_.mark_damaged();
        if (!is_over_ || stop == LogStop::another_game) draft_.stop = stop;
        return std::move(draft_);
    }

private:
    [[nodiscard]] std::string_view text(std::string_view name) const { return attribute(*element_, name).value_or(""); }

    /// After a fault the results don't matter, since the round is dropped.
    int item(std::string_view list, int index, int min, int max) {
        const auto number = number_in(list, index, min, max);
        is_damaged_ |= !number;
        return number.value_or(min);
    }

    int player(std::string_view name) { return item(text(name), 0, 0, max_seats - 1); }

    /// The first copy of each five is the red one.
    [[nodiscard]] Tile tile_of(int id) const {
        const Kind kind = id / copies_per_kind;
        return Tile(kind, draft_.rules.red_fives != false && is_five(kind) && id % copies_per_kind == 0);
    }

    Tile tile_in(std::string_view list, int index) { return tile_of(item(list, index, 0, last_tile_id)); }

    /// Every `step`th item, from `first`.
    PlayerList<int> scores_in(std::string_view list, int first, int step) {
        PlayerList<int> scores(max_seats);
        for (int i = 0; i < max_seats; ++i) {
            scores[i] = hundreds * item(list, first + step * i, -max_score / hundreds, max_score / hundreds);
        }
        return scores;
    }

    void read_element() {
        const std::string& name = element_->name;
        if (name.size() > 1 && name[1] >= '0' && name[1] <= '9') return read_draw_or_discard();
        if (name == "GO") return read_rules();
        if (name == "UN") return read_roster();
        if (name == "INIT") return read_deal();
        if (name == "N") return read_call();
        if (name == "REACH") return read_riichi();
        if (name == "AGARI") return read_win();
        if (name == "RYUUKYOKU") return read_draw();
        if (name == "DORA") draft_.events.emplace_back(event::Dora{tile_in(text("hai"), 0)});
    }

    void read_rules() {
        const int type = item(text("type"), 0, 0, 0xFFFF);
        has_three_players_ = (type & three_players) != 0;
        Rules rules;
        take_lobby_rules(text("csrule"), rules);
        draft_.rules = {rules, (type & hanchan) != 0 ? GameLength::hanchan : GameLength::east,
                        (type & no_red_fives) == 0, (type & no_open_tanyao) == 0};
    }

    /// A later `UN` only tells of a player who has come back.
    void read_roster() {
        if (draft_.header.names) return;
        draft_.header.names.emplace();
        for (const char* name : {"n0", "n1", "n2", "n3"}) draft_.header.names->push_back(percent_decoded(text(name)));
    }

    void read_deal() {
        draft_.close_round();
        has_three_players_ = draft_.events.empty() && text("hai3").empty() && !text("hai2").empty();
        const std::string_view seed = text("seed");
        auto start = tenhou_round(item(seed, 0, 0, max_seats * max_seats - 1), item(seed, 1, 0, max_counters),
                                  item(seed, 2, 0, max_counters), scores_in(text("ten"), 0, 1));
        start.oya = player("oya");
        start.dora_marker = tile_in(seed, 5);
        for (int seat = 0; seat < max_seats; ++seat) {
            const std::string_view hand = text("hai" + std::to_string(seat));
            is_damaged_ |= length_of(hand) != dealt_tiles;
            for (int i = 0; i < dealt_tiles; ++i) start.tehais[seat][i].known = tile_in(hand, i);
            std::ranges::sort(start.tehais[seat], {}, &PrivatePai::known);
        }
        draft_.events.emplace_back(start);
        is_over_ = false;
    }

    /// T to W draw for players 0 to 3, and D to G discard.
    void read_draw_or_discard() {
        const char letter = element_->name[0];
        const int id = item(std::string_view(element_->name).substr(1), 0, 0, last_tile_id);
        if (letter >= 'T' && letter <= 'W') {
            draft_.events.emplace_back(event::Tsumo{letter - 'T', {tile_of(id)}});
            drawn_id_ = id;
        } else if (letter >= 'D' && letter <= 'G') {
            draft_.events.emplace_back(event::Dahai{letter - 'D', tile_of(id), drawn_id_ == id});
            drawn_id_.reset();
        } else {
            is_damaged_ = true;
        }
    }

    void read_riichi() {
        const int actor = player("who");
        const bool is_paid = item(text("step"), 0, 1, 2) == 2;
        draft_.events.push_back(is_paid ? Event(event::ReachAccepted{actor}) : Event(event::Reach{actor}));
    }

    /// Of `ids`, the one at `called` came from `target`.
    template <class Claim>
    void add_claim(int actor, int target, const SmallVector<int, 4>& ids, int called) {
        Claim claim{actor, target, tile_of(ids[called])};
        for (int i = 0; i < std::ssize(ids); ++i) {
            if (i != called) claim.consumed.emplace_back(tile_of(ids[i]));
        }
        draft_.events.emplace_back(claim);
    }

    /// `m` packs the call: see docs/logs.md.
    void read_call() {
        const int actor = player("who");
        const int m = item(text("m"), 0, 0, 0xFFFF);
        const int target = (actor + (m & 3)) % max_seats;
        if ((m & chi) != 0) return read_chi(actor, target, m);
        const bool is_triplet = (m & (pon | added_kan)) != 0;
        const Kind kind = is_triplet ? (m >> 9) / 3 : (m >> 8) / copies_per_kind;
        is_damaged_ |= !is_kind(kind) || (!is_triplet && (m & north) != 0);
        if (is_damaged_) return;

        const int first = kind * copies_per_kind;
        const int spare = first + (m >> 5 & 3);
        SmallVector<int, 4> ids;
        SmallVector<Pai, 4> tiles;
        for (int id = first; id < first + copies_per_kind; ++id) {
            if (is_triplet && id == spare) continue;
            ids.push_back(id);
            tiles.emplace_back(tile_of(id));
        }
        if ((m & pon) != 0) return add_claim<event::Pon>(actor, target, ids, (m >> 9) % 3);
        if (!is_triplet && target != actor)
            return add_claim<event::Daiminkan>(actor, target, ids, (m >> 8) % copies_per_kind);
        draft_.events.push_back(is_triplet ? Event(event::Kakan{actor, tile_of(spare), tiles})
                                           : Event(event::Ankan{actor, tiles}));
    }

    void read_chi(int actor, int target, int m) {
        constexpr int runs_per_suit = 7;
        const int run = (m >> 10) / 3;
        is_damaged_ |= run >= honour_suit * runs_per_suit;
        if (is_damaged_) return;
        const Kind lowest = kind_of(run / runs_per_suit, run % runs_per_suit + 1);
        SmallVector<int, 4> ids;
        for (int i = 0; i < 3; ++i) ids.push_back((lowest + i) * copies_per_kind + (m >> (3 + 2 * i) & 3));
        add_claim<event::Chi>(actor, target, ids, (m >> 10) % 3);
    }

    void read_win() {
        event::Hora win{player("who"), player("fromWho")};
        win.deltas = scores_in(text("sc"), 1, 2);
        const std::string_view ura = text("doraHaiUra");
        is_damaged_ |= length_of(ura) > max_kans + 1;
        if (!ura.empty() && !is_damaged_) {
            win.ura_markers.emplace();
            for (int i = 0; i < length_of(ura); ++i) win.ura_markers->emplace_back(tile_in(ura, i));
        }
        draft_.events.emplace_back(win);
        is_over_ |= !text("owari").empty();
    }

    void read_draw() {
        // Tools that cut a log in mid-round close it with a draw that has no result.
        if (!attribute(*element_, "sc")) return;
        constexpr auto types = std::to_array<std::pair<std::string_view, Ending>>({
            {"", Ending::exhaustive_draw},
            {"nm", Ending::nagashi_mangan},
            {"yao9", Ending::nine_terminals},
            {"kaze4", Ending::four_winds},
            {"reach4", Ending::four_riichi},
            {"kan4", Ending::four_kans},
            {"ron3", Ending::triple_ron},
        });
        std::optional<Ending> ending;
        for (const auto& [type, meaning] : types) {
            if (type == text("type")) ending = meaning;
        }
        is_damaged_ |= !ending;
        if (!ending) return;
        event::Ryukyoku draw{std::string(draw_reason(*ending)), scores_in(text("sc"), 1, 2)};
        if (!is_abort(*ending)) {
            draw.tenpais = {!text("hai0").empty(), !text("hai1").empty(), !text("hai2").empty(), !text("hai3").empty()};
        }
        draft_.events.emplace_back(draw);
        is_over_ |= !text("owari").empty();
    }

    Draft draft_{.format = LogFormat::tenhou_xml, .rules = {.preset = Rules{}}};
    const XmlElement* element_ = nullptr;
    std::optional<int> drawn_id_;
    bool is_damaged_ = false;
    bool is_over_ = false;
    bool has_three_players_ = false;
};

}  // namespace

Checked<Log> read_tenhou_xml(std::span<const XmlElement> elements, std::optional<LogStop> stop) {
    if (elements.size() > max_log_events) return refuse_long_log();
    return finish_log(XmlReader().read(elements, stop));
}

}  // namespace haisai::mahjong
