#include "mahjong/engine/supply.hpp"

namespace haisai::mahjong::engine {
namespace {

/// Suits share their weights: 1 and 9, 2 and 8, and so on to the 5; then a guest wind, and a value honour for all.
int class_of_kind(const Scene& scene, Kind kind) {
    if (!is_honour(kind)) return std::min(rank_of(kind), 10 - rank_of(kind)) - 1;
    return is_dragon(kind) || kind == kind_of(scene.position.round) ? 6 : 5;
}

/// The mean of `of` over the kinds of the same suit that lie `away` ranks from `kind`.
template <class Of>
float around(const Scene& scene, Kind kind, int away, const Of& of) {
    if (is_honour(kind)) return 0;
    float sum = 0;
    float count = 0;
    for (const int step : {-away, away}) {
        if (rank_of(kind) + step < 1 || rank_of(kind) + step > 9 || copies_in_wall(kind + step, scene.rules) == 0)
            continue;
        sum += static_cast<float>(of(kind + step));
        ++count;
    }
    return count > 0 ? sum / count : 0;
}

void describe_tile(InputWriter& out, const Scene& scene, Kind kind) {
    const Position& position = scene.position;
    const Counts held = position.hand.counts();
    const auto face_up = [&](Kind each) { return copies_per_kind - scene.unseen.counts[each] - held[each]; };
    const int own_discards = static_cast<int>(position.discards.river.size());
    const int turns_played = (live_wall_of(scene.rules) - scene.tiles_left) / scene.rules.players;
    int others_discards = 0;
    for (const Opponent& opponent : position.opponents) others_discards += std::ssize(opponent.discards.river);
    float suspicion = 0;
    for (const Profile& profile : scene.profiles) suspicion += profile.waits[kind];

    out.add_one_of(7, class_of_kind(scene, kind));
    out.add(face_up(kind) >= 1, face_up(kind) >= 2, face_up(kind) >= 3, held[kind] / 2.0);
    out.add(around(scene, kind, 1, face_up) / 2, around(scene, kind, 2, face_up) / 2);
    out.add(scene.dora[kind] > 0, around(scene, kind, 1, [&](Kind each) { return scene.dora[each] > 0; }));
    out.add(scene.tiles_left / 35.0, std::min(1.0, (others_discards + 1.0) / (scene.opponents() * turns_played + 1)),
            std::min(1.0, (own_discards + 1.0) / (turns_played + 1)));
    const bool is_feared = scene.opponents_in_riichi > 0;
    out.add(is_feared, is_feared && scene.safe_from_riichi.contains(kind), 10 * scene.risk[kind], 5 * suspicion);
    out.add(position.seat == Wind::east, scene.rules.is_for_three() && suit_of(kind) == 0);
}

constexpr int tile_inputs = 24;

void describe_appearance(InputWriter out, Appearance appearance) {
    out.add(appearance.riichi, appearance.open_calls >= 1, appearance.open_calls >= 2, appearance.open_calls >= 3);
    out.add(appearance.suji == half_suji, appearance.suji == full_suji,
            appearance.riichi && appearance.suji == half_suji, appearance.riichi && appearance.suji == full_suji);
    const bool is_wait = appearance.is_tenpai && appearance.wants_it;
    out.add(appearance.is_tenpai, appearance.wants_it, is_wait && appearance.riichi,
            appearance.wants_it ? appearance.open_calls / 2.0 : 0);
}

}  // namespace

Suji suji_of(Kind kind, TileSet discarded) {
    if (is_honour(kind)) return no_suji;
    const bool has_lower = rank_of(kind) > 3;
    const bool has_upper = rank_of(kind) < 7;
    const bool lower = has_lower && discarded.contains(kind - 3);
    const bool upper = has_upper && discarded.contains(kind + 3);
    if (lower == has_lower && upper == has_upper) return full_suji;
    return lower || upper ? half_suji : no_suji;
}

int open_calls_of(const Hand& hand) { return static_cast<int>(std::ranges::count_if(hand.calls, &Call::is_open)); }

SupplyNetwork::Input supply_input(const Scene& scene, Kind kind, Appearance appearance) {
    SupplyNetwork::Input input;
    InputWriter out(input);
    describe_tile(out, scene, kind);
    describe_appearance(InputWriter(std::span(input).subspan(tile_inputs)), appearance);
    return input;
}

Supply::Supply(const Scene& scene, const SupplyNetwork& network) {
    const Position& position = scene.position;
    const int calls = open_calls_of(position.hand);
    const TileSet discarded = kinds_in(position.discards.river);
    float all_draws = 0;
    for (const Kind kind : all_kinds) {
        if (scene.unseen.counts[kind] == 0) continue;
        const Appearance look{position.discards.riichi.has_value(), calls, suji_of(kind, discarded),
                              position.discards.riichi.has_value()};
        SupplyNetwork::Input input = supply_input(scene, kind, look);
        SupplyNetwork::Sums of_tile = network.biases();
        network.add(of_tile, std::span(input).first(tile_inputs), 0);
        const auto run = [&](Appearance appearance) {
            const std::span<float> rest = std::span(input).subspan(tile_inputs);
            describe_appearance(InputWriter(rest), appearance);
            SupplyNetwork::Sums sums = of_tile;
            network.add(sums, rest, tile_inputs);
            return network.finish(sums).output;
        };
        const auto chance = [&](float logarithm) {
            return std::exp(std::min(logarithm, 2.0F)) / static_cast<float>(scene.unseen_total);
        };
        const auto output = run(look);
        // Three players pull a north, and draw again.
        draw[kind] = scene.rules.is_for_three() && kind == north_kind ? 0 : chance(output[by_draw]);
        all_draws += draw[kind] * static_cast<float>(scene.unseen.counts[kind]);
        now.tsumo[kind] = chance(output[by_tsumo]);
        later.tsumo[kind] = chance(output[by_draw]);
        for (const int more : {0, 1}) {
            const auto to_call = more == 0 ? output : run({false, calls + more, look.suji, false});
            const auto to_win = run({false, calls + more, look.suji, true});
            now.to_call[more][kind] = chance(to_call[by_discard]);
            later.to_call[more][kind] = chance(to_call[by_later_discard]);
            now.to_win[more][kind] = chance(to_win[by_discard]);
            later.to_win[more][kind] = chance(to_win[by_later_discard]);
        }
        if (calls > 0) continue;
        const bool has_two_sides = !is_honour(kind) && rank_of(kind) > 3 && rank_of(kind) < 7;
        // Later discards can only add to the suji.
        for (int suji = look.suji; suji < (is_honour(kind) ? half_suji : suji_count); ++suji) {
            if (suji == half_suji && !has_two_sides) continue;
            const float in_riichi = chance(run({true, 0, static_cast<Suji>(suji), true})[by_discard]);
            now.to_riichi[suji][kind] = in_riichi;
            // The copies that are thrown before the riichi are lost to it.
            later.to_riichi[suji][kind] = in_riichi * std::min(later.tsumo[kind] / now.tsumo[kind], 1.0F);
        }
    }
    for (float& chance : draw) chance /= std::max(all_draws, 1e-9F);
}

}  // namespace haisai::mahjong::engine
