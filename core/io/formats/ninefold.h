#pragma once

namespace ninefold {

/// The newest version of `.ninefold`. It is written only for corner marks and colours, so that
/// other games still open in older releases.
inline constexpr int ninefoldFormatVersion = 2;

} // namespace ninefold
