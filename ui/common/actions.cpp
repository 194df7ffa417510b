#include "ui/common/actions.h"

namespace ninefold {

QAction* makeAction(QObject* owner, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    if (spec.icon) {
        action->setIcon(iconOf(*spec.icon));
    }
    if (!spec.keys.isEmpty()) {
        action->setToolTip(QAction::tr("%1 (%2)").arg(
            action->toolTip(), spec.keys.front().toString(QKeySequence::NativeText)));
    }
    action->setIconText(spec.shortText);
    return action;
}

QAction* makeToggle(QObject* owner, const ActionSpec& spec) {
    QAction* action = makeAction(owner, spec);
    action->setCheckable(true);
    return action;
}

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QString literalMenuText(QString text) {
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

} // namespace ninefold
