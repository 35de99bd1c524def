#pragma once

// The strings of an enum and the keys of a struct. Each is made in JavaScript once, and then shared by every call.

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "boundary/layout.hpp"
#include "boundary/reader.hpp"
#include "boundary/typescript.hpp"

namespace haisai::wasm {

/// Strings that stand for their places. An empty one is null in a result, and can't be given in an argument.
class Strings {
public:
    explicit Strings(std::vector<std::string> names);
    Strings(std::initializer_list<const char*> enumerators, const Layout& layout);

    [[nodiscard]] const val& operator[](std::size_t place) const { return values_[place]; }
    bool read(Reader& in, const val& given, std::size_t& place) const;
    /// "ron" | "tsumo"
    [[nodiscard]] std::string type() const;
    /// The same for an enum, which is declared under its name.
    [[nodiscard]] std::string type(Types& types, std::string_view cpp_name, const Layout& layout) const;

private:
    std::vector<std::string> names_;
    std::vector<val> values_;
    /// An object with the place of each name.
    val places_;
};

class Keys;

/// What the compiler knows of a struct's member. A hidden one has its name alone.
struct Member {
    std::string_view name;
    bool is_optional = false;
    std::string (*type)(Types&) = nullptr;
    /// Of an inlined struct.
    const Keys& (*keys)() = nullptr;
};

/// A struct's members are numbered as they are declared.
class Keys {
public:
    using Read = bool (*)(Reader&, const val&, void* member);

    Keys(std::string_view cpp_name, const Layout& layout, std::span<const Member> members);

    /// An empty string means absent, unless the member is required.
    bool read(Reader& in, const val& object, std::size_t index, Read read_value, void* member) const;
    bool refuse_others(Reader& in, const val& object) const;
    [[nodiscard]] bool has_required() const;

    /// With its tag, if it has one.
    [[nodiscard]] val new_object() const;
    void write(val& object, std::size_t index, const val& value) const;

    [[nodiscard]] std::string type(Types types) const;

private:
    struct Key {
        Member member;
        std::string name;
        val value;
        bool is_required;
        std::string_view choices;
    };

    void add_keys_to(val& set) const;
    [[nodiscard]] std::string type_of_member(Types& types, const Key& key) const;
    [[nodiscard]] std::string type_of_members(Types& types) const;

    std::string_view cpp_name_;
    const Layout& layout_;
    std::vector<Key> keys_;
    val tag_key_;
    val tag_;
    /// A Set of every key, the inlined ones too.
    val known_;
};

/// Finds which of `tags` an object has under `key`.
bool read_tag(Reader& in, const val& given, const val& key, const Strings& tags, std::size_t& place);

}  // namespace haisai::wasm
