#include "mahjong/explain/last_round.hpp"

#include "mahjong/game/settlement.hpp"
#include "mahjong/scoring/reference.hpp"
#include "mahjong/scoring/wait_values.hpp"

namespace haisai::mahjong {
namespace {

using Way = Requirement::Way;

struct Rung {
    int han;
    int fu;
    int base;
};

/// Every hand that can win this way, the cheapest first.
std::vector<Rung> ladder_of(bool dealer, Way way, const Rules& rules) {
    constexpr int yakuman_han = 13;
    const bool tsumo = way == Way::tsumo;
    std::vector<Rung> ladder;
    for (const int fu : all_fu) {
        for (int han = 1; han <= (fu == 30 ? yakuman_han : 4); ++han) {
            if (can_score(han, fu, tsumo))
                ladder.push_back({han, fu, base_points(han, fu, han == yakuman_han ? 1 : 0, rules)});
        }
    }
    std::ranges::stable_sort(ladder, {},
                             [&](const Rung& rung) { return payments_of(rung.base, dealer, tsumo, rules).total; });
    return ladder;
}

class Endings {
public:
    explicit Endings(const Position& position)
        : rules_(position.rules), seat_(position.seat), books_(books_of(position)) {}

    [[nodiscard]] int place_now() const { return place_after({}); }

    [[nodiscard]] int place_after(const BySeat<int>& deltas) const {
        Books after = books_;
        for (int seat = 0; seat < rules_.players; ++seat) after.scores[seat] += deltas[seat];
        return standings_of(after, rules_)[index_of(seat_)].place;
    }

    [[nodiscard]] int place_after_win(Wind winner, Wind from, int base) const {
        return place_after(pay_alone(winner, from, base, books_.honba, books_.sticks, rules_));
    }

    /// `from` is the player's own seat for a tsumo.
    [[nodiscard]] std::optional<Requirement> cheapest(int place, Wind from) const {
        const Way way = from == seat_ ? Way::tsumo : Way::ron;
        const bool dealer = seat_ == Wind::east;
        for (const auto& [han, fu, base] : ladder_of(dealer, way, rules_)) {
            if (place_after_win(seat_, from, base) > place) continue;
            return Requirement{place, way, way == Way::ron ? std::optional(from) : std::nullopt,
                               han,   fu,  payments_of(base, dealer, way == Way::tsumo, rules_).total};
        }
        return {};
    }

    [[nodiscard]] DealInLimit limit_against(Wind winner) const {
        int most = 0;
        for (const Rung& rung : ladder_of(winner == Wind::east, Way::ron, rules_)) {
            if (place_after_win(winner, seat_, rung.base) > place_now()) return {winner, most};
            most = payments_of(rung.base, winner == Wind::east, false, rules_).total;
        }
        return {winner};
    }

    [[nodiscard]] PlaceRange after_draw(bool tenpai, const Position& position) const {
        PlaceRange range{rules_.players, 1};
        for (unsigned who = 0; who < 1U << rules_.players; ++who) {
            BySeat<bool> is_tenpai{};
            for (int seat = 0; seat < rules_.players; ++seat) is_tenpai[seat] = (who >> seat & 1) != 0;
            const auto is_noten_in_riichi = [&](const Opponent& each) {
                return each.discards.riichi && !is_tenpai[index_of(each.seat)];
            };
            if (is_tenpai[index_of(seat_)] != tenpai || std::ranges::any_of(position.opponents, is_noten_in_riichi))
                continue;
            const int place = place_after(pay_tenpai(is_tenpai, rules_));
            range = {std::min(range.best, place), std::max(range.worst, place)};
        }
        return range;
    }

private:
    const Rules& rules_;
    Wind seat_;
    Books books_;
};

std::optional<WaitValues> waits_after(Position position, const HandPlan& plan) {
    if (position.hand.has_drawn()) {
        if (!plan.discard || !std::ranges::count(position.hand.tiles, *plan.discard)) return {};
        position.hand = position.hand.without(*plan.discard);
        position.discards.river.push_back(*plan.discard);
        if (!position.discards.riichi) position.discards.passed.clear();
    }
    auto values = wait_values(position);
    if (!values || values->waits.empty()) return {};
    std::erase_if(values->waits, [](const WaitValue& wait) { return wait.left == 0; });
    return *values;
}

Meets meets(const Requirement& needed, const WaitValues& values) {
    if (values.waits.empty() || (needed.by == Way::ron && values.furiten)) return Meets::no;
    const auto is_enough = [&](const std::optional<WayValues>& ways) {
        return ways && (needed.by == Way::ron ? ways->ron : ways->tsumo).points >= needed.points;
    };
    const auto as_it_stands = [&](const WaitValue& wait) {
        return is_enough(wait.without_riichi ? wait.without_riichi : wait.with_riichi);
    };
    if (std::ranges::all_of(values.waits, as_it_stands)) return Meets::on_every_wait;
    if (std::ranges::all_of(values.waits, is_enough, &WaitValue::with_riichi)) return Meets::with_riichi;
    const bool on_some = std::ranges::any_of(values.waits, as_it_stands) ||
                         std::ranges::any_of(values.waits, is_enough, &WaitValue::with_riichi);
    return on_some ? Meets::on_some_waits : Meets::no;
}

}  // namespace

std::vector<Requirement> requirements_of(const Position& position) {
    const Endings endings(position);
    std::vector<Requirement> all;
    for (int place = endings.place_now() - 1; place >= 1; --place) {
        for (int steps = 1; steps <= position.rules.players; ++steps) {
            const Wind from = seat_after(position.seat, position.rules, steps % position.rules.players);
            if (const auto found = endings.cheapest(place, from)) all.push_back(*found);
        }
    }
    return all;
}

std::optional<int> enough_for(int place, const Position& position) {
    const Endings endings(position);
    if (endings.place_now() <= place) return 0;
    int most = 0;
    for (int steps = 1; steps < position.rules.players; ++steps) {
        const auto found = endings.cheapest(place, seat_after(position.seat, position.rules, steps));
        if (!found) return {};
        most = std::max(most, found->points);
    }
    return most;
}

std::optional<LastRound> last_round_of(const Position& position, const HandPlan& plan) {
    if (!is_last_round(position)) return {};
    const Rules& rules = position.rules;
    const Endings endings(position);
    LastRound found{
        .place = endings.place_now(),
        .draw_in_tenpai = endings.after_draw(true, position),
        .draw_in_noten = endings.after_draw(false, position),
        .may_extend = rules.extension && std::ranges::max(books_of(position).scores) < points_to_finish(rules)};
    const auto waits = waits_after(position, plan);
    for (const Requirement& each : requirements_of(position)) {
        RequirementMet& win = found.wins.emplace_back(RequirementMet{each});
        if (waits) {
            win.meets = meets(each, *waits);
        } else if (plan.win_points) {
            win.meets = *plan.win_points >= each.points ? Meets::likely : Meets::unlikely;
        }
    }
    for (int steps = 1; steps < rules.players; ++steps)
        found.deal_ins.push_back(endings.limit_against(seat_after(position.seat, rules, steps)));
    return found;
}

}  // namespace haisai::mahjong
