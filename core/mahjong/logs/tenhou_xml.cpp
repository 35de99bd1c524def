// Tenhou's mjlog. Tiles are numbered 0 to 135, four to a kind, and scores are in hundreds.
#include <algorithm>

#include "mahjong/logs/sites.hpp"
#include "mahjong/logs/tenhou_lobby.hpp"

namespace haisai::mahjong {
namespace {

constexpr int last_tile_id = kind_count * copies_per_kind - 1;
constexpr int hundreds = 100;

/// The bits of `N m`, in the order in which they are tested.
enum CallBit : std::uint8_t { chi = 0x04, pon = 0x08, added_kan = 0x10, north = 0x20 };

std::optional<std::string_view> attribute(const XmlElement& element, std::string_view name) {
    for (std::size_t i = 0; i + 1 < element.attributes.size(); i += 2) {
        if (element.attributes[i] == name) return element.attributes[i + 1];
    }
    return std::nullopt;
}

using List = std::vector<std::string_view>;

class XmlReader {
public:
    Checked<Draft> read(std::span<const XmlElement> elements, std::optional<LogStop> stop) {
        for (const XmlElement& element : elements) {
            element_ = &element;
            read_element();
            if (is_damaged_) break;
        }
        // After a cut, a second winner may be what is lost.
        if (!is_damaged_ && (stop != LogStop::cut_short || is_over_)) draft_.close_round();
        if (is_damaged_ || (!is_over_ && stop == LogStop::damaged)) {
            draft_.mark_damaged();
        } else {
            if (is_over_) draft_.events.emplace_back(event::EndGame{});
            if (!is_over_ || stop == LogStop::another_game) draft_.source.stop = stop;
        }
        for (int player = 0; player < players_; ++player) end_absence(player);
        return std::move(draft_);
    }

private:
    [[nodiscard]] std::string_view text(std::string_view name) const { return attribute(*element_, name).value_or(""); }

    [[nodiscard]] List list(std::string_view name) const { return split_list(text(name)); }

    /// After a fault the results don't matter, since the round is dropped.
    int number(std::string_view digits, int min, int max) {
        const auto read = number_of(digits, min, max);
        is_damaged_ |= !read;
        return read.value_or(min);
    }

    int item(const List& items, std::size_t index, int min, int max) {
        return number(index < items.size() ? items[index] : "", min, max);
    }

    int player(std::string_view name) { return number(text(name), 0, players_ - 1); }

    /// The first copy of each five is the red one.
    [[nodiscard]] Tile tile_of(int id) const {
        const Kind kind = id / copies_per_kind;
        return Tile(kind, draft_.rules.red_fives != false && is_five(kind) && id % copies_per_kind == 0);
    }

    Tile tile_in(const List& ids, std::size_t index) { return tile_of(item(ids, index, 0, last_tile_id)); }

    /// Every `step`th item, from `first`.
    PlayerList<int> scores_in(const List& items, std::size_t first, std::size_t step) {
        PlayerList<int> scores(players_);
        for (std::size_t i = 0; i < scores.size(); ++i) {
            scores[i] = hundreds * item(items, first + step * i, -max_score / hundreds, max_score / hundreds);
        }
        return scores;
    }

    void read_element() {
        const std::string& name = element_->name;
        if (name.size() > 1 && name[1] >= '0' && name[1] <= '9') return read_draw_or_discard();
        if (name == "GO") return read_rules();
        if (name == "UN") return read_roster();
        if (name == "BYE") return begin_absence();
        if (name == "INIT") return read_deal();
        if (name == "N") return read_call();
        if (name == "REACH") return read_riichi();
        if (name == "AGARI") return read_win();
        if (name == "RYUUKYOKU") return read_draw();
        if (name == "DORA") draft_.events.emplace_back(event::Dora{tile_in(list("hai"), 0)});
    }

    void read_rules() {
        const int type = number(text("type"), 0, 0xFFFF);
        players_ = players_of_type(type);
        take_tenhou_rules(type, list("csrule"), number_of(text("lobby"), 1, 999'999) == std::nullopt, draft_);
    }

    /// A later `UN` has only the name of a player who has come back.
    void read_roster() {
        const bool is_first = !draft_.header.names;
        if (is_first) draft_.header.names.emplace();
        for (int player = 0; player < max_seats; ++player) {
            const auto name = attribute(*element_, "n" + std::to_string(player));
            if (is_first) draft_.header.names->push_back(percent_decoded(name.value_or("")));
            if (name && !is_first) end_absence(player);
        }
        if (!is_first || text("dan").empty()) return;
        draft_.source.ranks.emplace();
        for (const std::string_view dan : list("dan"))
            draft_.source.ranks->push_back(number_of(dan, 0, 20).transform(tenhou_rank).value_or(""));
    }

    /// Among the game's events, which start with the header.
    [[nodiscard]] int next_place() const { return static_cast<int>(draft_.events.size()) + 1; }

    void begin_absence() {
        const auto who = number_of(text("who"), 0, players_ - 1);
        if (who && !absent_from_[*who]) absent_from_[*who] = next_place();
    }

    void end_absence(int player) {
        auto from = std::exchange(absent_from_[player], std::nullopt);
        // Nothing is missed between rounds, and players often leave at the last result.
        const auto is_move = [](const auto& event) { return requires { event.actor; }; };
        while (from && *from < next_place() && !std::visit(is_move, draft_.events[*from - 1])) ++*from;
        if (!from || *from >= next_place()) return;
        auto& absences = draft_.header.absences;
        (absences ? *absences : absences.emplace()).push_back({player, *from, next_place()});
    }

    /// `owari` has each player's score and then its points.
    void read_end() {
        const List owari = list("owari");
        is_over_ |= !owari.empty();
        FinalResults results;
        for (std::size_t i = 0; i + 1 < owari.size() && std::cmp_less(i / 2, players_); i += 2) {
            const auto score = number_of(owari[i], -max_score / hundreds, max_score / hundreds);
            const auto points = decimal_of(owari[i + 1]);
            if (!score || !points) return;
            results.scores.push_back(hundreds * *score);
            results.points.push_back(*points);
        }
        if (!owari.empty()) draft_.rules.results = results;
    }

    void read_deal() {
        draft_.close_round();
        if (draft_.events.empty() && text("hai3").empty()) players_ = max_seats - 1;
        const List seed = list("seed");
        auto start = tenhou_round(item(seed, 0, 0, max_seats * max_seats - 1), item(seed, 1, 0, max_counters),
                                  item(seed, 2, 0, max_counters), scores_in(list("ten"), 0, 1));
        start.oya = player("oya");
        start.dora_marker = tile_in(seed, 5);
        for (int seat = 0; seat < players_; ++seat) {
            const List hand = list("hai" + std::to_string(seat));
            is_damaged_ |= hand.size() != dealt_tiles;
            for (int i = 0; i < dealt_tiles; ++i) start.tehais[seat][i].known = tile_in(hand, i);
            std::ranges::sort(start.tehais[seat], {}, &PrivatePai::known);
        }
        draft_.events.emplace_back(start);
        is_over_ = false;
    }

    /// T to W draw for players 0 to 3, and D to G discard.
    void read_draw_or_discard() {
        const char letter = element_->name[0];
        const int id = number(std::string_view(element_->name).substr(1), 0, last_tile_id);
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
        const bool is_paid = number(text("step"), 1, 2) == 2;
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

    /// `m` packs the call: see docs/contributing/log-formats.md. Its source counts four seats, even for three players.
    void read_call() {
        const int actor = player("who");
        const int m = number(text("m"), 0, 0xFFFF);
        const int target = (actor + (m & 3)) % max_seats;
        if ((m & chi) != 0) return read_chi(actor, target, m);
        const bool is_triplet = (m & (pon | added_kan)) != 0;
        if (!is_triplet && (m & north) != 0) {
            is_damaged_ |= (m >> 8) / copies_per_kind != north_kind;
            return draft_.events.push_back(event::Nukidora{actor});
        }
        const Kind kind = is_triplet ? (m >> 9) / 3 : (m >> 8) / copies_per_kind;
        is_damaged_ |= !is_kind(kind);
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
        win.deltas = scores_in(list("sc"), 1, 2);
        const List ura = list("doraHaiUra");
        is_damaged_ |= ura.size() > max_kans + 1;
        if (!ura.empty() && !is_damaged_) {
            win.ura_markers.emplace();
            for (std::size_t i = 0; i < ura.size(); ++i) win.ura_markers->emplace_back(tile_in(ura, i));
        }
        draft_.events.emplace_back(win);
        read_end();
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
        event::Ryukyoku draw{std::string(draw_reason(*ending)), scores_in(list("sc"), 1, 2)};
        if (!is_abort(*ending)) {
            draw.tenpais.emplace();
            for (int i = 0; i < players_; ++i) draw.tenpais->push_back(!text("hai" + std::to_string(i)).empty());
        }
        draft_.events.emplace_back(draw);
        read_end();
    }

    Draft draft_{.source = {.format = LogFormat::tenhou_xml, .site = LogSite::tenhou}};
    int players_ = max_seats;
    ByPlayer<std::optional<int>> absent_from_;
    const XmlElement* element_ = nullptr;
    std::optional<int> drawn_id_;
    bool is_damaged_ = false;
    bool is_over_ = false;
};

}  // namespace

Checked<Log> read_tenhou_xml(std::span<const XmlElement> elements, std::optional<LogStop> stop, std::string_view name) {
    if (elements.size() > max_log_events) return refuse_long_log();
    return finish_log(XmlReader().read(elements, stop), name);
}

}  // namespace haisai::mahjong
