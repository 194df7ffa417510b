#include "ui/common/page.h"

namespace ninefold {

void Page::setStatus(Tone tone, const QString& text) {
    if (tone != status_.tone || text != status_.text) {
        status_ = {tone, text};
        emit statusChanged();
    }
}

} // namespace ninefold
