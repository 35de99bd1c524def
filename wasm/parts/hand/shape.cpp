#include "mahjong.hpp"
#include "mahjong/game/discarding.hpp"
#include "mahjong/shape/analysis.hpp"
#include "mahjong/shape/shanten_many.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<CompoundName>{.spelling = Spelling::camel};

struct ShapeOptions {
    /// Leaves out seven pairs and thirteen orphans.
    bool standard_only = false;

    [[nodiscard]] Forms forms() const { return standard_only ? Forms::standard_only : Forms::all; }
};

struct AnalysisOptions {
    ShapeOptions shape;
    /// Gives rows for only the tiles that may be discarded, such as the drawn one in riichi.
    bool legal_only = false;
};
template <>
constexpr Layout layout<AnalysisOptions>{.inlined = "shape"};

struct Accepted {
    Tile tile;
    /// Its unseen copies.
    int left;
};

struct FuritenCause {
    /// In the player's own river, let pass since the last turn, or let pass after riichi.
    enum class Place : std::uint8_t { discarded, temporary, riichi } kind;
    /// The wait that causes it.
    Tile tile;
};
template <>
constexpr Layout layout<FuritenCause>{.name = "Furiten"};

template <>
constexpr Layout layout<Prospect>{.hidden = "accepts furiten"};

/// A view inlines the core's struct, and gives the members that the struct hides in the form that the package has.
struct ProspectView {
    Prospect prospect;
    /// The draws that lower shanten, in tile order.
    SmallVector<Accepted, kind_count> accepts;
    /// At tenpai.
    std::vector<FuritenCause> furiten;
    int good_left;
};
template <>
constexpr Layout layout<ProspectView>{.name = "Prospect", .inlined = "prospect"};

template <>
constexpr Layout layout<DiscardRow>{.hidden = "after"};

struct DiscardRowView {
    DiscardRow row;
    ProspectView after;
};
template <>
constexpr Layout layout<DiscardRowView>{.inlined = "row after"};

struct WinReadingView {
    Form form;
    /// In mpsz, with calls in their brackets.
    std::vector<std::string> groups;
};

struct WaitReadingView {
    Form form;
    WaitShape shape;
    std::vector<std::string> finished;
    std::vector<std::string> waiting;
    TileSet waits;
};

template <>
constexpr Layout layout<Analysis>{.hidden = "shanten unseen prospect wait_readings discards wins"};

/// With 3n+2 tiles, the fields of `Prospect` other than `shanten` are empty, and `discards` has them.
struct AnalysisView {
    ProspectView prospect;
    /// Every distinct reading of a complete hand.
    std::vector<WinReadingView> wins;
    /// Every distinct reading of a tenpai hand of 3n+1 tiles, and its named shapes.
    std::vector<WaitReadingView> readings;
    /// A row for each distinct tile: by shanten, then most left, then tile order.
    std::vector<DiscardRowView> discards;
    Analysis analysis;
};
template <>
constexpr Layout layout<AnalysisView>{.inlined = "prospect analysis"};

namespace {

ProspectView view_of(const Prospect& prospect, const Unseen& unseen) {
    using enum FuritenCause::Place;
    ProspectView view{.prospect = prospect, .good_left = unseen.copies_of(prospect.good_draws)};
    for (const Kind kind : prospect.accepts) view.accepts.push_back({Tile(kind), unseen.counts[kind]});
    const Furiten& furiten = prospect.furiten;
    for (const auto& [place, waits] :
         {std::pair{discarded, furiten.discarded}, {temporary, furiten.temporary}, {riichi, furiten.riichi}}) {
        for (const Kind wait : waits) view.furiten.push_back({place, Tile(wait)});
    }
    return view;
}

AnalysisView analyze_position(const Position& position, AnalysisOptions options) {
    Analysis found =
        analyze(position, options.shape.forms(), options.legal_only ? discardable(position) : position.hand.tiles);
    const Calls& calls = position.hand.calls;
    const auto win = [&](const Win& each) { return WinReadingView{each.form, group_names(each.groups, calls)}; };
    const auto reading = [&](const WaitReading& each) {
        return WaitReadingView{each.form, each.shape, group_names(each.finished, calls), group_names(each.waiting),
                               each.waits};
    };
    const auto row = [&](const DiscardRow& each) { return DiscardRowView{each, view_of(each.after, found.unseen)}; };
    return {view_of(found.prospect.value_or(Prospect{.shanten = found.shanten}), found.unseen), mapped(found.wins, win),
            mapped(found.wait_readings, reading), mapped(found.discards, row), std::move(found)};
}

Checked<std::vector<Upgrade>> upgrades(const Position& position, ShapeOptions options) {
    return upgrades_of(position, options.forms());
}

/// A batch at a time, so that the module's memory doesn't grow with the array.
Checked<Bytes> shanten_of_each(const Bytes& counts) {
    // Not a power of two: some processors copy whole memory pages several times slower.
    constexpr std::size_t batch_size = 2000;
    const auto hands = hands_in(length_of(counts.array));
    if (!hands) return std::unexpected(hands.error());
    Bytes all{val::global("Int8Array").new_(*hands)};
    std::vector<std::uint8_t> batch(std::min(batch_size, *hands) * kind_count);
    std::vector<std::int8_t> results;
    for (std::size_t first = 0; first < *hands; first += batch_size) {
        results.resize(std::min(batch_size, *hands - first));
        batch.resize(results.size() * kind_count);
        const val given = counts.array.call<val>("subarray", first * kind_count, first * kind_count + batch.size());
        val(emscripten::typed_memory_view(batch.size(), batch.data())).call<void>("set", given);
        if (auto done = shanten_many(batch, results, first); !done) return std::unexpected(done.error());
        all.array.call<void>("set", emscripten::typed_memory_view(results.size(), results.data()), first);
    }
    return all;
}

}  // namespace

EMSCRIPTEN_BINDINGS(shape) {
    /// Shanten, readings, accepted tiles and the table of discards.
    bind<analyze_position>("analyze", "position", "options");
    /// Of a hand of 3n+1 tiles, widest first.
    bind<upgrades>("upgrades", "position", "options");
    /// The shanten of many hands, each given as 34 counts in the order m, p, s, z.
    bind<shanten_of_each>("shantenMany", "counts");
}

}  // namespace haisai::wasm
