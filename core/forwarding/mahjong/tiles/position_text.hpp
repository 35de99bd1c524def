#pragma once

#include "mahjong/table/position_text.hpp"  // IWYU pragma: export
