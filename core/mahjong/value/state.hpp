#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "mahjong/value/concealed.hpp"

namespace haisai::mahjong::value {

/// Which moves a hand may still make.
enum class Breadth : std::uint8_t {
    /// The shortest way, and one exchange beyond it.
    detour,
    shortest,
    /// Far from tenpai, a sample of the shortest way's draws and one discard for each.
    sketch,
    /// In riichi.
    locked
};

/// Plain tiles by kind, then the three red fives.
inline constexpr int face_count = kind_count + 3;
[[nodiscard]] constexpr int face_of(Tile tile) {
    return tile.is_red() ? kind_count + suit_of(tile.kind()) : tile.kind();
}
[[nodiscard]] constexpr Tile tile_of_face(int face) {
    return face < kind_count ? Tile(face) : Tile(kind_of(face - kind_count, 5), true);
}
using FaceCounts = std::array<std::uint8_t, face_count>;

/// Random numbers to sum into a state's key: for each face held, each face taken, a kept draw, and the breadth.
using KeyParts = std::array<std::uint64_t, 2 * face_count + 2>;
extern const KeyParts key_parts;

/// A concealed hand during the search, with what it took from the wall. Nothing in it refers to the hand that the
/// search began with, which is why 13 tiles get the figures of the same hand reached by a discard.
class State {
public:
    State(const Hand& hand, Breadth breadth);

    void draw(Tile tile) {
        add(tile);
        ++taken_[face_of(tile)];
        ++depth_;
        key_ += key_parts[face_count + face_of(tile)] + key_parts[2 * face_count];
    }
    [[nodiscard]] std::uint64_t key_after(Tile draw) const {
        return key_ + key_parts[face_of(draw)] + key_parts[face_count + face_of(draw)] + key_parts[2 * face_count];
    }

    /// Lets go of a copy of `kind`, a plain one if there is one, that the hand may want back.
    void discard(Kind kind) { remove(cheapest(kind)); }

    /// The same for a kind that will never be drawn again. If it came from the wall that is forgotten, so that the
    /// ways to one hand meet.
    void drop(Kind kind) {
        const Tile tile = cheapest(kind);
        remove(tile);
        if (taken_[face_of(tile)] == 0) return;
        --taken_[face_of(tile)];
        key_ -= key_parts[face_count + face_of(tile)];
    }

    /// Drops every copy that is not among `used`.
    void keep_only(const HandCopies& used) {
        Copies idle = 0;
        for (int suit = 0; suit < suit_count; ++suit) idle |= copies()[suit] ^ used[suit];
        if (idle != 0) drop_all_but(used);
    }

    void narrow_to(Breadth breadth) {
        key_ += (static_cast<std::uint64_t>(breadth) - static_cast<std::uint64_t>(breadth_)) * key_parts.back();
        breadth_ = breadth;
    }

    [[nodiscard]] const Concealed& tiles() const { return tiles_; }
    [[nodiscard]] int count(Kind kind) const { return tiles_.count(kind); }
    [[nodiscard]] const HandCopies& copies() const { return tiles_.copies(); }
    [[nodiscard]] TileSet held() const { return tiles_.held(); }
    [[nodiscard]] int reds(int suit) const { return reds_[suit]; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int taken(int face) const { return taken_[face]; }
    /// The draws kept so far.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Breadth breadth() const { return breadth_; }
    /// A 64-bit hash of all the above. Two of a million states share one once in 30 million searches.
    [[nodiscard]] std::uint64_t key() const { return key_; }

    [[nodiscard]] Tile cheapest(Kind kind) const {
        return Tile(kind, is_five(kind) && reds_[suit_of(kind)] == count(kind));
    }

private:
    void drop_all_but(const HandCopies& used);

    void add(Tile tile) {
        const Kind kind = tile.kind();
        tiles_.add(kind);
        reds_[suit_of(kind)] += tile.is_red() ? 1 : 0;
        ++size_;
        key_ += key_parts[face_of(tile)];
    }

    void remove(Tile tile) {
        const Kind kind = tile.kind();
        assert(!tile.is_red() || reds_[suit_of(kind)] > 0);
        tiles_.remove(kind);
        reds_[suit_of(kind)] -= tile.is_red() ? 1 : 0;
        --size_;
        key_ -= key_parts[face_of(tile)];
    }

    Concealed tiles_;
    std::uint64_t key_ = 0;
    FaceCounts taken_{};
    std::array<std::uint8_t, suit_count> reds_{};
    std::uint8_t size_ = 0;
    std::uint8_t depth_ = 0;
    Breadth breadth_ = Breadth::detour;
};
// WebAssembly copies up to this much in line, and anything larger by a slow call.
static_assert(sizeof(State) <= 128);

}  // namespace haisai::mahjong::value
