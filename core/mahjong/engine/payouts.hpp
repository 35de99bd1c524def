#pragma once

// What a tenpai hand's wins are worth, and how fast they come.

#include "mahjong/engine/holding.hpp"
#include "mahjong/engine/horizon.hpp"
#include "mahjong/engine/supply.hpp"
#include "mahjong/value/memo.hpp"

namespace haisai::mahjong::engine {

/// How a tenpai hand waits: silently, in riichi, or in the first lap of a riichi.
enum Manner : std::uint8_t { silently, after_riichi, for_ippatsu, manner_count };
enum Way : std::uint8_t { by_ron, by_own_draw, way_count };

[[nodiscard]] constexpr Stance stance_of(Manner manner) { return manner == silently ? free_to_fold : in_riichi; }

/// One way in which one manner wins.
struct Chance {
    /// At each opponent's discard, or at each own draw.
    float rate = 0;
    /// The mean of those wins.
    float pay = 0;
};

struct Wait {
    std::array<std::array<Chance, way_count>, manner_count> chances{};
    /// The waits that win by tsumo.
    TileSet winners;
};

/// A win that a tenpai hand can make. `worth` lasts only as long as the call that shows it.
struct Win {
    Manner manner;
    Way way;
    Kind kind;
    float rate;
    YakuSet yaku;
    const Worth& worth;
};

/// A tenpai hand, and what it has done so far.
struct Waiting {
    const Holding& holding;
    TileSet waits;
    /// The copies of each wait that it could still get.
    Counts left;
    /// In its river by now.
    TileSet discarded;
    bool is_furiten;
    /// The kinds that it has wanted since the search began.
    TileSet wanted_now;
};

class Payouts {
public:
    Payouts(const Scene& scene, const Supply& supply, const Setting& setting, const ByStance<const Stakes*>& stakes,
            int draws);

    /// Calls `visit(win)` for each.
    template <class Visit>
    void for_each_win(const Waiting& waiting, const Visit& visit);

    /// `score` is without riichi, and `dora` counts those that show.
    [[nodiscard]] const Worth& worth_of(const HandScore& score, int dora, Manner manner, Way way);
    [[nodiscard]] int dora_in(const Holding& holding) const {
        return holding.dora_in(scene_.dora, dora_kinds_) + dora_of_norths_;
    }
    /// Whether a closed hand can ever wait in this manner.
    [[nodiscard]] bool allows(Manner manner) const { return manner == silently ? may_be_silent_ : may_declare_; }

private:
    /// The chance of each number of han that no one can see yet, the last standing for that many or more.
    using HiddenHan = std::array<float, 7>;

    [[nodiscard]] const Worth& settled(int base, Stance stance, Way way);

    const Scene& scene_;
    const Supply& supply_;
    ByStance<const Stakes*> stakes_;
    TileSet dora_kinds_;
    int dora_of_norths_;
    int riichi_han_;
    int calls_now_;
    bool may_be_silent_;
    bool may_declare_;
    ByStance<HiddenHan> hidden_;
    value::Memo<Worth> by_base_;
    value::Memo<Worth> by_score_;
};

template <class Visit>
void Payouts::for_each_win(const Waiting& waiting, const Visit& visit) {
    const Position& position = scene_.position;
    const Holding& holding = waiting.holding;
    const Calls calls = holding.calls();
    const int dora_held = dora_in(holding);
    Counts tiles = holding.concealed().counts();
    for (const Kind kind : waiting.waits) {
        const auto copies = static_cast<float>(waiting.left[kind]);
        if (copies == 0) continue;
        const float reds = scene_.unseen.has_red(kind) && (holding.reds() >> suit_of(kind) & 1) == 0 ? 1 : 0;
        const int dora = dora_held + scene_.dora[kind];
        const Offers& offers = waiting.wanted_now.contains(kind) ? supply_.now : supply_.later;
        ++tiles[kind];
        for (const Way way : {by_ron, by_own_draw}) {
            if (way == by_ron && waiting.is_furiten) continue;
            const WinFlags flags{.tsumo = way == by_own_draw};
            const auto score = best_score({tiles, kind, calls, position.round, position.seat, flags, scene_.rules});
            for (const Manner manner : {silently, after_riichi, for_ippatsu}) {
                const bool can_win = manner == silently ? !score->yaku.empty() : holding.is_closed();
                if (!can_win || !allows(manner)) continue;
                const ByKind& rates = way == by_own_draw   ? offers.tsumo
                                      : manner != silently ? offers.to_riichi[suji_of(kind, waiting.discarded)]
                                                           : offers.to_win[holding.open_calls() > calls_now_ ? 1 : 0];
                if (copies > reds)
                    visit(Win{manner, way, kind, rates[kind] * (copies - reds), score->yaku,
                              worth_of(*score, dora, manner, way)});
                if (reds > 0)
                    visit(Win{manner, way, kind, rates[kind], score->yaku, worth_of(*score, dora + 1, manner, way)});
            }
        }
        --tiles[kind];
    }
}

}  // namespace haisai::mahjong::engine
