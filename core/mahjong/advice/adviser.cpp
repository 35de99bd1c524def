#include "mahjong/advice/adviser.hpp"

#include "mahjong/game/settlement.hpp"
#include "mahjong/shape/nine_terminals.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {
namespace {

constinit const RoundNetwork round_network{{
#include "mahjong/fitted/round.inc"
}};

constexpr PlaceWeights place_weights{
#include "mahjong/fitted/places.inc"
};

constexpr SecondLookWeights second_look_weights{
#include "mahjong/fitted/second_look.inc"
};

/// A new indicator, or the replacement tile, adds a han about one time in three.
void add_kan_dora(Forecast& forecast) {
    constexpr float chance = 0.35F;
    constexpr float mangan = 8000;
    for (SizeShares& shares : forecast.sizes) {
        const SizeShares before = shares;
        for (float& share : shares) share *= 1 - chance;
        for (int size = 0; size < size_count; ++size) {
            const float points = win_sizes[size];
            add_win(shares, points < mangan ? std::min(2 * points, mangan) : 1.25F * points, chance * before[size]);
        }
    }
}

/// Puts right what the rules decide, and the network only approaches.
void apply_certainties(Forecast& forecast, const Scene& scene, const Aftermath& after, const HandFacts& facts) {
    auto& fates = forecast.fates;
    const bool draws_again = scene.tiles_left > after.turns_to_draw;
    const bool is_frozen = after.riichi || scene.tiles_left == 0;
    const std::optional<Tenpai>& tenpai = facts.tenpai;
    const bool is_dead = !tenpai || scene.copies_of(tenpai->waits) == 0;
    if (!draws_again || (is_frozen && is_dead)) fates[own_tsumo] = 0;
    if (is_frozen && (is_dead || tenpai->furiten)) fates[own_ron] = 0;
    if (is_frozen) fates[tenpai ? draw_in_noten : draw_in_tenpai] = 0;
    if (is_frozen && !draws_again) fates[deal_in] = 0;
    if (scene.tiles_left == 0) fates[own_ron] = fates[other_tsumo] = 0;
    float total = 1e-20F;
    for (const float chance : fates) total += chance;
    for (float& chance : fates) chance /= total;
    if (after.riichi || !after.hand.is_closed() || !draws_again) forecast.stick_lost = 0;

    // A hand that can win as it stands mostly does, so its own payouts are the best guide.
    if (is_dead || (tenpai->waits != tenpai->with_yaku && !after.riichi)) return;
    forecast.sizes = tenpai->sizes;
    if (after.made_kan) add_kan_dora(forecast);
}

Hand without_all(Hand hand, const CallTiles& tiles) {
    for (const Tile tile : tiles) hand = hand.without(tile);
    return hand;
}

}  // namespace

const AdviceWeights& fitted_advice() {
    static const AdviceWeights fitted{fitted_profile(), round_network, place_weights, second_look_weights};
    return fitted;
}

Adviser::Adviser(const Position& position, AdviceGoal goal, const AdviceWeights& weights)
    : position_(position),
      goal_(goal),
      weights_(weights),
      scene_(position, assumed_tiles_left(position), weights.profile),
      reach_(scene_),
      endings_(position, weights.places),
      stakes_(endings_, position.seat, scene_.profiles),
      table_sums_(weights.round.biases()) {
    const Endings after_riichi(position, weights.places, true);
    for (const Profile& winner : scene_.profiles) {
        stick_.add(after_riichi.win(winner.seat, winner.seat, profile_points), 1.0F / 3);
        stick_.add(endings_.win(winner.seat, winner.seat, profile_points), -1.0F / 3);
    }
    const std::span<float> table(input_.data(), table_inputs);
    describe_table(InputWriter(table), scene_, stakes_, goal == AdviceGoal::placement);
    weights.round.add(table_sums_, table, 0);
}

Appraisal Adviser::weigh(const Move& move) {
    switch (move.type) {
        case MoveType::discard:
        case MoveType::riichi:
            return weigh_discard(move, position_.hand, *move.tile);
        case MoveType::chi:
        case MoveType::pon:
            return weigh_claim(move);
        case MoveType::kan:
            return weigh_kan(move);
        case MoveType::win:
            return weigh_win();
        case MoveType::nine_terminals:
            return {.move = move, .forecast = {.fates = {0, 0, 0, 0, 1}}, .worth = endings_.abort()};
        default:
            return weigh_aftermath(move, unchanged(), {});
    }
}

void Adviser::sort(std::vector<Appraisal>& rows) const {
    std::ranges::stable_sort(rows, std::greater(), [&](const Appraisal& row) { return row.merit(goal_); });
}

std::vector<Appraisal> Adviser::weigh_all(const Moves& moves) {
    std::vector<Appraisal> rows;
    rows.reserve(moves.size());
    for (const Move& move : moves) rows.push_back(weigh(move));
    sort(rows);
    return rows;
}

Appraisal Adviser::with_forecast(Appraisal row, const Forecast& forecast) const {
    const float goes_on = 1 - row.deal_in_now;
    row.worth.add(stakes_.of(row.forecast), -goes_on);
    row.worth.add(stakes_.of(forecast), goes_on);
    row.worth.add(stick_, goes_on * (forecast.stick_lost - row.forecast.stick_lost));
    row.forecast = forecast;
    return row;
}

void Adviser::take_second_look(std::vector<Appraisal>& rows) const {
    for (const Contender& contender : search_contenders(rows, scene_, goal_)) {
        Appraisal& row = rows[contender.row];
        row = with_forecast(row, corrected(row.forecast, contender.findings, weights_.second_look));
    }
    for (Appraisal& row : rows) {
        const Appraisal* riichi = riichi_beside(row, rows, scene_);
        if (riichi == nullptr) continue;
        const Appraisal holding_on =
            with_forecast(row, {scaled(riichi->forecast.fates, weights_.second_look.silence), row.forecast.sizes});
        if (holding_on.merit(goal_) > row.merit(goal_)) row = holding_on;
    }
    sort(rows);
}

Aftermath Adviser::unchanged() const {
    const Discards& discards = position_.discards;
    Aftermath after{.hand = position_.hand,
                    .riichi = discards.riichi.has_value(),
                    .ippatsu = discards.ippatsu,
                    .barred = kinds_in(discards.river)};
    if (after.riichi) after.barred = after.barred | kinds_in(discards.passed);
    if (const auto& offer = position_.offer) {
        if (after.riichi) after.barred.insert(offer->tile.kind());
        const int steps = (index_of(position_.seat) - index_of(offer->from) + max_seats) % max_seats;
        after.turns_to_draw = offer->type == OfferType::discard ? steps - 1 : steps;
    }
    return after;
}

Appraisal Adviser::weigh_win() const {
    Situation situation = situation_of(position_);
    // A bare hand is no first draw, unless only that lets it win.
    if (const bool is_bare = scene_.tiles_left != situation.tiles_left; is_bare && situation.first_turn) {
        situation.first_turn = false;
        situation.first_turn = value_of_win(situation, 0)->points == 0;
    }
    Hand hand = position_.hand;
    if (situation.offer) hand.tiles.push_back(situation.offer->tile);
    const Wind from = situation.offer ? situation.offer->from : position_.seat;
    const Fate way = situation.offer ? own_ron : own_tsumo;
    const UraChances ura = position_.discards.riichi
                               ? ura_chances(scene_, hand, static_cast<int>(position_.indicators.size()))
                               : UraChances{1};
    Appraisal appraisal{.move = {MoveType::win}};
    appraisal.forecast.fates[way] = 1;
    for (int han = 0; han < std::ssize(ura); ++han) {
        if (ura[han] == 0) continue;
        const WinValue value = *value_of_win(situation, scene_.dora_in(hand) + han);
        const auto size =
            static_cast<float>(4 * base_points(value.han, value.score.fu, value.score.yakuman, position_.rules));
        add_win(appraisal.forecast.sizes[way], size, ura[han]);
        appraisal.worth.add(endings_.win(position_.seat, from, size), ura[han]);
    }
    return appraisal;
}

Appraisal Adviser::weigh_discard(const Move& move, const Hand& hand, Tile tile) {
    Aftermath after = unchanged();
    after.hand = hand.without(tile);
    after.discard = tile;
    after.ippatsu = move.type == MoveType::riichi || position_.turn.declaring;
    after.riichi = after.riichi || after.ippatsu;
    after.barred.insert(tile.kind());
    after.turns_to_draw = max_seats - 1;
    return weigh_aftermath(move, after, tile);
}

Appraisal Adviser::weigh_claim(const Move& move) {
    Hand hand = without_all(position_.hand, move.tiles);
    hand.calls.push_back(claimed_call(move, position_.offer->tile));
    HeldTiles tiles = discardable(hand, position_.discards, {.just_called = position_.offer->tile}, position_.rules);
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
    Appraisal best = weigh_discard(move, hand, tiles.front());
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        const Appraisal other = weigh_discard(move, hand, tiles[i]);
        if (other.merit(goal_) > best.merit(goal_)) best = other;
    }
    // The call itself can't deal in, so its discard counts among the later ones.
    for (float& chance : best.forecast.fates) chance *= 1 - best.deal_in_now;
    best.forecast.fates[deal_in] += std::exchange(best.deal_in_now, 0);
    return best;
}

Appraisal Adviser::weigh_kan(const Move& move) {
    Aftermath after = unchanged();
    after.hand = without_all(after.hand, move.tiles);
    after.ippatsu = false;
    after.made_kan = true;
    after.turns_to_draw = 0;
    if (move.tiles.size() > 1) {
        after.hand.calls.push_back(position_.offer ? claimed_call(move, position_.offer->tile)
                                                   : Call{CallType::closed_kan, move.tiles});
        return weigh_aftermath(move, after, {});
    }
    Call& pon = after.hand.calls[*pon_of(after.hand, move.tiles[0].kind())];
    pon.type = CallType::open_kan;
    pon.tiles.push_back(move.tiles[0]);
    return weigh_aftermath(move, after, move.tiles[0]);
}

const Worth& Adviser::dealing_in(int opponent, Tile tile) {
    const bool is_dora = scene_.dora_in(tile) > 0;
    std::optional<Worth>& known = dealing_in_[opponent][is_dora ? 1 : 0];
    const Profile& winner = scene_.profiles[opponent];
    if (!known)
        known = endings_.opponent_win(winner.seat, position_.seat,
                                      winner.ron_points * (is_dora ? weights_.profile.dora_premium : 1));
    return *known;
}

Appraisal Adviser::weigh_aftermath(const Move& move, const Aftermath& after, std::optional<Tile> exposed) {
    Appraisal appraisal{.move = move, .discard = after.discard, .input = input_};
    const std::span<float> of_hand = std::span(appraisal.input).subspan(table_inputs);
    appraisal.facts = describe_hand(InputWriter(of_hand), scene_, after, reach_);
    RoundNetwork::Sums sums = table_sums_;
    weights_.round.add(sums, of_hand, table_inputs);
    appraisal.forecast = forecast_from(weights_.round.finish(sums).output);
    apply_certainties(appraisal.forecast, scene_, after, *appraisal.facts);

    for (int opponent = 0; exposed && opponent < max_seats - 1; ++opponent) {
        const float chance = (1 - appraisal.deal_in_now) * scene_.profiles[opponent].deal_in(exposed->kind());
        if (chance > 0) appraisal.worth.add(dealing_in(opponent, *exposed), chance);
        appraisal.deal_in_now += chance;
    }
    const bool declares = after.riichi && !position_.discards.riichi;
    if (declares && !stakes_in_riichi_)
        stakes_in_riichi_.emplace(Endings(position_, weights_.places, true), position_.seat, scene_.profiles);
    appraisal.worth.add((declares ? *stakes_in_riichi_ : stakes_).of(appraisal.forecast), 1 - appraisal.deal_in_now);
    appraisal.worth.add(stick_, (1 - appraisal.deal_in_now) * appraisal.forecast.stick_lost);
    return appraisal;
}

}  // namespace haisai::mahjong
