#pragma once

#include <QString>

namespace ninefold {

/// In two or three sentences, how the technique with this English name works.
QString guideTo(std::string_view technique);

} // namespace ninefold
