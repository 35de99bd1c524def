#include "mahjong/engine/payouts.hpp"

#include "mahjong/table/progress.hpp"

namespace haisai::mahjong::engine {
namespace {

/// The han that one unseen indicator gives a usual hand: of its kinds seven are single, two are pairs, one a triplet.
std::array<float, 4> han_by_indicator(const Rules& rules) {
    const auto kinds = static_cast<float>(kinds_in_wall(rules).size());
    return {1 - 10 / kinds, 7 / kinds, 2 / kinds, 1 / kinds};
}

template <std::size_t Count>
void add_chance(std::array<float, Count>& chances, std::span<const float> more) {
    std::array<float, Count> sum{};
    for (std::size_t han = 0; han < Count; ++han) {
        for (std::size_t added = 0; added < more.size(); ++added)
            sum[std::min(han + added, Count - 1)] += chances[han] * more[added];
    }
    chances = sum;
}

}  // namespace

Payouts::Payouts(const Scene& scene, const Supply& supply, const Setting& setting,
                 const ByStance<const Stakes*>& stakes, int draws)
    : scene_(scene),
      supply_(supply),
      stakes_(stakes),
      dora_kinds_(kinds_with(scene.dora, 1)),
      dora_of_norths_((scene.position.discards.norths + setting.new_norths) * (1 + scene.dora[north_kind])),
      riichi_han_(han_of(
          setting.is_first_turn || scene.position.discards.double_riichi ? Yaku::double_riichi : Yaku::riichi, true)),
      calls_now_(open_calls_of(scene.position.hand)),
      may_be_silent_(!scene.position.discards.riichi) {
    const Position& position = scene.position;
    const bool can_pay =
        !scene.rules.riichi_needs_points || scores_of(position)[index_of(position.seat)] >= points_per_stick;
    may_declare_ = position.hand.is_closed() && (position.discards.riichi || position.turn.declaring || can_pay);

    const auto by_indicator = han_by_indicator(scene.rules);
    HiddenHan hidden{1};
    for (int turned = 0; turned < setting.new_indicators; ++turned) add_chance(hidden, by_indicator);
    if (scene.rules.is_for_three()) {
        // A hand that wins takes about this many more draws, and pulls each north among them.
        constexpr int usual_draws = 5;
        const float pulled = std::min(1.0F, static_cast<float>(std::min(draws, usual_draws)) / scene.unseen_total);
        for (int north = 0; north < scene.unseen.counts[north_kind]; ++north)
            add_chance(hidden, std::array{1 - pulled, pulled});
    }
    hidden_[free_to_fold] = hidden;
    // A table has an indicator even where the player left it out.
    const int ura = std::max<int>(std::ssize(position.indicators), 1) + setting.new_indicators;
    for (int turned = 0; turned < ura; ++turned) add_chance(hidden, by_indicator);
    hidden_[in_riichi] = hidden;
}

const Worth& Payouts::settled(int base, Stance stance, Way way) {
    const auto [place, is_new] = by_base_.try_emplace(base << 2 | stance << 1 | way);
    if (is_new) place->second = stakes_[stance]->own_win_by(way == by_own_draw, base);
    return place->second;
}

const Worth& Payouts::worth_of(const HandScore& score, int dora, Manner manner, Way way) {
    const int han = score.han + dora + (manner == silently ? 0 : riichi_han_) +
                    (manner == for_ippatsu ? han_of(Yaku::ippatsu, true) : 0);
    const Stance stance = stance_of(manner);
    const auto [place, is_new] =
        by_score_.try_emplace(score.yakuman << 20 | score.fu << 10 | han << 2 | stance << 1 | way);
    for (int hidden = 0; is_new && hidden < std::ssize(hidden_[stance]); ++hidden) {
        if (const float chance = hidden_[stance][hidden]; chance > 0)
            place->second.add(settled(base_points(han + hidden, score.fu, score.yakuman, scene_.rules), stance, way),
                              chance);
    }
    return place->second;
}

}  // namespace haisai::mahjong::engine
