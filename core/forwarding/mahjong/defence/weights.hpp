#pragma once

#include "mahjong/danger/weights.hpp"  // IWYU pragma: export
