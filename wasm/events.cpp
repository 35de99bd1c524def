#include "events.hpp"

namespace haisai::wasm {

template struct Union<Event>;

namespace {

constexpr std::size_t hidden_code = 2 * kind_count;

const Strings& pai_names(bool with_hidden) {
    const auto names = [](std::string hidden) {
        auto all = names_by_code([](Tile tile) { return std::string(mjai_name(tile)); });
        all.push_back(std::move(hidden));
        return Strings(std::move(all));
    };
    static const Strings shown = names("");
    static const Strings any = names("?");
    return with_hidden ? any : shown;
}

Tile tile_of_code(std::size_t code) { return Tile(static_cast<Kind>(code / 2), code % 2 == 0); }

}  // namespace

bool Convert<Pai>::read(Reader& in, const val& given, Pai& pai) {
    std::size_t code = 0;
    if (!pai_names(false).read(in, given, code)) return false;
    pai = tile_of_code(code);
    return true;
}

const val& Convert<Pai>::write(Pai pai) { return pai_names(false)[pai.code()]; }

bool Convert<PrivatePai>::read(Reader& in, const val& given, PrivatePai& pai) {
    std::size_t code = 0;
    if (!pai_names(true).read(in, given, code)) return false;
    if (code != hidden_code) pai.known = tile_of_code(code);
    return true;
}

const val& Convert<PrivatePai>::write(PrivatePai pai) {
    return pai_names(true)[pai.known ? pai.known->code() : hidden_code];
}

}  // namespace haisai::wasm
