#include "mahjong/game/scorekeeper.hpp"

#include <algorithm>
#include <cassert>

#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {
namespace {

using Subject = Difference::Subject;

/// Whether a seat is tenpai at an exhaustive draw, as far as its tiles or the log tell.
std::optional<bool> tenpai_of(const Round& round, const Books& books, Wind seat, Ending ending,
                              const event::Ryukyoku& log) {
    const int player = books.player_at(seat);
    if (log.tenpais) return (*log.tenpais)[player];
    const auto is_known = [&](Wind other) {
        return round.player(other).hidden == 0 || round.player(other).discards.riichi;
    };
    const auto is_tenpai = [&](Wind other) {
        const Player& each = round.player(other);
        return each.discards.riichi || shanten(each.hand, round.rules()) == 0;
    };
    if (!log.deltas || ending != Ending::exhaustive_draw)
        return is_known(seat) ? std::optional(is_tenpai(seat)) : std::nullopt;
    if (std::ranges::any_of(*log.deltas, [](int delta) { return delta != 0; })) return (*log.deltas)[player] > 0;
    // Nobody paid, so all are alike.
    return std::ranges::any_of(seats_of(round.rules()), is_known) &&
           std::ranges::all_of(seats_of(round.rules()),
                               [&](Wind other) { return !is_known(other) || is_tenpai(other); });
}

}  // namespace

Scorekeeper::Scorekeeper(const Rules& rules) : rules_(rules) {
    books_.scores.assign(rules.players, rules.starting_points);
}

Checked<void> Scorekeeper::open_round(const event::StartKyoku& start, int place) {
    const bool names_its_round = start.bakaze && start.kyoku;
    // Tenhou's last dealer played on after a tenpai draw until 2010, so a log may go past that stop.
    const bool dealer_plays_on = books_.is_over && rounds_.back().ending && !is_win(*rounds_.back().ending) &&
                                 rounds_.back().books.round_index == books_.round_index &&
                                 std::ranges::min(books_.scores) >= 0;
    if (books_.is_over && !names_its_round && !dealer_plays_on)
        return refuse(ErrorCode::illegal_move, Reason::game_is_over);
    Books logged{.honba = start.honba.value_or(books_.honba),
                 .sticks = start.kyotaku.value_or(books_.sticks),
                 .scores = start.scores.value_or(books_.scores)};
    logged.round_index =
        rules_.players * index_of(start.bakaze.value_or(books_.wind())) + start.kyoku.value_or(books_.number()) - 1;
    logged.dealer =
        start.oya.value_or((books_.dealer - books_.number() + logged.number() + rules_.players) % rules_.players);
    const auto is_too_large = [](int score) { return std::abs(score) > max_score; };
    if (std::max(logged.honba, logged.sticks) > max_counters || std::ranges::any_of(logged.scores, is_too_large))
        return refuse(ErrorCode::illegal_move, Reason::game_too_long);

    const bool follows_known_result = !rounds_.empty() && !rounds_.back().is_unknown;
    rounds_.push_back(
        {.books = logged, .first_event = place, .tenpai = PlayerList<bool>(rules_.players), .deltas = no_deltas()});
    if (follows_known_result) {
        const auto compare_one = [&](Subject subject, int said, int own) { compare(subject, place, {said}, {own}); };
        compare_one(Subject::game_over, 0, books_.is_over ? 1 : 0);
        compare_one(Subject::round, logged.round_index, books_.round_index);
        compare_one(Subject::dealer, logged.dealer, books_.dealer);
        compare_one(Subject::honba, logged.honba, books_.honba);
        compare_one(Subject::sticks, logged.sticks, books_.sticks);
        compare(Subject::scores, place, logged.scores, books_.scores);
    }
    books_ = logged;
    logged_wins_.clear();
    earlier_differences_ = differences_.size();
    return {};
}

RoundStart Scorekeeper::round_start() const {
    RoundStart start{books_.wind(), books_.number(), books_.honba, books_.sticks};
    for (const Wind seat : seats_of(rules_)) start.scores[index_of(seat)] = books_.scores[books_.player_at(seat)];
    return start;
}

void Scorekeeper::add_win(const Round& round, const event::Hora& win, int place) {
    RoundRecord& record = rounds_.back();
    record.ending = win.actor == win.target ? Ending::tsumo : Ending::ron;
    WinRecord& added = record.wins.emplace_back(WinRecord{.player = win.actor, .from = win.target});
    if (win.ura_markers) added.ura.assign(win.ura_markers->begin(), win.ura_markers->end());
    logged_wins_.push_back({win.deltas, place});
    settle_wins(round);
}

void Scorekeeper::settle_wins(const Round& round) {
    RoundRecord& record = rounds_.back();
    // A later winner may be the nearer one, and take the honba and sticks.
    SmallVector<Wind, max_seats - 1> winners;
    for (const WinRecord& win : record.wins) winners.push_back(books_.seat_of(win.player));
    if (winners.empty()) return;
    differences_.resize(earlier_differences_);
    record.deltas = no_deltas();
    record.indicators.assign(round.indicators().begin(), round.indicators().end());
    for (std::size_t i = 0; i < winners.size(); ++i) {
        WinRecord& win = record.wins[i];
        std::optional<BySeat<int>> worked_out;
        if (round.player(winners[i]).hidden == 0) {
            win.scored = score_winner(round, winners[i], win.ura);
            win.liable = liable_for(round, winners[i], win.scored->value).transform([&](Wind seat) {
                return books_.player_at(seat);
            });
            worked_out = pay_win(round, winners[i], win.scored->value, {winners.data(), winners.size()});
        }
        win.deltas = deltas_that_stand(logged_wins_[i].deltas, worked_out, logged_wins_[i].place);
        std::ranges::transform(record.deltas, win.deltas, record.deltas.begin(), std::plus());
    }
}

void Scorekeeper::add_draw(const Round& round, Ending ending, const event::Ryukyoku& draw, int place) {
    RoundRecord& record = rounds_.back();
    record.ending = ending;
    record.indicators.assign(round.indicators().begin(), round.indicators().end());
    std::optional<BySeat<int>> worked_out = BySeat<int>{};
    if (!is_abort(ending)) {
        BySeat<bool> by_tiles{};
        bool are_known = true;
        for (const Wind seat : seats_of(rules_)) {
            record.tenpai[books_.player_at(seat)] = tenpai_of(round, books_, seat, ending, draw).value_or(false);
            const bool is_hidden = round.player(seat).hidden > 0;
            const auto own =
                tenpai_of(round, books_, seat, ending, {.tenpais = is_hidden ? draw.tenpais : std::nullopt});
            by_tiles[index_of(seat)] = own.value_or(false);
            are_known = are_known && own;
        }
        worked_out = ending == Ending::nagashi_mangan ? pay_nagashi(round) : pay_tenpai(by_tiles, rules_);
        if (ending == Ending::exhaustive_draw && !are_known) worked_out.reset();
    }
    // A player may keep a tenpai hand to itself, so those that the log saw are paid.
    const bool is_paid_by_tenpais = !draw.deltas && draw.tenpais && ending == Ending::exhaustive_draw;
    std::optional<PlayerList<int>> logged = draw.deltas;
    if (is_paid_by_tenpais) {
        ByPlayer<bool> shown{};
        std::ranges::copy(*draw.tenpais, shown.begin());
        logged = in_play(pay_tenpai(shown, rules_), rules_);
    }
    record.deltas = deltas_that_stand(logged, worked_out, place);
}

PlayerList<int> Scorekeeper::deltas_that_stand(const std::optional<PlayerList<int>>& logged,
                                               const std::optional<BySeat<int>>& worked_out, int place) {
    if (!worked_out) {
        rounds_.back().is_unknown = rounds_.back().is_unknown || !logged;
        return logged.value_or(no_deltas());
    }
    PlayerList<int> own = no_deltas();
    for (const Wind seat : seats_of(rules_)) own[books_.player_at(seat)] = (*worked_out)[index_of(seat)];
    if (logged) compare(Subject::deltas, place, *logged, own);
    return logged.value_or(own);
}

void Scorekeeper::compare(Subject subject, int place, const PlayerList<int>& logged,
                          const PlayerList<int>& worked_out) {
    if (logged == worked_out) return;
    differences_.push_back({subject,
                            place,
                            static_cast<int>(rounds_.size()) - 1,
                            {logged.begin(), logged.end()},
                            {worked_out.begin(), worked_out.end()}});
}

PlayerList<int> Scorekeeper::scores_in(const Round& round) const {
    PlayerList<int> scores = rounds_.back().deltas;
    for (const Wind seat : seats_of(rules_)) scores[books_.player_at(seat)] += round.standing().scores[index_of(seat)];
    return scores;
}

void Scorekeeper::close_round(const Round& round) {
    const RoundRecord& record = rounds_.back();
    assert(record.ending);
    Books settled = books_;
    settled.scores = scores_in(round);
    settled.sticks = is_win(*record.ending) ? 0 : round.standing().sticks;
    const bool dealer_holds =
        record.tenpai[books_.dealer] || std::ranges::count(record.wins, books_.dealer, &WinRecord::player) > 0;
    books_ = after_round(settled, *record.ending, dealer_holds, rules_);
}

void Scorekeeper::abandon_round(const Round& round) {
    rounds_.back().is_unknown = true;
    books_.scores = scores_in(round);
    books_.sticks = round.standing().sticks;
}

void Scorekeeper::close_game(int place) {
    if (!rounds_.back().is_unknown) compare(Subject::game_over, place, {1}, {books_.is_over ? 1 : 0});
    books_.is_over = true;
}

}  // namespace haisai::mahjong
