// A web page, or a table that was copied out of one.

#include "core/io/characters.h"
#include "core/io/formats/xml.h"
#include "core/io/limits.h"
#include "core/io/tables/table.h"

#include <algorithm>

#ifdef NINEFOLD_HAS_HTML
#include <libxml/HTMLparser.h>
#endif

namespace ninefold {
namespace {

#ifdef NINEFOLD_HAS_HTML
QString stringOf(const xmlChar* text) {
    return QString::fromUtf8(reinterpret_cast<const char*>(text));
}

bool isElement(const xmlNode* node, QStringView name) {
    return node->type == XML_ELEMENT_NODE && stringOf(node->name) == name;
}

std::optional<QString> attributeOf(const xmlNode* node, QStringView name) {
    for (const xmlAttr* each = node->type == XML_ELEMENT_NODE ? node->properties : nullptr; each;
         each = each->next) {
        if (stringOf(each->name) == name) {
            return each->children ? stringOf(each->children->content) : QString();
        }
    }
    return std::nullopt;
}

/// A page may hide the solution in the cells.
bool isHidden(const xmlNode* node) {
    const QString style = attributeOf(node, u"style").value_or("").remove(u' ').toLower();
    return attributeOf(node, u"hidden") || attributeOf(node, u"type") == u"hidden" ||
           style.contains(u"display:none") || style.contains(u"visibility:hidden") ||
           isElement(node, u"script") || isElement(node, u"style");
}

/// The outermost elements under `node` that have one of these names.
std::vector<const xmlNode*> elementsUnder(const xmlNode* node, const QStringList& names) {
    std::vector<const xmlNode*> found;
    for (const xmlNode* child = node->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE && names.contains(stringOf(child->name))) {
            found.push_back(child);
        } else if (child->type == XML_ELEMENT_NODE && !isElement(child, u"table")) {
            std::ranges::copy(elementsUnder(child, names), std::back_inserter(found));
        }
    }
    return found;
}

QString shownIn(const xmlNode* node) {
    if (node->type != XML_ELEMENT_NODE || isHidden(node) || isElement(node, u"table")) {
        return node->type == XML_TEXT_NODE ? stringOf(node->content) : QString();
    }
    QString text = isElement(node, u"input") ? attributeOf(node, u"value").value_or("") : "";
    for (const xmlNode* child = node->children; child; child = child->next) {
        text += shownIn(child);
    }
    return text;
}

/// Calls `visit` with each cell and the first place that it spans.
template <typename Visit>
void forEachCell(const xmlNode* table, const Visit& visit) {
    // For each column, the first row that no cell above reaches into.
    std::map<int, int> freeFrom;
    int row = 0;
    for (const xmlNode* line : elementsUnder(table, {"tr"})) {
        int column = 0;
        for (const xmlNode* cell : elementsUnder(line, {"td", "th"})) {
            const auto span = [&](QStringView name) {
                return std::clamp(attributeOf(cell, name).value_or("").toInt(), 1, 2 * unitSize);
            };
            while (freeFrom[column] > row) {
                ++column;
            }
            visit(cell, Table::Place{row, column});
            for (int i = span(u"colspan"); i > 0; --i) {
                freeFrom[column++] = row + span(u"rowspan");
            }
        }
        ++row;
    }
}

/// The table within a cell, if it is a box of three by three.
const xmlNode* boxIn(const xmlNode* cell) {
    const std::vector<const xmlNode*> inner = elementsUnder(cell, {"table"});
    int cells = 0;
    Table::Place last;
    if (inner.size() == 1) {
        forEachCell(inner.front(), [&](const xmlNode*, Table::Place place) {
            ++cells;
            last = place;
        });
    }
    return cells == unitSize && last == Table::Place(2, 2) ? inner.front() : nullptr;
}

void readTablesUnder(const xmlNode* node, qint64 firstLine, RecordQueue& output) {
    for (const xmlNode* element : elementsUnder(node, {"table"})) {
        const std::vector<const xmlNode*> captions = elementsUnder(element, {"caption"});
        Table table{captions.empty() ? "" : shownIn(captions.front()).simplified(),
                    firstLine + std::max<int>(element->line, 1)};
        RecordQueue inner;
        forEachCell(element, [&](const xmlNode* cell, Table::Place place) {
            if (const xmlNode* box = boxIn(cell)) {
                forEachCell(box, [&](const xmlNode* small, Table::Place within) {
                    table.set({place.first * boxSize + within.first,
                               place.second * boxSize + within.second},
                              shownIn(small));
                });
            } else {
                table.set(place, shownIn(cell));
                readTablesUnder(cell, firstLine, inner);
            }
        });
        std::ranges::move(readTable(table), std::back_inserter(output));
        std::ranges::move(inner, std::back_inserter(output));
    }
}

RecordQueue readTables(const std::string& html, qint64 firstLine) {
    [[maybe_unused]] static const bool isSetUp = (xmlInitParser(), true);
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
        htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    RecordQueue records;
    for (const xmlNode* root = page ? page->children : nullptr; root; root = root->next) {
        if (root->type == XML_ELEMENT_NODE) {
            readTablesUnder(root, firstLine, records);
        }
    }
    return records;
}
#else
RecordQueue readTables(const std::string& /*html*/, qint64 /*firstLine*/) {
    refuse(Fault::NoHtmlReader);
}
#endif

qsizetype countOf(const char* tag, std::string_view line) {
    return QString::fromUtf8(line).count(QLatin1String(tag), Qt::CaseInsensitive);
}

/// A whole page goes on to the end of the source, and a table amid other text to its own end.
ReadStep readHtml(TextSource& source, Preceding preceding) {
    const QString root = QString::fromStdString(rootAhead(source, preceding)).toLower();
    const bool isPage = QStringList{"html", "head", "body", "meta", "title"}.contains(root);
    // A page that a program has packed may be one long line.
    const auto lineAhead = [&source] { return source.lineAhead(limits::pageBytes + 1); };
    if (!isPage && countOf("<table", lineAhead()) == 0) {
        return {};
    }
    return [&source, isPage, lineAhead](RecordQueue& output) {
        const qint64 firstLine = source.lineNumber();
        std::string html;
        qsizetype open = 0;
        for (std::string_view line = lineAhead(); !line.empty();
             line = isPage || open > 0 ? lineAhead() : "") {
            open += countOf("<table", line) - countOf("</table", line);
            html += line;
            source.skip(line.size());
            if (html.size() > limits::pageBytes) {
                refuse(Fault::PageTooLarge);
            }
        }
        output = readTables(html, firstLine);
        // The grid may be in a <pre>, or in a script.
        if (output.empty()) {
            std::map<qint64, std::string> lines;
            for (std::string& line : fieldsOf(html, "\n")) {
                line.resize(std::min(line.size(), limits::lineBytes));
                lines[firstLine + 1 + std::ssize(lines)] = std::move(line);
            }
            output = readAsText(lines);
        }
        return false;
    };
}

} // namespace

const FormatRow formats::html{.name = "HTML", .sniff = startsWithTag, .read = readHtml};

} // namespace ninefold
