#include "ui/shell/languages.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace ninefold {
namespace {

constexpr auto languageSetting = "language";
constexpr auto englishCode = "en";

QStringList languageCodes() {
    QStringList codes{englishCode};
    for (const QString& file : QDir(":/translations").entryList({"ninefold_*.qm"})) {
        codes << file.section(u'.', 0, 0).section(u'_', 1);
    }
    return codes;
}

// By language and script, so that Singapore gets Simplified Chinese and Taiwan does not.
QString wantedCode() {
    const QString chosen = QSettings().value(languageSetting).toString();
    const QStringList codes = languageCodes();
    for (const QString& name :
         chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen}) {
        for (const QString& code : codes) {
            if (QLocale(code).language() == QLocale(name).language() &&
                QLocale(code).script() == QLocale(name).script()) {
                return code;
            }
        }
    }
    return englishCode;
}

bool hasFontFor(const QLocale& locale) {
    const QFontMetrics metrics(QApplication::font());
    return std::ranges::all_of(locale.nativeLanguageName(),
                               [&](QChar c) { return metrics.inFont(c); });
}

QString titleOf(const QString& code) {
    const QLocale locale(code);
    QString english = QLocale::languageToString(locale.language());
    if (code == englishCode) {
        return english;
    }
    return hasFontFor(locale) ? locale.nativeLanguageName()
                              : Languages::tr("%1 (no font is installed)").arg(english);
}

} // namespace

std::optional<Notice> Languages::install() {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    QLocale::setDefault(QLocale::system());
    const QString family = QApplication::font().family();
    QFont::removeSubstitutions(family);
    const QString code = wantedCode();
    if (code == englishCode) {
        return std::nullopt;
    }
    if (const QLocale locale(code); !hasFontFor(locale)) {
        return Notice{.tone = Tone::Warning,
                      .text =
                          tr("No font for %1 is installed, so Ninefold is in English. On Debian "
                             "and Ubuntu, the package fonts-noto-cjk has one.")
                              .arg(QLocale::languageToString(locale.language())),
                      .isLasting = true};
    }
    QLocale::setDefault(QLocale(code));
    for (const QString& catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
          QString(":/translations/ninefold_")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue + code)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    //: The fonts to prefer for this language, parted by commas. Any font with its characters
    //: would do, but a Japanese one, say, draws Chinese wrongly.
    QFont::insertSubstitutions(family, tr("sans-serif").split(u','));
    return std::nullopt;
}

QAction* Languages::makeMenu(QWidget* parent, const Callback& changed) {
    //: Keep the English word too, for someone who cannot read this language.
    auto* menu = new QMenu(tr("Lan&guage"), parent);
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    // Looking through the fonts would slow every start.
    const auto fill = [=] {
        for (const QString& code : QStringList{QString()} + languageCodes()) {
            QAction* action = group->addAction(code.isEmpty() ? tr("&System") : titleOf(code));
            action->setData(code);
            action->setCheckable(true);
            action->setChecked(QSettings().value(languageSetting).toString() == code);
        }
        menu->addActions(group->actions());
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, fill, Qt::SingleShotConnection);
    QObject::connect(group, &QActionGroup::triggered, menu, [changed](const QAction* action) {
        QSettings().setValue(languageSetting, action->data());
        changed();
    });
    return menu->menuAction();
}

} // namespace ninefold
