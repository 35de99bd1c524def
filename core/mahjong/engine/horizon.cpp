#include "mahjong/engine/horizon.hpp"

namespace haisai::mahjong::engine {
namespace {

/// A tile that is kept for later may turn out safe by then, and if it turns out worse it need not go.
constexpr float later_discount = 0.85F;

}  // namespace

float growth_by_indicators(const Profile& profile, int indicators) {
    constexpr float by_indicator = 1.17F;
    // A closed hand mostly wins in riichi, and so gets the ura too.
    return std::pow(by_indicator, static_cast<float>(indicators * (profile.is_open ? 1 : 2)));
}

Horizon::Horizon(const Scene& scene, const Setting& setting, const PaceNetwork& network,
                 const ByStance<const Stakes*>& stakes)
    : scene_(scene), setting_(setting), stakes_(stakes) {
    const int players = scene.rules.players;
    // As if the player had discarded a whole lap before its draw.
    const int at_last_discard = setting.tiles_left + scene.opponents() - setting.turns_to_draw;
    draws_ = std::min(at_last_discard / players, most_draws);
    last_lap_ = at_last_discard % players;
    if (!scene.position.discards.riichi) stances_.push_back(free_to_fold);
    if (scene.position.hand.is_closed()) stances_.push_back(in_riichi);
    for (const Stance stance : stances_) {
        for (int opponent = 0; opponent < scene.opponents(); ++opponent) follow(stance, opponent, network);
        for (const Mood mood : moods) {
            SmallVector<float, max_seats - 1> others;
            for (int opponent = 0; opponent < scene.opponents(); ++opponent)
                others.push_back(courses_[stance][opponent].tenpai_at_draw[mood]);
            for (const bool tenpai : {false, true})
                exhaustive_draws_[stance][tenpai][mood] =
                    stakes_[stance]->exhaustive_draw(tenpai, {others.data(), others.size()});
        }
    }
    sum_discards(risks_, drawn_risks_, [](const Course&, bool) { return both(1); });
}

bool Horizon::plays_in(int opponent, int draws) const {
    const bool has_played = draws == draws_ && opponent < scene_.opponents() - setting_.turns_to_draw;
    return !has_played && (draws > 0 || opponent < last_lap_);
}

void Horizon::follow(Stance stance, int opponent, const PaceNetwork& network) {
    const Profile& profile = scene_.profiles[opponent];
    const Portrait portrait(scene_, profile);
    Course& course = courses_[stance][opponent];
    Both ron_points{};
    Both tsumo_points{};
    Both all_weight = both(1e-12F);
    float goes_on = 1;
    for (int draws = draws_; draws >= 0; --draws) {
        const float turns = plays_in(opponent, draws) ? 1 : 0;
        float others_turns = -turns;
        for (int each = 0; each < scene_.opponents(); ++each) others_turns += plays_in(each, draws) ? 1 : 0;
        Lap& lap = laps_[stance][draws];
        lap.discards += turns;
        for (const Mood mood : moods) {
            const auto output = network.run(portrait.input_at({tiles_left(draws), mood, stance == in_riichi})).output;
            course.tsumo[draws][mood] = turns * logistic(output[wins_by_tsumo]);
            course.ron[draws][mood] =
                others_turns / static_cast<float>(scene_.opponents() - 1) * logistic(output[wins_from_another]);
            // A riichi's waits are known as well as they ever will be.
            const float ready = profile.riichi ? 1 : std::exp(std::min(output[readiness], 0.2F));
            course.readiness[draws][mood] = ready;
            if (mood == calm && !profile.riichi && !profile.is_open && draws > 0)
                lap.alarm += (1 - lap.alarm) * turns * logistic(output[declares_riichi]);
            if (draws == 0) course.tenpai_at_draw[mood] = profile.riichi ? 1 : logistic(output[ends_in_tenpai]);
            all_weight[mood] += goes_on * ready;
            ron_points[mood] += goes_on * ready * std::exp(std::min(output[size_by_ron], 2.0F));
            tsumo_points[mood] += goes_on * ready * std::exp(std::min(output[size_by_tsumo], 2.0F));
        }
        lap.ends += course.tsumo[draws] + course.ron[draws];
        if (stance == free_to_fold) waiting_[draws] += course.readiness[draws];
        // Near laps count most toward the one size that stands for all.
        goes_on *= 0.8F;
    }
    price(stance, opponent, ron_points / all_weight, tsumo_points / all_weight);
}

void Horizon::price(Stance stance, int opponent, Both ron_points, Both tsumo_points) {
    const Profile& profile = scene_.profiles[opponent];
    const float unit = profile_points * (profile.seat == Wind::east ? 1.5F : 1) *
                       growth_by_indicators(profile, setting_.new_indicators);
    const Stakes& stakes = *stakes_[stance];
    Course& course = courses_[stance][opponent];
    for (const Mood mood : moods) {
        course.wins[mood] = {stakes.opponent_win(profile.seat, everyone, unit * tsumo_points[mood]),
                             stakes.opponent_win(profile.seat, another, unit * ron_points[mood]),
                             stakes.opponent_win(profile.seat, the_player, unit * ron_points[mood])};
        course.dora_wins[mood] =
            stakes.opponent_win(profile.seat, the_player, unit * scene_.dora_premium * ron_points[mood]);
    }
}

template <class Weight>
void Horizon::sum_discards(std::array<Curve, slot_count>& slots, ByStance<Curve>& drawn, const Weight& weight) const {
    for (const Stance stance : stances_) {
        for (int opponent = 0; opponent < scene_.opponents(); ++opponent) {
            const Profile& profile = scene_.profiles[opponent];
            const Course& course = courses_[stance][opponent];
            const auto add = [&](Curve& to, Both times) {
                for (int draws = 0; draws <= draws_; ++draws) to[draws] += times * course.readiness[draws];
            };
            const std::array weights{weight(course, false), weight(course, true)};
            Both mean{};
            for (const Kind kind : all_kinds) {
                const Both each = profile.waits[kind] * weights[scene_.dora[kind] > 0 ? 1 : 0];
                mean += each * (static_cast<float>(scene_.unseen.counts[kind]) / scene_.unseen_total);
                if (stance == in_riichi) continue;
                add(slots[kind], each * later_discount);
                // A hand that waited let it go; one that comes to wait later may still want it.
                add(slots[passed_slot(kind)], each * (1 - profile.can_ron));
            }
            add(drawn[stance], mean);
        }
    }
    slots[any_tile] = drawn[free_to_fold];
}

Losses Horizon::losses(Figure figure) const {
    Losses losses;
    const auto of = [&](const Course& course, Payer payer) {
        return Both{course.wins[calm][payer][figure], course.wins[alarmed][payer][figure]};
    };
    for (const Stance stance : stances_) {
        for (const Course& course : std::span(courses_[stance]).first(scene_.opponents())) {
            for (int draws = 0; draws <= draws_; ++draws)
                losses.to_others[stance][draws] +=
                    course.tsumo[draws] * of(course, everyone) + course.ron[draws] * of(course, another);
        }
        for (const bool tenpai : {false, true}) {
            const auto& by_mood = exhaustive_draws_[stance][tenpai];
            losses.at_draw[stance][tenpai] = Both{by_mood[calm][figure], by_mood[alarmed][figure]};
        }
    }
    sum_discards(losses.by_discard, losses.by_drawn_tile, [&](const Course& course, bool is_dora) {
        return is_dora ? Both{course.dora_wins[calm][figure], course.dora_wins[alarmed][figure]}
                       : of(course, the_player);
    });
    return losses;
}

}  // namespace haisai::mahjong::engine
