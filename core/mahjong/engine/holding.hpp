#pragma once

// The player's hand at one node of the search.

#include <algorithm>

#include "mahjong/value/concealed.hpp"

namespace haisai::mahjong::engine {

using value::Concealed;
using value::HandCopies;

struct Meld {
    std::uint8_t lowest;
    CallType type;

    [[nodiscard]] TileSet kinds() const {
        return TileSet::from_bits(std::uint64_t{type == CallType::run ? 7U : 1U} << lowest);
    }
    auto operator<=>(const Meld&) const = default;
};

class Holding {
public:
    Holding() = default;
    explicit Holding(const Hand& hand);

    void draw(Tile tile) {
        concealed_.add(tile.kind());
        own(tile.kind());
        if (tile.is_red()) reds_ |= 1U << suit_of(tile.kind());
    }
    /// Lets go of a copy of `kind`, a plain one if there is one.
    void discard(Kind kind) {
        take_out(kind);
        owned_[suit_of(kind)] ^= value::bit_of(kind, value::count_in(owned_, kind) - 1);
    }
    /// Lays down a run or triplet with another's plain `taken`.
    void call(Meld meld, Kind taken);

    [[nodiscard]] const Concealed& concealed() const { return concealed_; }
    /// With the tiles of the calls.
    [[nodiscard]] const HandCopies& owned() const { return owned_; }
    [[nodiscard]] std::span<const Meld> melds() const { return std::span(melds_).first(meld_count_); }
    [[nodiscard]] Calls calls() const;
    [[nodiscard]] bool is_closed() const { return open_calls_ == 0; }
    [[nodiscard]] int open_calls() const { return open_calls_; }
    /// The sets that the concealed tiles are to make.
    [[nodiscard]] int sets() const { return max_sets - meld_count_; }
    /// A bit for each suit whose red five is concealed, or anywhere in the hand.
    [[nodiscard]] unsigned concealed_reds() const { return reds_; }
    [[nodiscard]] unsigned reds() const { return reds_ | laid_reds_; }
    /// `dora` is the han of one copy of each of `kinds`.
    [[nodiscard]] int dora_in(const Counts& dora, TileSet kinds) const {
        int han = std::popcount(reds());
        for (const Kind kind : kinds) han += dora[kind] * value::count_in(owned_, kind);
        return han;
    }
    /// A hash of the tiles and of `salt`. Two of a million hands share one once in 30 million searches.
    [[nodiscard]] std::uint64_t key(std::uint8_t salt) const;

private:
    void own(Kind kind) { owned_[suit_of(kind)] |= value::bit_of(kind, value::count_in(owned_, kind)); }
    /// Whether the copy was red.
    bool take_out(Kind kind) {
        concealed_.remove(kind);
        const unsigned red = is_five(kind) && !concealed_.held().contains(kind) ? reds_ & 1U << suit_of(kind) : 0;
        reds_ ^= red;
        return red != 0;
    }
    void lay(Meld meld);

    Concealed concealed_;
    HandCopies owned_{};
    /// Sorted, so that the ways to one hand meet.
    std::array<Meld, max_calls> melds_{};
    std::uint8_t meld_count_ = 0;
    std::uint8_t open_calls_ = 0;
    std::uint8_t reds_ = 0;
    std::uint8_t laid_reds_ = 0;
};

}  // namespace haisai::mahjong::engine
