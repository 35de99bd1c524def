#include "mahjong/shape/compounds.hpp"

#include <array>
#include <optional>
#include <string_view>

#include "mahjong/shape/readings.hpp"

namespace haisai::mahjong {
namespace {

/// An example in ranks. The shape keeps its name wherever it lies in a suit, and mirrored.
struct Pattern {
    CompoundName name;
    std::string_view tiles;
    std::string_view waits;
    /// Its triplet also makes a two-pairs wait with the hand's pair.
    bool waits_on_pair = false;
};

/// Larger shapes come first.
constexpr auto patterns = std::to_array<Pattern>({
    {CompoundName::nine_gates, "1112345678999", "123456789"},
    {CompoundName::happoubijin, "2223456777", "12345678"},
    {CompoundName::tatsumaki, "2223444", "12345"},
    {CompoundName::sanmentan, "2345678", "258"},
    {CompoundName::three_sided, "23456", "147"},
    {CompoundName::entotsu, "23444", "14", true},
    {CompoundName::ryantan, "2223", "134"},
    {CompoundName::kantan, "2224", "34"},
    {CompoundName::pentan, "1112", "23"},
    {CompoundName::nobetan, "2345", "25"},
    {CompoundName::aryanmen, "2234", "25"},
});

struct Placement {
    int suit;
    int shift;
    bool mirrored;

    [[nodiscard]] std::optional<Kind> kind_at(char digit) const {
        const int rank = (mirrored ? 10 - (digit - '0') : digit - '0') + shift;
        return rank >= 1 && rank <= 9 ? std::optional(kind_of(suit, rank)) : std::nullopt;
    }
};

/// The pattern at one place, if the hand holds it there, waits as it does, and is otherwise finished.
std::optional<Compound> fit(const Pattern& pattern, Placement place, Counts rest, TileSet waits) {
    Compound compound{pattern.name};
    for (const char digit : pattern.tiles) {
        const auto kind = place.kind_at(digit);
        if (!kind || rest[*kind] == 0) return std::nullopt;
        --rest[*kind];
        ++compound.tiles[*kind];
    }
    for (const char digit : pattern.waits) {
        const auto kind = place.kind_at(digit);
        if (!kind || !waits.contains(*kind)) return std::nullopt;
        compound.waits.insert(*kind);
    }
    if (pattern.tiles.size() % 3 == 1) return is_all_sets(rest) ? std::optional(compound) : std::nullopt;
    for (const StandardReading& reading : standard_readings(rest)) {
        if (!pattern.waits_on_pair) return compound;
        if (!waits.contains(reading.pair) || compound.waits.contains(reading.pair)) continue;
        compound.tiles[reading.pair] += 2;
        compound.waits.insert(reading.pair);
        return compound;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Compound> compounds_of(const Hand& hand, TileSet waits) {
    const Counts counts = hand.counts();
    std::vector<Compound> found;
    for (const Pattern& pattern : patterns) {
        for (int suit = 0; suit < honour_suit; ++suit) {
            for (int shift = -7; shift <= 7; ++shift) {
                for (const bool mirrored : {false, true}) {
                    const auto compound = fit(pattern, {suit, shift, mirrored}, counts, waits);
                    const auto explains = [&](const Compound& larger) {
                        return (compound->waits - larger.waits).empty();
                    };
                    if (compound && std::ranges::none_of(found, explains)) found.push_back(*compound);
                }
            }
        }
    }
    return found;
}

}  // namespace haisai::mahjong
