#include "boundary/names.hpp"

#include <algorithm>
#include <cctype>

namespace haisai::wasm {
namespace {

std::string spelled(std::string_view name, const Layout& owner, Spelling usual) {
    if (const auto renamed = entry_in(owner.renamed, name)) return std::string(*renamed);
    const Spelling spelling = owner.spelling == Spelling::usual ? usual : owner.spelling;
    if (spelling == Spelling::initial) return {static_cast<char>(std::toupper(name.front()))};
    std::string written;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (name[i] != '_' || spelling == Spelling::snake) {
            written += name[i];
        } else if (i + 1 < name.size()) {
            written += spelling == Spelling::kebab ? '-' : static_cast<char>(std::toupper(name[++i]));
        }
    }
    return written;
}

std::vector<std::string> spelled(std::initializer_list<const char*> enumerators, const Layout& layout) {
    std::vector<std::string> names;
    for (const char* name : enumerators) {
        names.push_back(names.empty() && layout.first_is_null ? "" : spelled(name, layout, Spelling::kebab));
    }
    return names;
}

bool is_empty(const val& value) {
    static const val length("length");
    static const val zero(0);
    return value.isNull() || value.isFalse() || value[length].strictlyEquals(zero);
}

bool refuse_missing(Reader& in, std::string_view key) {
    in.refuse(Reason::missing_key, quoted(key));
    return in.refused_within(key);
}

}  // namespace

Strings::Strings(std::vector<std::string> names)
    : names_(std::move(names)), places_(val::global("Object").call<val>("create", val::null())) {
    for (const std::string& name : names_) {
        if (!name.empty()) places_.set(name, values_.size());
        values_.push_back(name.empty() ? val::null() : val(name));
    }
}

Strings::Strings(std::initializer_list<const char*> enumerators, const Layout& layout)
    : Strings(spelled(enumerators, layout)) {}

bool Strings::read(Reader& in, const val& given, std::size_t& place) const {
    const val found = given.isString() ? places_[given] : val::undefined();
    if (found.isUndefined()) return in.refuse(Reason::no_such_choice, "(" + type() + ")");
    place = static_cast<std::size_t>(number_in(found));
    return true;
}

std::string Strings::type() const {
    std::string all;
    for (const std::string& name : names_) {
        if (!name.empty()) all += (all.empty() ? "" : " | ") + quoted(name);
    }
    return all;
}

std::string Strings::type(Types& types, std::string_view cpp_name, const Layout& layout) const {
    return types.declare(name_of(cpp_name, layout), type(), cpp_name).append(layout.first_is_null ? or_null : "");
}

Keys::Keys(std::string_view cpp_name, const Layout& layout, std::span<const Member> members)
    : cpp_name_(cpp_name), layout_(layout), known_(val::global("Set").new_()) {
    for (const Member& member : members) {
        const std::string name = spelled(member.name, layout, Spelling::camel);
        const bool is_required = layout.required.empty() ? !layout.tag.empty() && !member.is_optional
                                                         : entry_in(layout.required, member.name).has_value();
        keys_.push_back({member, name, val(name), is_required, entry_in(layout.choices, member.name).value_or("")});
    }
    if (!layout.tag.empty()) {
        tag_key_ = val(std::string(layout.tag_key));
        tag_ = val(std::string(layout.tag));
    }
    add_keys_to(known_);
}

void Keys::add_keys_to(val& set) const {
    if (!layout_.tag.empty()) set.call<void>("add", tag_key_);
    for (const Key& key : keys_) {
        if (key.member.keys) key.member.keys().add_keys_to(set);
        if (key.member.type) set.call<void>("add", key.value);
    }
}

bool Keys::read(Reader& in, const val& object, std::size_t index, Read read_value, void* member) const {
    static const val empty("");
    const Key& key = keys_[index];
    const val given = object[key.value];
    if (!key.is_required && (given.isUndefined() || given.strictlyEquals(empty))) return true;
    if (given.isUndefined() && !key.value.in(object)) return refuse_missing(in, key.name);
    const bool is_read = (key.choices.empty() || in.number_among(given, key.choices)) && read_value(in, given, member);
    return is_read || in.refused_within(key.name);
}

bool Keys::refuse_others(Reader& in, const val& object) const {
    return layout_.ignores_other_keys || in.only_keys(object, known_);
}

bool Keys::has_required() const {
    return std::ranges::any_of(keys_, [](const Key& key) {
        return key.member.keys ? key.member.keys().has_required() : key.member.type && key.is_required;
    });
}

val Keys::new_object() const {
    val object = val::object();
    if (!layout_.tag.empty()) object.set(tag_key_, tag_);
    return object;
}

void Keys::write(val& object, std::size_t index, const val& value) const {
    const Key& key = keys_[index];
    if (layout_.omits_absent && value.isNull()) return;
    if (layout_.omits_empty && !key.is_required && is_empty(value)) return;
    object.set(key.value, value);
}

std::string Keys::type_of_member(Types& types, const Key& key) const {
    std::string type = key.member.type(types);
    if (!key.choices.empty()) std::ranges::replace(type = key.choices, ',', '|');
    if (const auto typed = entry_in(layout_.typed, key.member.name); typed && !types.of_arguments) type = *typed;
    const bool is_left_out =
        (layout_.omits_absent && key.member.is_optional) || (layout_.omits_empty && !key.is_required);
    if (is_left_out && type.ends_with(or_null)) type.resize(type.size() - or_null.size());
    const bool may_be_absent = types.of_arguments ? !key.is_required : is_left_out;
    return key.name + (may_be_absent ? "?: " + type + " | undefined" : ": " + type);
}

std::string Keys::type_of_members(Types& types) const {
    std::string all;
    for (const Key& key : keys_) {
        if (key.member.keys) {
            const Keys& inlined = key.member.keys();
            if (!inlined.layout_.name.empty()) std::ignore = inlined.type(types);
            all += inlined.type_of_members(types);
        } else if (key.member.type) {
            all += doc_of(cpp_name_, key.member.name) + type_of_member(types, key) + ";\n";
        }
    }
    return all;
}

std::string Keys::type(Types types) const {
    types = types.within(layout_);
    const std::string tag = layout_.tag.empty()
                                ? ""
                                : doc_of(cpp_name_) + std::string(layout_.tag_key) + ": " + quoted(layout_.tag) + ";\n";
    const std::string members = tag + type_of_members(types);
    if (members.empty()) return "object";
    const std::string name = name_of(cpp_name_, layout_);
    return types.declare(name.empty() ? name : types.of_side(name), "{\n" + members + "}", cpp_name_);
}

bool read_tag(Reader& in, const val& given, const val& key, const Strings& tags, std::size_t& place) {
    if (!in.object(given)) return false;
    if (tags.read(in, given[key], place)) return true;
    const auto name = key.as<std::string>();
    return key.in(given) ? in.refused_within(name) : refuse_missing(in, name);
}

}  // namespace haisai::wasm
