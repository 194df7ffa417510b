// Workbooks: Office Open XML (.xlsx) and OpenDocument (.ods). Both are XML in a zip archive.

#include "core/io/format_table.h"
#include "core/io/limits.h"
#include "core/io/tables/table.h"
#include "core/io/tables/zip_archive.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace ninefold {
namespace {

using Parts = std::map<QString, QByteArray>;
using SheetHandler = std::function<void(const Table&)>;

/// More rows or columns than any spreadsheet has.
constexpr int lastLine = 1 << 24;

/// Calls `visit` at the start of each element, unless an earlier call has read past it.
template <typename Visit>
void forEachElement(const Parts& parts, const QString& path, const Visit& visit) {
    const auto part = parts.find(path);
    if (part == parts.end()) {
        return;
    }
    QXmlStreamReader xml(part->second);
    // A document type could define entities that grow without bound. No spreadsheet writes one.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
        if (xml.isStartElement()) {
            visit(xml);
        }
    }
    if (xml.hasError() || xml.isDTD()) {
        refuse(Fault::DamagedWorkbook);
    }
}

/// In whatever namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

/// Reads to the element's end. Formulas, comments and aids to pronunciation are not its text.
QString textOf(QXmlStreamReader& xml, bool mayBeEmpty = true) {
    QString text;
    bool hasFormula = false;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() &&
            (xml.name() == u"f" || xml.name() == u"annotation" || xml.name() == u"rPh")) {
            hasFormula = hasFormula || xml.name() == u"f";
            xml.skipCurrentElement();
        } else if (xml.isCharacters()) {
            text += xml.text();
        } else {
            depth += (xml.isStartElement() ? 1 : 0) - (xml.isEndElement() ? 1 : 0);
        }
    }
    // A program may write a formula without working it out. That is no blank.
    if (hasFormula && text.isEmpty() && !mayBeEmpty) {
        return "=…";
    }
    // A cell's text may be used a million times. None that is longer holds a puzzle.
    constexpr qsizetype longest = 400;
    return text.simplified().left(longest);
}

int numberOr(const QString& text, int otherwise) {
    return text.isEmpty() ? otherwise : std::clamp(text.toInt(), 1, lastLine);
}

/// From 1, for an address such as "AB12".
int columnOf(const QString& address, int otherwise) {
    int column = 0;
    for (const QChar c : address.left(4)) {
        column = c >= u'A' && c <= u'Z' ? column * 26 + c.unicode() - u'A' + 1 : column;
    }
    return column > 0 ? column : std::min(otherwise, lastLine);
}

Table readExcelSheet(const Parts& parts, const QString& path, const QStringList& strings) {
    Table sheet;
    int row = 0;
    int column = 0;
    forEachElement(parts, path, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"row") {
            row = numberOr(attributeOf(xml, u"r"), std::min(row + 1, lastLine));
            column = 0;
        } else if (xml.name() == u"c" && row > 0) {
            column = columnOf(attributeOf(xml, u"r"), column + 1);
            const QString type = attributeOf(xml, u"t");
            QString text = textOf(xml, type == u"str");
            if (type == u"s" && !text.isEmpty()) {
                text = strings.value(text.toInt(), "#REF!");
            } else if (type == u"b") {
                text = text == u"0" ? "FALSE" : "TRUE";
            }
            sheet.set({row - 1, column - 1}, text);
        }
    });
    return sheet;
}

void readExcel(Parts parts, const SheetHandler& handle) {
    std::map<QString, QString> paths;
    forEachElement(parts, "xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        paths[attributeOf(xml, u"Id")] = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
    });
    QStringList strings;
    forEachElement(parts, "xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
        if (xml.name() == u"si") {
            strings << textOf(xml);
        }
    });
    std::vector<std::pair<QString, QString>> sheets;
    forEachElement(parts, "xl/workbook.xml", [&](const QXmlStreamReader& xml) {
        if (xml.name() == u"sheet") {
            sheets.emplace_back(attributeOf(xml, u"name"), paths[attributeOf(xml, u"id")]);
        }
    });
    for (const auto& [name, path] : sheets) {
        Table sheet = readExcelSheet(parts, path, strings);
        // So that one part cannot be read again and again.
        parts.erase(path);
        sheet.name = name;
        handle(sheet);
    }
}

void readOpenDocument(const Parts& parts, const SheetHandler& handle) {
    Table sheet;
    int row = 0;
    int rows = 0;
    int column = 0;
    forEachElement(parts, "content.xml", [&](QXmlStreamReader& xml) {
        if (xml.name() == u"table") {
            handle(std::exchange(sheet, {attributeOf(xml, u"name")}));
            row = rows = 0;
        } else if (xml.name() == u"table-row") {
            row = std::min(row + rows, lastLine);
            rows = numberOr(attributeOf(xml, u"number-rows-repeated"), 1);
            column = 0;
        } else if (xml.name().endsWith(u"table-cell")) {
            const int columns = numberOr(attributeOf(xml, u"number-columns-repeated"), 1);
            // A style that runs to the sheet's end says nothing about a grid.
            const bool isStyled =
                !attributeOf(xml, u"style-name").isEmpty() && std::max(rows, columns) <= unitSize;
            const QString text = textOf(xml);
            for (qint64 i = 0; (isStyled || !text.isEmpty()) && i < qint64{rows} * columns; ++i) {
                sheet.set({row + i / columns, column + i % columns}, text);
            }
            column = std::min(column + columns, lastLine);
        }
    });
    handle(sheet);
}

ReadStep readWorkbook(TextSource& source) {
    return [&source](RecordQueue& output) {
        Parts parts =
            unzipXmlParts(source.takeBytes(limits::workbookBytes, Fault::WorkbookTooLarge));
        std::size_t cells = 0;
        const SheetHandler handle = [&](const Table& sheet) {
            source.reportProgress({});
            cells += sheet.cells.size();
            if (cells > limits::tableCells) {
                refuse(Fault::TableTooLarge);
            }
            std::ranges::move(readTable(sheet), std::back_inserter(output));
        };
        if (parts.contains("content.xml")) {
            readOpenDocument(parts, handle);
        } else if (parts.contains("xl/workbook.xml")) {
            readExcel(std::move(parts), handle);
        } else {
            refuse(Fault::NotText);
        }
        if (output.empty()) {
            refuse(Fault::NoPuzzleInWorkbook);
        }
        return false;
    };
}

} // namespace

const FormatRow formats::workbook{
    .name = "workbook",
    .sniff = [](std::string_view start) { return start.starts_with("PK\x03\x04"); },
    .readBytes = readWorkbook};

} // namespace ninefold
