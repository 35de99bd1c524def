#include "mahjong/review/summary.hpp"

#include <algorithm>

namespace haisai::mahjong {
namespace {

constexpr int max_total = 1'000'000'000;

/// Takes parts of summaries, which may have come from anywhere, and works out the rest.
class Tally {
public:
    Tally() {
        for (int kind = 0; kind < mistake_kinds; ++kind) sum_.kinds.push_back({static_cast<MistakeKind>(kind)});
    }

    void add_games(int games) { add(sum_.games, games); }

    void add_decisions(MoveGrade grade, int count) {
        const std::array totals{&sum_.best, &sum_.close, &sum_.minor, &sum_.major};
        add(*totals[static_cast<int>(grade)], count);
        add(sum_.decisions, count);
    }

    void add_mistakes(const KindTotal& part) {
        KindTotal& total = sum_.kinds[static_cast<int>(part.kind)];
        add(total.mistakes, part.mistakes);
        add(total.cost, part.cost);
        add(sum_.cost, part.cost);
    }

    void consider(int game, const JudgedDecision& judged) {
        auto& costliest = sum_.costliest;
        const auto is_cheaper = [&](const CostlyDecision& each) {
            return each.judged.judgement.cost < judged.judgement.cost;
        };
        costliest.insert(std::ranges::find_if(costliest, is_cheaper), {game, judged});
        if (std::ssize(costliest) > costliest_shown) costliest.pop_back();
    }

    [[nodiscard]] Checked<ReviewSummary> finish() const {
        if (!outcome_) return std::unexpected(outcome_.error());
        const auto ratio = [](double part, int whole) { return whole > 0 ? part / whole : 0; };
        ReviewSummary sum = sum_;
        sum.agreement = ratio(sum.best + sum.close, sum.decisions);
        sum.cost_per_game = ratio(sum.cost, sum.games);
        std::erase_if(sum.kinds,
                      [](const KindTotal& each) { return each.kind >= MistakeKind::ending && each.mistakes == 0; });
        sum.error_rate = error_rate_of(sum.cost, sum.decisions);
        for (KindTotal& total : sum.kinds) {
            total.share = ratio(total.cost, sum.cost);
            total.error_rate = error_rate_of(total.cost, sum.decisions);
        }
        std::ranges::sort(sum.kinds, {}, [](const KindTotal& total) { return std::pair(-total.cost, total.kind); });
        return sum;
    }

private:
    void add(int& total, int part) {
        if (const auto checked = whole_number(part, 0, max_total - total, ""); checked) {
            total += part;
        } else {
            outcome_ = std::unexpected(checked.error());
        }
    }

    ReviewSummary sum_;
    Checked<void> outcome_;
};

}  // namespace

Checked<ReviewSummary> summary_of(std::span<const JudgedDecision> decisions) {
    Tally tally;
    tally.add_games(1);
    for (const JudgedDecision& each : decisions) {
        const Judgement& judgement = each.judgement;
        tally.add_decisions(judgement.grade, 1);
        if (!judgement.kind) continue;
        tally.add_mistakes({*judgement.kind, 1, judgement.cost});
        tally.consider(0, each);
    }
    return tally.finish();
}

Checked<ReviewSummary> sum_of(std::span<const ReviewSummary> summaries) {
    Tally tally;
    for (int place = 0; place < std::ssize(summaries); ++place) {
        const ReviewSummary& each = summaries[place];
        tally.add_games(each.games);
        tally.add_decisions(MoveGrade::best, each.best);
        tally.add_decisions(MoveGrade::close, each.close);
        tally.add_decisions(MoveGrade::minor, each.minor);
        tally.add_decisions(MoveGrade::major, each.major);
        for (const KindTotal& total : each.kinds) tally.add_mistakes(total);
        for (const CostlyDecision& costly : each.costliest) tally.consider(place, costly.judged);
    }
    return tally.finish();
}

}  // namespace haisai::mahjong
