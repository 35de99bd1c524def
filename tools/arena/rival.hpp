#pragma once

// A discard that was not made, followed through the same events as the one that was, up to the player's next move.
// The two share their luck, so the gap between them is learnt from a small part of the games that it would otherwise
// take.

#include "arena/options.hpp"
#include "arena/round_lessons.hpp"
#include "mahjong/game/referee.hpp"

namespace haisai::arena {

struct PairLesson {
    RoundLesson made;
    RoundLesson rival;
};

class Rival {
public:
    /// `referee` stands before the discard.
    Rival(Referee referee, int player, View view, const Appraisal& made, const Appraisal& rival);

    /// Takes each event of the real game, from the discard on.
    void follow(const Event& event, const AdviceWeights& weights);
    /// Takes the best move of each decision that the real player then has, and whether it passed.
    void hear_of(const Appraisal& best, bool passed);

    /// Somebody wanted one of the two tiles, so they can't be compared.
    [[nodiscard]] bool is_void() const { return is_void_; }
    /// Once both have been followed far enough.
    [[nodiscard]] std::optional<PairLesson> lesson() const;

private:
    struct Branch {
        RoundNetwork::Input input;
        bool is_tenpai;
        std::optional<Outcome> outcome;
    };

    void discard();
    /// `must_settle` takes a pass for an answer too.
    void decide(const AdviceWeights& weights, bool must_settle);
    void end_round(const Event& ending);

    Referee referee_;
    int player_;
    View view_;
    Tile tile_;
    TileSet silent_on_;
    Branch made_;
    Branch rival_;
    bool has_discarded_ = false;
    bool is_void_ = false;
};

}  // namespace haisai::arena
