#pragma once

#include "mahjong/table/rules.hpp"  // IWYU pragma: export
