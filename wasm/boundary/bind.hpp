#pragma once

// Gives C++ functions their names in the package.

#include <array>
#include <string_view>
#include <tuple>

#include "boundary/scalars.hpp"

namespace haisai::wasm {

/// A refusal is returned, not thrown: a JavaScript exception would skip C++'s destructors. The package throws it.
template <class T>
struct Convert<Checked<T>> {
    static void write(Writer& out, const Checked<T>& result) {
        wasm::write(out, result ? Outcome::result : Outcome::refusal);
        if (!result) {
            wasm::write(out, result.error());
        } else if constexpr (!std::is_void_v<T>) {
            wasm::write(out, *result);
        }
    }
    static Code receiver() {
        if constexpr (std::is_void_v<T>) {
            return "undefined";
        } else {
            return Convert<T>::receiver();
        }
    }
};

template <auto Function>
struct Binding;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Binding<Function> {
    /// The function's, and then each argument's. A refusal's `field` is the path within an argument, and starts with
    /// the argument's name only if that is given with a dot, as in "mine.".
    std::array<std::string_view, 1 + sizeof...(Arguments)> names;

    static void run(Reader& in, Writer& out) {
        std::tuple<std::remove_cvref_t<Arguments>...> arguments;
        std::apply([&](auto&... each) { (read(in, each), ...); }, arguments);
        if (const auto& refusal = in.refusal()) {
            write(out, Outcome::refused_argument);
            write(out, refusal->error);
            write(out, refusal->start);
            return;
        }
        if constexpr (!requires(Result result) { result.error(); }) write(out, Outcome::result);
        write(out, std::apply(Function, std::move(arguments)));
    }

    void describe(std::string_view area, int index) const {
        std::vector<Code> arguments{Convert<std::remove_cvref_t<Arguments>>::sender()...};
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            arguments[i] = "[" + joined({quoted(names[i + 1]), arguments[i]}) + "]";
        }
        add_function(area, index, names[0], arguments, Convert<Result>::receiver());
    }
};

/// `Function` takes any types that convert, and returns one, or a `Checked` one.
template <auto Function, class... Names>
[[nodiscard]] constexpr Binding<Function> bind(Names... names) {
    static_assert(sizeof...(Names) == Binding<Function>().names.size(), "name the function and each argument");
    return {{names...}};
}

template <class... Bindings>
[[nodiscard]] const Writer::Message* run_binding(int index, std::size_t size, const Bindings&... /*bindings*/) {
    static constexpr std::array functions{Bindings::run...};
    return serve(functions[index], size);
}

template <class... Bindings>
void describe_bindings(std::string_view area, const Bindings&... bindings) {
    int index = 0;
    (bindings.describe(area, index++), ...);
}

}  // namespace haisai::wasm

/// Once in each file of parts/, with the file's name as `area`.
#define HAISAI_BINDINGS(area, ...)                                                                  \
    extern "C" [[clang::export_name(#area)]] const void* call_##area(int index, std::size_t size) { \
        return run_binding(index, size, __VA_ARGS__);                                               \
    }                                                                                               \
    extern "C" void describe_##area() { describe_bindings(#area, __VA_ARGS__); }
