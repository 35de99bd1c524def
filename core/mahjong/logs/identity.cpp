#include "mahjong/logs/identity.hpp"

#include <algorithm>

#include "common/fingerprint.hpp"

namespace haisai::mahjong {
namespace {

/// Takes only what every format keeps. Marks are stored, so the numbers that it adds must stay as they are.
class Marker {
public:
    void operator()(const event::StartKyoku& start) {
        is_open_ = true;
        fingerprint_.add(start.dora_marker.kind());
        for (const auto& hand : start.tehais) add_sorted(hand);
    }
    void operator()(const event::Tsumo& draw) { add('t', draw.actor, std::array{draw.pai}); }
    void operator()(const event::Dahai& discard) { add('d', discard.actor, std::array{discard.pai}); }
    void operator()(const event::Reach& riichi) { add('r', riichi.actor, std::array<Pai, 0>{}); }
    void operator()(const event::Nukidora& pull) { add('n', pull.actor, std::array{pull.pai}); }
    void operator()(const event::Hora& /*win*/) { end_round(); }
    void operator()(const event::Ryukyoku& /*draw*/) { end_round(); }
    void operator()(const event::EndKyoku& /*end*/) { end_round(); }

    template <class Other>
    void operator()(const Other& other) {
        if constexpr (std::same_as<Other, event::Kakan>) {
            add('k', other.actor, std::array{other.pai});
        } else if constexpr (requires { other.consumed; }) {
            add('c', other.actor, other.consumed);
        }
    }

    std::vector<std::string> finish() {
        if (marks_.empty()) end_round();
        return std::move(marks_);
    }

private:
    /// Without its colour, which some formats write even in a game that has no red fives.
    static int number_of(Pai tile) { return tile.kind(); }
    static int number_of(PrivatePai tile) { return tile.known ? tile.known->kind() : kind_count; }

    template <class Tiles>
    void add_sorted(const Tiles& tiles) {
        SmallVector<int, full_hand> numbers;
        for (const auto& tile : tiles) numbers.push_back(number_of(tile));
        std::ranges::sort(numbers);
        for (const int number : numbers) fingerprint_.add(number);
    }

    template <class Tiles>
    void add(char letter, int actor, const Tiles& tiles) {
        fingerprint_.add(letter);
        fingerprint_.add(actor);
        add_sorted(tiles);
    }

    void end_round() {
        if (std::exchange(is_open_, false)) marks_.push_back(fingerprint_.text());
    }

    Fingerprint fingerprint_;
    std::vector<std::string> marks_;
    bool is_open_ = false;
};

}  // namespace

std::vector<std::string> game_identity(const Game& game) {
    Marker marker;
    for (const Event& event : game.events) std::visit(marker, event);
    return marker.finish();
}

}  // namespace haisai::mahjong
