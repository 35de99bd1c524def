#include "arena/match.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "arena/parallel.hpp"
#include "arena/tally.hpp"
#include "mahjong/engine/game_loop.hpp"

namespace haisai::arena {
namespace {

using namespace mahjong;
using engine::Worth;

/// What the challenger said of one move, and what came of it.
struct Promise {
    Worth said;
    Worth real;
};

/// The challenger's means over the games of one seed.
struct Set {
    double place = 0;
    double points = 0;
    Tally challenger;
    Tally champion;
    std::vector<Promise> promises;
};

void keep_promises(std::span<Promise> promises, const Referee& referee, int player) {
    const RoundRecord& round = referee.rounds().back();
    const Wind seat = round.books.seat_of(player);
    const int score = referee.round().standing().scores[index_of(seat)] + round.deltas[player];
    for (Promise& promise : promises) {
        promise.real[engine::points] += static_cast<float>(score);
        for (const WinRecord& win : round.wins) {
            if (win.player == player) promise.real[engine::wins] = 1;
            if (win.player != player && win.from == player) promise.real[engine::deals_in] = 1;
        }
    }
}

/// Plays as `contestant`, and writes down what it says of each move.
Agent promising(const Contestant& contestant, std::vector<Promise>& promises) {
    return [&](const Position& position) {
        engine::Adviser adviser(position, legal_moves(situation_of(position)), engine::NamedGoal::placement,
                                contestant.effort, contestant.model);
        const engine::Line& best = adviser.lines().front();
        if (best.graph == nullptr) return best.move;
        Promise& promise = promises.emplace_back(Promise{adviser.forecast_of(best).worth});
        promise.real[engine::points] = -static_cast<float>((*position.scores)[index_of(position.seat)]);
        return best.move;
    };
}

/// The challenger takes each seat that `agents` leave empty.
PlayerList<Standing> play_seats(Set& set, const Contestant& challenger, Agents agents, const Rules& rules,
                                std::uint64_t seed) {
    ByPlayer<std::vector<Promise>> promises;
    ByPlayer<Tally*> tallies{};
    for (int player = 0; player < rules.players; ++player) {
        tallies[player] = agents[player] ? &set.champion : &set.challenger;
        if (!agents[player]) agents[player] = promising(challenger, promises[player]);
    }
    const auto on_round_end = [&](const Referee& referee) {
        for (int player = 0; player < rules.players; ++player) {
            keep_promises(promises[player], referee, player);
            set.promises.insert(set.promises.end(), promises[player].begin(), promises[player].end());
            promises[player].clear();
            tallies[player]->add(referee, player);
        }
    };
    SeededGame game(Referee(rules), seed);
    play_game(game, agents, {.on_round_end = on_round_end}).value();
    return game.referee().standings().value();
}

void tell_mean(std::ostream& out, const char* name, const std::vector<Set>& sets, double Set::* figure) {
    const auto count = static_cast<double>(sets.size());
    double mean = 0;
    for (const Set& set : sets) mean += set.*figure / count;
    double squares = 0;
    for (const Set& set : sets) squares += (set.*figure - mean) * (set.*figure - mean);
    out << name << ' ' << std::setprecision(3) << mean << " ± " << std::sqrt(squares / (count - 1) / count) << '\n';
}

void tell_fifths(std::ostream& out, const char* name, std::vector<Promise>& promises, engine::Figure figure) {
    const bool is_chance = figure != engine::points;
    std::ranges::stable_sort(promises, {}, [&](const Promise& each) { return each.said[figure]; });
    out << name << ", promised/real by fifths:" << std::setprecision(is_chance ? 1 : 0);
    const std::size_t size = promises.size() / 5;
    const double weight = (is_chance ? 100.0 : 1.0) / static_cast<double>(size);
    for (std::size_t fifth = 0; fifth < 5; ++fifth) {
        double said = 0;
        double real = 0;
        for (const Promise& promise : std::span(promises).subspan(fifth * size, size)) {
            said += weight * promise.said[figure];
            real += weight * promise.real[figure];
        }
        out << "  " << said << '/' << real;
    }
    out << '\n';
}

void tell_rounds(std::ostream& out, const std::vector<Set>& sets) {
    Set all;
    for (const Set& set : sets) {
        all.challenger.add(set.challenger);
        all.champion.add(set.champion);
        all.promises.insert(all.promises.end(), set.promises.begin(), set.promises.end());
    }
    out << std::fixed << "challenger: " << all.challenger.text() << '\n';
    if (all.champion.rounds > 0) out << "champion:   " << all.champion.text() << '\n';
    tell_fifths(out, "win %", all.promises, engine::wins);
    tell_fifths(out, "deal-in %", all.promises, engine::deals_in);
    tell_fifths(out, "points", all.promises, engine::points);
}

}  // namespace

Agent Contestant::agent() const {
    return [*this](const Position& position) {
        const Moves moves = legal_moves(situation_of(position));
        return engine::Adviser(position, moves, engine::NamedGoal::placement, effort, model).lines().front().move;
    };
}

std::string play_match(const Contestant& challenger, const Agent& champion, const Match& match) {
    const int players = match.rules.players;
    const std::vector<Set> sets = in_parallel(match.seeds, match.threads, [&](int index) {
        Set set;
        for (int seat = 0; seat < players; ++seat) {
            Agents agents;
            agents.fill(champion);
            agents[seat] = nullptr;
            const Standing standing = play_seats(set, challenger, agents, match.rules, match.first_seed + index)[seat];
            set.place += 1.0 * standing.place / players;
            set.points += standing.points / players;
        }
        return set;
    });
    std::ostringstream out;
    out << match.seeds * players << " games\n";
    tell_rounds(out, sets);
    tell_mean(out, "place", sets, &Set::place);
    tell_mean(out, "final points", sets, &Set::points);
    return out.str();
}

std::string check_promises(const Contestant& player, const Match& match) {
    std::ostringstream out;
    tell_rounds(out, in_parallel(match.seeds, match.threads, [&](int index) {
                    Set set;
                    play_seats(set, player, {}, match.rules, match.first_seed + index);
                    return set;
                }));
    return out.str();
}

}  // namespace haisai::arena
