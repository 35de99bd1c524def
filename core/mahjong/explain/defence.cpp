#include "mahjong/explain/defence.hpp"

namespace haisai::mahjong {
namespace {

/// A flush that is this likely is worth a word.
constexpr float likely_flush = 0.3F;
/// A discard that risks this much is a push, even where another would risk more.
constexpr double a_push = 0.05;
/// A hand that wins less often than this has been given up.
constexpr double given_up = 0.06;

TileSet neighbours_of(Kind kind, std::initializer_list<int> steps) {
    TileSet kinds;
    for (const int step : steps) {
        if (rank_of(kind) + step >= 1 && rank_of(kind) + step <= 9) kinds.insert(kind + step);
    }
    return kinds;
}

TileSet tiles_behind(SafetyLabel label, Kind kind, TileSet safe, const Unseen& unseen) {
    if (label == SafetyLabel::suji || label == SafetyLabel::half_suji) return neighbours_of(kind, {-3, 3}) & safe;
    if (label != SafetyLabel::no_chance && label != SafetyLabel::one_chance) return {};
    TileSet scarce;
    for (const Kind each : neighbours_of(kind, {-2, -1, 1, 2})) {
        if (unseen.counts[each] == (label == SafetyLabel::no_chance ? 0 : 1)) scarce.insert(each);
    }
    return scarce;
}

}  // namespace

Defence::Defence(const Position& position)
    : position_(position),
      unseen_(unseen_tiles(position)),
      profiles_(profiles_of(position)),
      safety_(safety_of(position)) {
    std::ranges::copy_if(profiles_, std::back_inserter(threats_), &Profile::is_likely_waiting);
    std::ranges::stable_sort(threats_, std::greater(),
                             [](const Profile& each) { return each.can_ron * each.ron_points; });
}

double Defence::loss() const {
    return threat() != nullptr ? threat()->ron_points
                               : std::ranges::max(profiles_, {}, &Profile::wins_round).win_points;
}

std::optional<TileSafety> Defence::read(Kind kind, const Profile& profile) const {
    const auto known = std::ranges::find(safety_.threats, profile.seat, &Threat::seat);
    if (known == safety_.threats.end()) return {};
    const SafetyLabel label = known->labels[kind];
    return TileSafety{.seat = profile.seat,
                      .riichi = profile.riichi,
                      .calls = profile.calls,
                      .label = label,
                      .tiles = tiles_behind(label, kind, known->open.safe, unseen_),
                      .out = copies_per_kind - unseen_.counts[kind] - position_.hand.counts()[kind],
                      .fits_flush = profile.is_open && profile.flush >= likely_flush && profile.deal_in(kind) > 0 &&
                                    suit_of(kind) == profile.suit};
}

std::optional<Stance> Defence::stance_of(const AdviceRow& row, std::span<const AdviceRow> rows) const {
    if (!row.move.tile || threats_.empty() || position_.discards.riichi) return {};
    // The discard that the hand would make with nothing to fear.
    const AdviceRow* boldest = &row;
    double least_risk = row.deal_in_now;
    for (const AdviceRow& other : rows) {
        if (!other.move.tile) continue;
        if (std::pair(-*other.shanten, other.left) > std::pair(-*boldest->shanten, boldest->left)) boldest = &other;
        least_risk = std::min(least_risk, other.deal_in_now);
    }
    Stance stance{.type = Stance::Type::push, .safe = row.deal_in_now < safe_chance};
    const bool declares = row.move.type == MoveType::riichi || position_.turn.declaring;
    const bool is_careful = row.deal_in_now < std::max(a_push, least_risk + telling_risk);
    const bool keeps_tenpai = row.shanten == 0;
    if (!declares && is_careful && row.win < given_up && !keeps_tenpai) {
        stance.type = Stance::Type::fold;
    } else if (!declares && is_careful && row.deal_in_now < boldest->deal_in_now - telling_risk) {
        stance.type = Stance::Type::sidestep;
    }
    for (const Profile& each : threats_) {
        if (const auto reading = read(row.move.tile->kind(), each)) stance.against.push_back(*reading);
    }
    for (const Tile tile : position_.hand.without(*row.move.tile).tiles)
        stance.safe_tiles += safety_.combined[tile.kind()] < safe_chance ? 1 : 0;
    return stance;
}

because::Safer Defence::compare(Rivals rivals) const {
    const auto& [better, worse] = rivals;
    const Kind safer = better.move.tile->kind();
    const Kind riskier = worse.move.tile->kind();
    const Profile& feared = *std::ranges::max_element(
        profiles_, {}, [&](const Profile& each) { return each.deal_in(riskier) - each.deal_in(safer); });
    const bool is_past_limit =
        worse.push_limit > safe_chance && worse.push_limit < worse.deal_in_now && worse.win > better.win;
    return {read(safer, feared), read(riskier, feared), is_past_limit};
}

bool Defence::throws_safe_tile(Rivals rivals) const {
    const auto& [better, worse] = rivals;
    const Kind thrown = worse.move.tile->kind();
    if (threat() != nullptr) return worse.deal_in_now < better.deal_in_now && worse.deal_in_now < safe_chance;
    return is_honour(thrown) && !is_honour(better.move.tile->kind());
}

}  // namespace haisai::mahjong
