#pragma once

// Weighs each legal move of a position. docs/advice.md has the method.

#include <optional>

#include "mahjong/advice/second_look.hpp"

namespace haisai::mahjong {

struct AdviceWeights {
    const ProfileWeights& profile;
    const RoundNetwork& round;
    PlaceWeights places;
    SecondLookWeights second_look;
};

[[nodiscard]] const AdviceWeights& fitted_advice();

class Adviser {
public:
    /// `position` outlives it, and has a whole hand.
    Adviser(const Position& position, AdviceGoal goal, const AdviceWeights& weights = fitted_advice());

    /// `move` is legal.
    [[nodiscard]] Appraisal weigh(const Move& move);
    /// Best first, by the networks alone. Of equal moves the earlier stays first, so a win is never passed for nothing.
    [[nodiscard]] std::vector<Appraisal> weigh_all(const Moves& moves);
    /// Corrects `rows`, which `weigh_all` gave, and sorts them again.
    void take_second_look(std::vector<Appraisal>& rows) const;
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Stakes& stakes() const { return stakes_; }

private:
    /// `row` is no riichi.
    [[nodiscard]] Appraisal with_forecast(Appraisal row, const Forecast& forecast) const;
    void sort(std::vector<Appraisal>& rows) const;
    [[nodiscard]] Appraisal weigh_win() const;
    [[nodiscard]] Appraisal weigh_discard(const Move& move, const Hand& hand, Tile tile);
    [[nodiscard]] Appraisal weigh_claim(const Move& move);
    [[nodiscard]] Appraisal weigh_kan(const Move& move);
    /// `exposed` is a tile that others may win on.
    [[nodiscard]] Appraisal weigh_aftermath(const Move& move, const Aftermath& after, std::optional<Tile> exposed);
    [[nodiscard]] Aftermath unchanged() const;
    [[nodiscard]] const Worth& dealing_in(int opponent, Tile tile);

    const Position& position_;
    AdviceGoal goal_;
    const AdviceWeights& weights_;
    Scene scene_;
    ReachCounter reach_;
    Endings endings_;
    Stakes stakes_;
    /// What the stick of a later riichi costs when another player wins.
    Worth stick_;
    /// These are worked out when first needed: the stakes after a riichi, and each opponent's ron on a plain tile or
    /// a dora.
    std::optional<Stakes> stakes_in_riichi_;
    std::array<std::array<std::optional<Worth>, 2>, max_seats - 1> dealing_in_;
    RoundNetwork::Input input_;
    RoundNetwork::Sums table_sums_;
};

}  // namespace haisai::mahjong
