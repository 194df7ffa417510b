#include "core/words/technique_guide.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace ninefold {
namespace {

struct Guide {
    /// With bars between.
    const char* techniques;
    const char* text;
};

// The last is for all others, which refute a supposition.
constexpr auto guides = std::to_array<Guide>({
    {"Last empty cell",
     QT_TRANSLATE_NOOP(
         "Guide",
         "A row, column or box has only one empty cell. It takes the digit that is missing.")},
    {"Hidden single",
     QT_TRANSLATE_NOOP("Guide",
                       "Pick a digit, and follow its rows and columns through a box or a line. If "
                       "only one cell there is left for it, it goes in that cell.")},
    {"Naked single", QT_TRANSLATE_NOOP("Guide", "Look at one cell. If its row, column and box "
                                                "leave it only one digit, that is its digit.")},
    {"Pointing|Direct pointing",
     QT_TRANSLATE_NOOP(
         "Guide",
         "In a box, a digit can stand only in one row or column. So it cannot stand anywhere else "
         "in that line. In the direct form, that leaves it one place in another box.")},
    {"Claiming|Direct claiming",
     QT_TRANSLATE_NOOP(
         "Guide",
         "In a row or column, a digit can stand only in one box. So it cannot stand anywhere else "
         "in that box. In the direct form, that leaves it one place in another line.")},
    {"Naked pair|Naked triple|Naked quad",
     QT_TRANSLATE_NOOP("Guide",
                       "Two, three or four cells of a row, column or box have only as many digits "
                       "between them. They use those up, so no other cell there can have one.")},
    {"Hidden pair|Hidden triple|Hidden quad|Direct hidden pair",
     QT_TRANSLATE_NOOP("Guide",
                       "In a row, column or box, two, three or four digits have only as many cells "
                       "between them. They fill those, so nothing else can go there.")},
    {"X-wing|Swordfish|Jellyfish",
     QT_TRANSLATE_NOOP("Guide", "In two, three or four rows, a digit can stand only in as many "
                                "columns. Those rows use up the digit of each column, so it leaves "
                                "the rest of them. Rows and columns may swap roles.")},
    {"Finned X-wing|Finned swordfish",
     QT_TRANSLATE_NOOP(
         "Guide", "This would be an X-wing or a swordfish, but for extra places in one box: the "
                  "fins. Either the pattern holds or a fin has the digit, so it leaves the cells "
                  "that both rule out. If a corner is missing, it is also called sashimi.")},
    {"Remote pair",
     QT_TRANSLATE_NOOP(
         "Guide",
         "Cells with the same two digits form a chain, and take the two in turn. The ends of an "
         "even number of them differ, so a cell that sees both ends can have neither digit.")},
    {"Skyscraper|Two-string kite|Turbot fish|Two grouped strong links",
     QT_TRANSLATE_NOOP("Guide",
                       "A digit has only two places in each of two rows, columns or boxes, and one "
                       "end of each sees the other. So one of the far ends has the digit, and a "
                       "cell that sees both does not. A grouped end is several cells in one box.")},
    {"Three strong links|Three grouped strong links|X-chain|X-cycle",
     QT_TRANSLATE_NOOP("Guide", "Follow one digit through rows, columns and boxes in which it has "
                                "only two places: if it is not here, it is there. One end of the "
                                "chain has the digit, so a cell that sees both ends does not.")},
    {"XY-wing|XYZ-wing",
     QT_TRANSLATE_NOOP("Guide",
                       "A middle cell sees two cells of two digits each, and those two share a "
                       "digit. Whatever the middle cell is, one cell of the wing has that digit. A "
                       "cell that sees all of its places there does not.")},
    {"W-wing", QT_TRANSLATE_NOOP(
                   "Guide", "Two cells have the same two digits. Somewhere, one of the digits has "
                            "only two places, and each sees one of the cells. So at least one cell "
                            "has the other digit, and a cell that sees both does not.")},
    {"Unique rectangle|Unique loop",
     QT_TRANSLATE_NOOP(
         "Guide",
         "Four or more cells with only the same two digits could swap them, which would make two "
         "solutions. A proper puzzle has one, so one of their other digits must be true.")},
    {"Hidden rectangle",
     QT_TRANSLATE_NOOP("Guide",
                       "One corner of a rectangle has only two digits. In the row and the column "
                       "of the opposite corner, one of them can stand only in the rectangle. That "
                       "corner cannot have the other, or the puzzle would have two solutions.")},
    {"Bivalue universal grave",
     QT_TRANSLATE_NOOP("Guide", "Nearly every empty cell has two digits left. If all did, with two "
                                "places for each digit everywhere, the puzzle could not have "
                                "exactly one solution. So one of the few extra digits is true.")},
    {"Empty rectangle",
     QT_TRANSLATE_NOOP("Guide",
                       "In a box, a digit can stand only in one row and one column. Elsewhere it "
                       "has two places in a line, one of them on an arm of that cross. It then "
                       "leaves the cell where the other place and the other arm meet.")},
    {"Simple colouring",
     QT_TRANSLATE_NOOP("Guide",
                       "Wherever a digit has only two places, put them in different groups, and go "
                       "on from there. One whole group has the digit. A cell that sees both groups "
                       "does not, and nor does a group that clashes with itself.")},
    {"XY-chain|XY-cycle",
     QT_TRANSLATE_NOOP("Guide",
                       "Follow cells that have two digits each: if the first is not one digit, it "
                       "is the other, which decides the next. If the last cell ends on the digit "
                       "that the first began with, a cell that sees both ends cannot have it.")},
    {"WXYZ-wing|ALS-XZ",
     QT_TRANSLATE_NOOP(
         "Guide",
         "Each of two sets of cells has one digit more than it has cells. If only one set can have "
         "a digit that they share, the other needs all the rest of its own. So any other shared "
         "digit is in one of the sets, and not in a cell that sees all its places there.")},
    {"Aligned pair exclusion|Aligned triple exclusion",
     QT_TRANSLATE_NOOP(
         "Guide",
         "List the ways to fill two or three cells, and strike those that would leave another cell "
         "with no digit. A digit that is in none of the remaining ways can go.")},
    {"Mixed chain|Mixed cycle",
     QT_TRANSLATE_NOOP("Guide", "If this is false, that is true; then that other is false, and so "
                                "on, through cells and through rows, columns and boxes. One end of "
                                "the chain is true, so whatever clashes with both is not.")},
    {"Cell forcing chain|Unit forcing chain|Dynamic double chain|Dynamic cell chain|Dynamic unit "
     "chain|Dynamic forcing chain plus",
     QT_TRANSLATE_NOOP("Guide",
                       "Try each digit of a cell, or each place of a digit, and follow where it "
                       "leads. What comes out the same in every case must be so.")},
    {"Free choice",
     QT_TRANSLATE_NOOP("Guide", "The clues have several solutions, and logic cannot choose between "
                                "them. Any digit that leads to one is right.")},
    {"", QT_TRANSLATE_NOOP("Guide",
                           "Suppose that a digit is in a cell, or that it is not, and follow where "
                           "that leads. If it ends in a contradiction, the opposite is true.")},
});

} // namespace

QString guideTo(std::string_view technique) {
    const auto* const found =
        std::find_if(guides.begin(), guides.end() - 1, [=](const Guide& guide) {
            return QString(guide.techniques).split(u'|').contains(QString::fromUtf8(technique));
        });
    return QCoreApplication::translate("Guide", found->text);
}

} // namespace ninefold
