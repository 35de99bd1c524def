#include "mahjong.hpp"

namespace haisai::wasm {

template struct Record<PositionText>;

namespace {

const Strings& preset_keys() {
    static const Strings keys(mapped(rule_presets, [](const RulePreset& preset) { return std::string(preset.key); }));
    return keys;
}

bool read_with(Checked<Position> (*check)(const PositionText&), Reader& in, const val& given, Position& position) {
    PositionText text;
    if (!(Convert<std::string>::takes(given) ? read(in, given, text.hand) : read(in, given, text))) return false;
    auto checked = check(text);
    if (!checked) return in.refuse(std::move(checked.error()));
    position = std::move(*checked);
    return true;
}

}  // namespace

const val& Convert<Tile>::write(Tile tile) {
    static const Strings names(names_by_code([](Tile each) { return tile_name(each); }));
    return names[tile.code()];
}

val Convert<TileSet>::write(TileSet kinds) {
    val array = val::array();
    for (const Kind kind : kinds) push(array, wasm::write(Tile(kind)));
    return array;
}

bool Convert<Rules>::read(Reader& in, const val& given, Rules& rules) {
    if (!given.isString()) return Record<Rules>::read(in, given, rules);
    std::size_t place = 0;
    if (!preset_keys().read(in, given, place)) return false;
    rules = rule_presets[place].rules;
    return true;
}

val Convert<Rules>::write(const Rules& rules) { return Record<Rules>::write(rules); }

std::string Convert<Rules>::type(Types& types) {
    const bool of_arguments = std::exchange(types.of_arguments, false);
    const std::string whole = Record<Rules>::type(types);
    const std::string key = types.declare("PresetKey", preset_keys().type());
    types.of_arguments = of_arguments;
    return of_arguments ? types.declare("RulesOrPreset", "Partial<" + whole + "> | " + key) : whole;
}

bool Convert<Position>::read(Reader& in, const val& given, Position& position) {
    return read_with(read_position, in, given, position);
}

bool Convert<UnfinishedPosition>::read(Reader& in, const val& given, UnfinishedPosition& position) {
    return read_with(read_unfinished_position, in, given, position);
}

std::string Convert<Position>::type(Types& types) {
    const std::string whole = Convert<PositionText>::type(types);
    return types.of_arguments ? types.declare("PositionInput", whole + " | " + Convert<std::string>::type(types))
                              : whole;
}

std::vector<std::string> names_by_code(std::string (*name_of)(Tile)) {
    std::vector<std::string> names;
    for (Kind kind = 0; kind < kind_count; ++kind) {
        names.push_back(is_five(kind) ? name_of(Tile(kind, true)) : "");
        names.push_back(name_of(Tile(kind)));
    }
    return names;
}

std::vector<std::string> group_names(const std::vector<Group>& groups, const Calls& calls) {
    auto names = mapped(groups, [](const Group& group) { return write_tiles(group); });
    for (const Call& call : calls) names.push_back(write_call(call));
    return names;
}

}  // namespace haisai::wasm
