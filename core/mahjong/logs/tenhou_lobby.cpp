#include "mahjong/logs/tenhou_lobby.hpp"

#include <algorithm>
#include <charconv>

#include "mahjong/game/books.hpp"
#include "mahjong/logs/sites.hpp"
#include "mahjong/scoring/points.hpp"

namespace haisai::mahjong {
namespace {

/// The bits of `GO type`.
enum GameType : std::uint16_t {
    against_people = 0x01,
    no_red_fives = 0x02,
    no_open_tanyao = 0x04,
    hanchan = 0x08,
    three_players = 0x10,
    tokujou_or_houou = 0x20,
    joukyuu_or_houou = 0x80,
    /// The parlour, which has chips, and the skill test, which counts other points.
    other_stakes = 0xE00,
};

/// The bits of `csrule`'s first item, each a change from the ranked rules.
enum LobbyFlag : std::uint32_t {
    no_nagashi = 1U << 0,
    rounds_up_mangan = 1U << 1,
    no_bust = 1U << 2,
    kan_dora_at_once = 1U << 3,
    /// No dora, kan dora, ura dora or kan ura.
    fewer_dora = 0xFU << 4,
    /// One for each of the four aborts.
    no_aborts = 0xFU << 8,
    triple_ron_wins = 1U << 12,
    head_bump = 1U << 13,
    no_stop_after_win = 1U << 14,
    no_stop_after_tenpai = 1U << 15,
    fewer_dealer_repeats = 3U << 16,
    no_ippatsu = 1U << 19,
    two_round_winds = 1U << 20,
    no_extension = 1U << 21,
    no_north_pulls = 1U << 22,
    no_tsumo_loss = 1U << 23,
    has_renhou = 1U << 24,
    late_riichi = 1U << 25,
};

/// The bits of its second item.
enum MoreLobbyFlag : std::uint8_t {
    double_wind_2_fu = 1U << 0,
    splits_ties = 1U << 1,
    kans_are_liable = 1U << 3,
    no_counted_yakuman = 1U << 4,
};

/// The places of its numbers. An empty one is as in ranked games.
enum LobbyItem : std::uint8_t {
    starting_points = 4,
    finishing_points = 5,
    return_points = 6,
    stick_points = 10,
    honba_points = 11,
    /// The uma of second to fourth place, five times over: by the number of players above the return points.
    uma = 21,
    uma_end = 36,
};

class Lobby {
public:
    explicit Lobby(std::span<const std::string_view> items) : items_(items) {}

    void change(Rules& rules) const {
        const std::uint32_t flags = bits(0);
        const std::uint32_t more = bits(1);
        rules.nagashi_mangan = (flags & no_nagashi) == 0;
        rules.round_up_mangan = (flags & rounds_up_mangan) != 0;
        rules.bust = (flags & no_bust) == 0;
        rules.delayed_kan_dora = (flags & kan_dora_at_once) == 0;
        rules.abortive_draws = (flags & no_aborts) != no_aborts;
        if ((flags & triple_ron_wins) != 0) rules.ron_winners = RonWinners::three;
        if ((flags & head_bump) != 0) rules.ron_winners = RonWinners::one;
        rules.dealer_stops = (flags & no_stop_after_win) == 0;
        rules.extension = (flags & no_extension) == 0;
        if (rules.is_for_three()) rules.tsumo_loss = (flags & no_tsumo_loss) == 0;
        rules.renhou = (flags & has_renhou) != 0;
        if ((flags & late_riichi) != 0) rules.riichi_needs_tiles = 1;
        if ((more & double_wind_2_fu) != 0) rules.double_wind_pair_fu = 2;
        rules.split_ties = (more & splits_ties) != 0;
        rules.liability_for_kans = (more & kans_are_liable) != 0;
        rules.counted_yakuman = (more & no_counted_yakuman) == 0;

        rules.starting_points = number(starting_points, 0).value_or(rules.starting_points);
        rules.return_points = number(return_points, 0).value_or(rules.return_points);
        const auto second = number(uma, 0, most_uma);
        const auto last = number(uma + rules.players - 2, -most_uma, 0);
        rules.first_uma = -last.value_or(-rules.first_uma);
        if (!rules.is_for_three()) rules.second_uma = second.value_or(rules.second_uma);
    }

    /// Whether it asks for more than `change` could put into `rules`.
    [[nodiscard]] bool goes_beyond(const Rules& rules) const {
        const std::uint32_t flags = bits(0);
        const auto has_part_of = [&](std::uint32_t all) { return (flags & all) != 0 && (flags & all) != all; };
        const auto is_not = [&](int index, int usual) { return number(index).value_or(usual) != usual; };
        const PlayerList<int> umas = rules.is_for_three()
                                         ? PlayerList<int>{0, -rules.first_uma}
                                         : PlayerList<int>{rules.second_uma, -rules.second_uma, -rules.first_uma};
        for (int index = uma; index < uma_end; ++index) {
            const std::size_t place = (index - uma) % (max_seats - 1);
            if (place < umas.size() && is_not(index, umas[place])) return true;
        }
        return (flags & (fewer_dora | fewer_dealer_repeats | no_ippatsu | two_round_winds)) != 0 ||
               has_part_of(no_aborts) || has_part_of(no_stop_after_win | no_stop_after_tenpai) ||
               (rules.is_for_three() && (flags & no_north_pulls) != 0) || is_not(stick_points, points_per_stick) ||
               is_not(honba_points, honba_share) ||
               ((rules.extension || rules.dealer_stops) && is_not(finishing_points, points_to_finish(rules)));
    }

private:
    static constexpr int most_uma = 1000;
    static constexpr int most_points = 1'000'000;

    [[nodiscard]] std::string_view item(std::size_t index) const { return index < items_.size() ? items_[index] : ""; }

    [[nodiscard]] std::optional<int> number(int index, int min = -most_points, int max = most_points) const {
        return number_of(item(index), min, max);
    }

    [[nodiscard]] std::uint32_t bits(int index) const {
        std::uint32_t read = 0;
        const std::string_view hex = item(index);
        std::from_chars(hex.data(), hex.data() + hex.size(), read, 16);
        return read;
    }

    std::span<const std::string_view> items_;
};

}  // namespace

int players_of_type(int type) { return (type & three_players) != 0 ? max_seats - 1 : max_seats; }

void take_tenhou_rules(int type, std::span<const std::string_view> csrule, bool is_public, Draft& draft) {
    const auto has = [&](GameType bits) { return (type & bits) != 0; };
    const Lobby lobby(csrule);
    Rules rules = rules_of_site(LogSite::tenhou, players_of_type(type));
    lobby.change(rules);
    draft.rules = {rules, has(hanchan) ? GameLength::hanchan : GameLength::east, !has(no_red_fives),
                   !has(no_open_tanyao)};
    draft.tenhou_type = type;
    draft.source.site = LogSite::tenhou;
    if (has(other_stakes) || lobby.goes_beyond(rules)) draft.source.has_other_rules = true;
    if (is_public && has(against_people) && !has(other_stakes))
        draft.source.room = tenhou_rooms[(has(tokujou_or_houou) ? 2 : 0) + (has(joukyuu_or_houou) ? 1 : 0)].first;
}

}  // namespace haisai::mahjong
