#pragma once

// How the adviser's rows cross.

#include "mahjong/advice/advice.hpp"
#include "moves.hpp"

namespace haisai::wasm {

template <class Because>
    requires requires { Because::key; }
inline constexpr Layout layout<Because>{.tag = Because::key, .tag_key = "key"};

}  // namespace haisai::wasm
