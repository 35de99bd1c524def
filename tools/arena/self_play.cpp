#include "arena/self_play.hpp"

#include "arena/habits.hpp"
#include "mahjong/game/seeded_game.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::arena {
namespace {

/// Nearer a win is better, an open hand needs a yaku, and riichi is good.
float rule_of_thumb(const Appraisal& move, bool is_closed) {
    if (!move.facts) return move.move.type == MoveType::win ? 100 : -100;
    const Reach& reach = move.facts->reach;
    const bool opens = move.move.tiles.size() == 2 || move.move.tiles.size() == 3;
    const float sum = is_closed && !opens
                          ? reach.wide + reach.seven_pairs
                          : (reach.value_honour + reach.all_simples + reach.flush + reach.all_triplets) / 8;
    return std::log(sum + 1e-4F * reach.open + 1e-20F) + (move.move.type == MoveType::riichi ? 1 : 0) -
           10 * move.deal_in_now;
}

class Learner {
public:
    Learner(const AdviceWeights& weights, std::uint64_t seed, Schooling schooling)
        : weights_(weights),
          guidance_(schooling.guidance),
          follows_rivals_(schooling.follows_rivals),
          random_(~seed),
          // One game in eight has no red fives, and another uma.
          game_(Referee(seed % 8 == 7 ? presets::ema_2025 : Rules{}), seed) {
        std::ranges::generate(habits_, [&] { return any_habits(random_); });
    }

    Lessons play() {
        const Referee& referee = game_.referee();
        while (referee.stage() != Referee::Stage::after_game) {
            const bool is_in_round = referee.stage() == Referee::Stage::in_round;
            if (!is_in_round) std::ranges::generate(views_, [&] { return any_view(); });
            Choices choices;
            for (int player = 0; player < max_seats; ++player) {
                if (!referee.moves(player).empty()) choices[player] = decide(player);
            }
            game_.play(choices).value();
            follow_rivals();
            if (is_in_round && referee.stage() != Referee::Stage::in_round) finish_round();
        }
        if (referee.rules() == Rules{}) add_place_lessons();
        return std::move(lessons_);
    }

private:
    bool happens(int percent) { return random_.below(100) < percent; }
    /// The greatest of several merits, each with this added, is a draw by their exponentials.
    float gumbel() { return -std::log(-std::log((static_cast<float>(random_.below(1 << 20)) + 0.5F) / (1 << 20))); }
    View any_view() { return happens(84) ? View::whole : happens(50) ? View::unmarked : View::threats_only; }

    Move decide(int player) {
        Position position = game_.referee().position(player).value();
        narrow(position, views_[player]);
        Adviser adviser(position, AdviceGoal::placement, weights_);
        rows_ = options_of(adviser, game_.referee().moves(player), silent_on_[player]);
        merits_.clear();
        for (const Appraisal& row : rows_) {
            merits_.push_back(row.worth.final_points +
                              (guidance_ > 0 ? guidance_ * rule_of_thumb(row, position.hand.is_closed()) : 0));
        }
        const auto best = static_cast<int>(std::ranges::max_element(merits_) - merits_.begin());
        const int taken = rows_[best].facts ? choose(habits_[player], adviser.scene()) : best;
        if (rows_[taken].discard) silent_on_[player] = held_waits(rows_[taken]);
        Decision& decision = decisions_[player].emplace_back(Decision{rows_[taken]});
        constexpr float as_good = 0.03F;
        if (merits_[taken] < merits_[best] - as_good)
            decision.of_best = outcome_of(rows_[best], Outcome(rows_[best].forecast));
        if (rivals_[player]) rivals_[player]->hear_of(rows_[best], rows_[taken].move.type == MoveType::pass);
        collect_pair(player);
        if (follows_rivals_ && rows_[taken].move.type == MoveType::discard) choose_rival(player, taken);
        if (position.hand.has_drawn()) study_opponents(adviser.scene());
        return rows_[taken].move;
    }

    void choose_rival(int player, int taken) {
        const float temperature = happens(75) ? 0.2F : 1.5F;
        std::optional<int> rival;
        float most = -1e9;
        for (int row = 0; row < std::ssize(rows_); ++row) {
            if (row == taken || rows_[row].move.type != MoveType::discard) continue;
            const float merit = merits_[row] + temperature * gumbel();
            if (merit > most) std::tie(rival, most) = std::pair(row, merit);
        }
        if (rival) rivals_[player].emplace(game_.referee(), player, views_[player], rows_[taken], rows_[*rival]);
    }

    void follow_rivals() {
        for (int player = 0; player < max_seats; ++player) {
            for (const Event& event : game_.events()) {
                if (rivals_[player]) rivals_[player]->follow(event, weights_);
                collect_pair(player);
            }
        }
    }

    void collect_pair(int player) {
        std::optional<Rival>& rival = rivals_[player];
        const std::optional<PairLesson> lesson = rival ? rival->lesson() : std::nullopt;
        if (lesson) lessons_.pairs.push_back(*lesson);
        if (lesson || (rival && rival->is_void())) rival.reset();
    }

    int choose(const Habits& habits, const Scene& scene) {
        likings_ = merits_;
        for (int row = 0; row < std::ssize(rows_); ++row) likings_[row] += habits.liking(rows_[row], scene);
        const auto liked = static_cast<int>(std::ranges::max_element(likings_) - likings_.begin());
        if (rows_[liked].move.type != MoveType::riichi || !happens(30)) return explore(liked);
        // Silence is mostly far behind, and would never be tried otherwise.
        const auto is_silent_twin = [&](const Appraisal& row) {
            return row.discard == rows_[liked].discard && !held_waits(row).empty();
        };
        const auto silent = std::ranges::find_if(rows_, is_silent_twin);
        return silent != rows_.end() ? static_cast<int>(silent - rows_.begin()) : liked;
    }

    /// Now and then another move, so that the network also learns what those are worth.
    int explore(int best) {
        const bool tries_other_type = happens(5);
        if (!tries_other_type && !happens(7)) return best;
        const float temperature = tries_other_type ? 0.5F : happens(80) ? 0.15F : 1.5F;
        int taken = best;
        float most = -1e9;
        for (int row = 0; row < std::ssize(rows_); ++row) {
            const float noise = gumbel();
            const bool is_other = rows_[row].move.type != rows_[best].move.type;
            if (tries_other_type && row != best && !is_other) continue;
            const float merit = likings_[row] + temperature * (noise + (tries_other_type && is_other ? 2 : 0));
            if (merit > most) std::tie(taken, most) = std::pair(row, merit);
        }
        return taken;
    }

    void study_opponents(const Scene& scene) {
        const Round& round = game_.referee().round();
        if (happens(50))
            lessons_.profile.push_back(profile_lesson(
                scene, round, seat_after(scene.position.seat, round.rules(), 1 + random_.below(3)), random_));
        for (const Opponent& opponent : scene.position.opponents) {
            if (!has_just_declared(opponent.discards) && !happens(opponent.discards.riichi ? 15 : 25)) continue;
            if (const TileSet waits = ron_waits(round, opponent.seat); !waits.empty())
                lessons_.waits.push_back(wait_lesson(scene, opponent, waits));
        }
    }

    void finish_round() {
        const Referee& referee = game_.referee();
        const RoundRecord& round = referee.rounds().back();
        for (int player = 0; player < max_seats; ++player) {
            add_round_lessons(lessons_.round, decisions_[player], round, player);
            decisions_[player].clear();
            silent_on_[player] = {};
            rivals_[player].reset();
            lessons_.tally.add(referee, player);
        }
        for (; finished_profiles_ < lessons_.profile.size(); ++finished_profiles_)
            lessons_.profile[finished_profiles_].finish(round, referee.rules());
        for (const WinRecord& win : round.wins) {
            const Wind seat = round.books.seat_of(win.player);
            if (win.from == win.player || !referee.round().player(seat).discards.riichi || !referee.rules().red_fives)
                continue;
            const Hand winning_tile{.tiles = {win.scored->hand.tiles.back()}};
            lessons_.rons.push_back({seat == Wind::east,
                                     count_dora(winning_tile, round.indicators, {}, referee.rules()).total() > 0,
                                     win.scored->value.points});
        }
    }

    void add_place_lessons() {
        const auto standings = game_.referee().standings().value();
        ByPlayer<int> places{};
        std::ranges::transform(standings, places.begin(), &Standing::place);
        for (const RoundRecord& round : game_.referee().rounds()) lessons_.places.push_back({round.books, places});
    }

    const AdviceWeights& weights_;
    float guidance_;
    bool follows_rivals_;
    Random random_;
    SeededGame game_;
    ByPlayer<View> views_{};
    ByPlayer<Habits> habits_;
    ByPlayer<std::optional<Rival>> rivals_;
    ByPlayer<TileSet> silent_on_;
    ByPlayer<std::vector<Decision>> decisions_;
    std::vector<Appraisal> rows_;
    std::vector<float> merits_;
    std::vector<float> likings_;
    Lessons lessons_;
    std::size_t finished_profiles_ = 0;
};

}  // namespace

Lessons play_to_learn(const AdviceWeights& weights, std::uint64_t seed, Schooling schooling) {
    return Learner(weights, seed, schooling).play();
}

}  // namespace haisai::arena
