#include "core/io/read_error.h"

#include "core/board/geometry.h"
#include "core/io/formats/ninefold.h"
#include "core/io/limits.h"

#include <QCoreApplication>

namespace ninefold {
namespace {

// The text comes from a file: keep it short, and keep its control characters off the terminal.
QString excerpt(const QString& text) {
    constexpr int longest = 40;
    QString shown;
    for (const QChar c : QStringView(text).left(longest)) {
        shown += c.isPrint() || c.isSurrogate()
                     ? QString(c)
                     : QStringLiteral("\\u%1").arg(int{c.unicode()}, 4, 16, QChar(u'0'));
    }
    return text.size() > longest ? shown + u'…' : shown;
}

class ReadErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ReadError)

public:
    static QString withPlace(const ReadError& error) {
        QString words = of(error);
        if (error.row > 0) {
            words = tr("row %1: %2").arg(QString::number(error.row), words);
        }
        if (!error.address.isEmpty()) {
            words = tr("at %1: %2").arg(excerpt(error.address), words);
        }
        if (error.page > 0) {
            words = tr("page %1: %2").arg(QString::number(error.page), words);
        }
        return error.puzzle > 0 ? tr("puzzle %1: %2").arg(QString::number(error.puzzle), words)
                                : words;
    }

private:
    static QString of(const ReadError& error) {
        const QString found = QString::number(error.found);
        const QString text = excerpt(error.text);
        // Any further from nine, and the reader may well have mistaken the layout.
        const bool isAboutNine = std::abs(error.found - unitSize) <= 1;
        switch (error.fault) {
        case Fault::System:
            return error.text;
        case Fault::NotAFile:
            return tr("this is a folder or a device, not a file");
        case Fault::Empty:
            return tr("the input is empty");
        case Fault::NoPuzzle:
            return tr("no puzzle found; a puzzle is nine rows of nine digits, or 81 on one line, "
                      "with 0 or . for a blank");
        case Fault::NotText:
            return tr("this is binary data, not text; save a spreadsheet as .xlsx, .ods or CSV, "
                      "and text as UTF-8");
        case Fault::LargeFilePointer:
            return tr("this is a Git LFS pointer, not the file that it stands for");
        case Fault::NestedTooDeeply:
            return tr("the document is nested more than %1 levels deep").arg(limits::nesting);
        case Fault::OtherSize:
            return tr("this is a %1x%1 puzzle; only 9x9 is supported").arg(found);
        case Fault::Variant:
        case Fault::VariantInPicture:
            return tr("this is not a classic Sudoku, but of the kind \"%1\", which is not "
                      "supported")
                .arg(QCoreApplication::translate("Variant", qUtf8Printable(text)));
        case Fault::RoundedNumber:
            return tr("a spreadsheet has turned the puzzle into the number %1, and its digits are "
                      "lost; import that column as text")
                .arg(text);
        case Fault::WrongCount:
            return tr("the count here says %1 puzzles, but there are %2").arg(text, found);
        case Fault::StrayProgress:
            return tr("the progress saved here does not fit its puzzle, and was left out");
        case Fault::LateProgress:
            return tr("this progress came after its puzzle had been answered, and was left out");
        case Fault::OffTheBoard:
            return tr("position %1 is off the board").arg(text);
        case Fault::SeedOnly:
            return tr("this is a random seed for Solo, not a puzzle; copy the game's id instead");
        case Fault::UnreadableLink:
            return tr("the link holds only an id, or a code that is not known, and nothing is "
                      "downloaded; copy the digits from the page instead");
        case Fault::DamagedLink:
            return tr("the link is damaged or cut short; copy all of it again");
        case Fault::LinkTooLarge:
            return tr("the link holds far more than a puzzle, and was not unpacked");
        case Fault::BadXml:
            return tr("the XML is damaged: %1").arg(error.text);
        case Fault::OtherXml:
            return tr("this is XML, but neither OpenSudoku nor KSudoku");
        case Fault::LineTooLong:
            return tr("the line is longer than %1 MiB").arg(limits::lineBytes >> 20);
        case Fault::RecordTooLarge:
            return tr("a record is larger than %1 MiB").arg(limits::recordBytes >> 20);
        case Fault::OutOfMemory:
            return tr("there is not enough memory to read it");
        case Fault::Stopped:
            return tr("reading was cancelled");
        case Fault::EmptyRow:
            return tr("with an empty row (line %1) the grid has %2 rows, and any of them could be "
                      "the stray one; delete the one that is")
                .arg(text, found);
        case Fault::SpacesForBlanks:
            return tr("spaces seem to stand for blanks here, and it is unclear which cells they "
                      "are; type 0 or . for each blank");
        case Fault::UnknownLayout:
            return tr("this looks like a grid, but in a layout that cannot be read; give it as "
                      "nine rows of nine digits");
        case Fault::GnomeCode:
            return tr("this looks like a packed code of GNOME Sudoku, which is not unpacked; "
                      "export the puzzle from there instead");
        case Fault::UnknownMask:
            return tr("\"%1\" marks some of the digits, and may say which are clues; call it "
                      "\"fixed\" if it does, or remove it")
                .arg(text);
        case Fault::UnknownData:
            return tr("this game of %1 is stored in a way that is not known").arg(text);
        case Fault::LineLength:
            return tr("the puzzle has %1 cells; it needs 81").arg(found);
        case Fault::RowLength:
            return isAboutNine
                       ? tr("it has %1 cells; a row needs 9").arg(found)
                       : tr("%1 cells were recognised in it, and a row needs 9; it may be damaged, "
                            "or in a layout that is not known")
                             .arg(found);
        case Fault::RowCount:
            if (error.found == 1) {
                return tr("this row belongs to no grid of nine rows");
            }
            return isAboutNine ? tr("the grid has %1 rows; it needs 9").arg(found)
                               : tr("%1 rows were recognised here, and a grid needs 9; some may be "
                                    "missing or stray, or in a layout that is not known")
                                     .arg(found);
        case Fault::BadCell:
            return tr("'%1' at position %2 is neither a digit from 1 to 9 nor a blank")
                .arg(text, found);
        case Fault::BadJson:
            return tr("the JSON is damaged: %1").arg(error.text);
        case Fault::NewerVersion:
            return tr("this file is in version %1 of the .ninefold format, and this program reads "
                      "up to version %2; open it with a newer Ninefold")
                .arg(found)
                .arg(ninefoldFormatVersion);
        case Fault::BadField:
            return tr("\"%1\" is missing or holds the wrong kind of value").arg(text);
        case Fault::UnknownField:
            return tr("\"%1\" is not a part of the .ninefold format").arg(text);
        case Fault::BadFieldRow:
            return tr("row %1 of \"%2\" is not nine valid cells").arg(found, text);
        case Fault::NoGridInPicture:
            return tr("no Sudoku was found in the picture; it needs the whole grid in view, with "
                      "its digits");
        case Fault::DamagedPicture:
            return tr("the picture or PDF is damaged, and cannot be decoded");
        case Fault::PictureCutShort:
            return tr(
                "the picture or PDF is damaged: its file is cut short; copy or download it again");
        case Fault::PictureTooLarge:
            return tr("the picture has more than %1 megapixels")
                .arg(limits::picturePixels / 1'000'000);
        case Fault::PictureFileTooLarge:
            return tr("the picture or PDF is larger than %1 MiB").arg(limits::pictureBytes >> 20);
        case Fault::Heic:
            return tr(
                "this is a HEIC or AVIF picture, which cannot be read; export it as JPEG or PNG");
        case Fault::LockedPdf:
            return tr("the PDF needs a password; save a copy without one");
        case Fault::NoPdfReader:
            return tr("this build of Ninefold has no Qt PDF, and reads no PDF; take a screenshot "
                      "of the page instead");
        case Fault::NoImageDecoder:
            return tr("this build of Ninefold lacks Qt's plugin for this kind of picture; export "
                      "it as JPEG or PNG");
        case Fault::NoPicturePlugin:
            return tr("reading pictures and PDF needs Ninefold's picture plugin, which is built "
                      "when OpenCV is installed");
        case Fault::DamagedWorkbook:
            return tr("the workbook is damaged or cut short, or is not an .xlsx or .ods file");
        case Fault::WorkbookTooLarge:
            return tr("the workbook is larger than %1 MiB when unpacked; save the sheet as CSV")
                .arg(limits::workbookBytes >> 20);
        case Fault::NoPuzzleInWorkbook:
            return tr("no sheet of the workbook has a block of nine by nine cells with a puzzle");
        case Fault::NoWorkbookReader:
            return tr("this build of Ninefold has no minizip, and reads no workbooks; save the "
                      "sheet as CSV");
        case Fault::PageTooLarge:
            return tr("the web page is larger than %1 MiB").arg(limits::pageBytes >> 20);
        case Fault::NoHtmlReader:
            return tr("this build of Ninefold has no libxml2, and reads no web pages; copy the "
                      "table in a browser instead");
        case Fault::TableTooLarge:
            return tr("the table has or spans too many cells; save it as CSV");
        case Fault::EmptyEdge:
            return tr(
                "an edge of the grid is empty, so it is unclear where the grid starts; type 0 "
                "in its blank corners");
        case Fault::CrowdedBlock:
            return tr("other digits touch the grid, so it is unclear which nine by nine cells are "
                      "meant; leave an empty row and column around it");
        case Fault::WorkOnClue:
            return tr("%1 has a clue, so it cannot have an entry or notes").arg(text);
        }
        Q_UNREACHABLE();
    }
};

} // namespace

QString describe(const ReadError& error) {
    return ReadErrorWords::withPlace(error);
}

} // namespace ninefold
