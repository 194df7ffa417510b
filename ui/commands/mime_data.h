#pragma once

class QMimeData;

namespace ninefold {

class PageDocument;
class Session;

bool mayHoldPuzzle(const QMimeData& data);

/// Opens what was pasted or dropped: a file, an image or text. A page's own document, if there
/// is one, has the first choice.
void openMimeData(const QMimeData& data, Session& session, PageDocument* own);

} // namespace ninefold
